class Solution {
    // $REMARK
    public $RESULT solution($PARAMS) {
        $RESULT answer = $ZERO;
        return answer;
    }
}
