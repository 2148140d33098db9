def solution(a, b):
    return f"{a}{b}"
