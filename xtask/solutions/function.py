def solution(numbers):
    best, ending_here = numbers[0], 0
    for number in numbers:
        ending_here = max(ending_here, 0) + number
        best = max(best, ending_here)
    return best
