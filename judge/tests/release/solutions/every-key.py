def solution(sizes, n, edges, maze, moves, pick, code, rate):
    return [-size * rate for size in sizes]
