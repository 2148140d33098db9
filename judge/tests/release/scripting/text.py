import sys


def solution(n):
    print("out")
    print("err", file=sys.stderr)
    return str(n * 2)
