# $REMARK
# ($TYPED) -> $RESULT
def solution($PARAMS):
    answer = $ZERO
    return answer
