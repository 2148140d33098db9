// $REMARK
func solution($PARAMS) $RESULT {
	var answer $RESULT = $ZERO
	return answer
}
