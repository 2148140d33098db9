def solution(profits):
    best, streak = profits[0], 0
    for profit in profits:
        streak = max(streak + profit, profit)
        best = max(best, streak)
    return best
