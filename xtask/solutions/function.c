#include <stddef.h>

long long solution(int numbers[], size_t numbers_len) {
    long long best = numbers[0], ending_here = 0;
    for (size_t i = 0; i < numbers_len; i++) {
        ending_here = (ending_here > 0 ? ending_here : 0) + numbers[i];
        if (ending_here > best) best = ending_here;
    }
    return best;
}
