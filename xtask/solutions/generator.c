#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    srand(getpid());
    for (int i = 0, count = 3 + rand() % 8; i < count; i++) printf("%c%d", i ? ',' : '[', rand() % 2001 - 1000);
    puts("]");
}
