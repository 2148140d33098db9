// $REMARK
// ($TYPED) => $RESULT
function solution($PARAMS) {
    let answer = $ZERO;
    return answer;
}
