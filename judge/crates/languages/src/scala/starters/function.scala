object Solution {
  // $REMARK
  def solution($PARAMS): $RESULT = {
    var answer: $RESULT = $ZERO
    answer
  }
}
