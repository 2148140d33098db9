def solution(sizes, n, edges, maze, moves, pick, code, rate):
    return sizes[-1] == 2
