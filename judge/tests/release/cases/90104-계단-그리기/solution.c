#include <stdio.h>

// Read standard input and print the answer.
int main(void) {
    return 0;
}
