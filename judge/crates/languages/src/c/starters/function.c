#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// $REMARK
$RESULT solution($PARAMS) {
    $RESULT answer = $ZERO;
    return answer;
}
