def solution(name, laps):
    return sum(laps) / len(laps)
