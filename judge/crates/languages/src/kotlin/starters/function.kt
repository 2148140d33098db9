class Solution {
    // $REMARK
    fun solution($PARAMS): $RESULT {
        var answer: $RESULT = $ZERO
        return answer
    }
}
