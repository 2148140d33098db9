

print(solution([int(number) for number in input()[1:-1].split(",")]))
