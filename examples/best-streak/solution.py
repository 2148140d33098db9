# Passes both samples, and is wrong.
def solution(profits):
    best = streak = 0
    for profit in profits:
        streak = max(streak + profit, profit)
        best = max(best, streak)
    return best
