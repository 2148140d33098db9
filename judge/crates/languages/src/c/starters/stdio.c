#include <stdio.h>

// $REMARK
int main(void) {
    return 0;
}
