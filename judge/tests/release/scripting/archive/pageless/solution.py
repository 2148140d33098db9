def solution(n):
    return n + n
