def solution(seed, size):
    return [seed % 1000 + 1]
