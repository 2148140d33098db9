def solution(n):
    return n > 0
