# $REMARK
# ($TYPED) -> $RESULT
def solution($PARAMS)
  answer = $ZERO
  answer
end
