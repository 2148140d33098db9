def solution(seed, size):
    return [[4 + seed % 18 * 2, 2], 2, [[1, 2]], ["So", "xo"], ["R 1"], 2, "b7", 0.5]
