def solution(n):
    return n * 2


if __name__ == "__main__":
    print(solution(int(input())))
