def solution(bags, k):
    return sum(bags) // k
