#include <string>
#include <vector>

using namespace std;

// $REMARK
$RESULT solution($PARAMS) {
    $RESULT answer = $ZERO;
    return answer;
}
