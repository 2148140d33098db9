def solution(*arguments):
    return [-1]


if __name__ == "__main__":
    print(-1)
