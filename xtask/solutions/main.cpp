
int main() {
    vector<int> numbers;
    for (int number; scanf("%*c%d", &number) == 1;) numbers.push_back(number);
    printf("%lld\n", solution(numbers));
}
