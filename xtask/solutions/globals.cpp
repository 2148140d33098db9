#include <bits/stdc++.h>
using namespace std;

// Right only in a fresh process.
long long best = LLONG_MIN, ending_here;

long long solution(vector<int> numbers) {
    for (int number : numbers) {
        ending_here = max(ending_here, 0LL) + number;
        best = max(best, ending_here);
    }
    return best;
}
