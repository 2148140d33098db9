def solution(n)
