// $REMARK
fn solution($PARAMS) -> $RESULT {
    let answer: $RESULT = $ZERO;
    answer
}
