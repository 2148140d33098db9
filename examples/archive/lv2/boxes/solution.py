def solution(n, size):
    return n // size  # Wrong on purpose: it forgets a box that is not full.
