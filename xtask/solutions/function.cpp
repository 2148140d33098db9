#include <bits/stdc++.h>
using namespace std;

long long solution(vector<int> numbers) {
    long long best = numbers[0], ending_here = 0;
    for (int number : numbers) {
        ending_here = max(ending_here, 0LL) + number;
        best = max(best, ending_here);
    }
    return best;
}
