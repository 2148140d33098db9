# Tries every streak: right, and far too slow to upload.
def solution(profits):
    days = range(len(profits))
    return max(sum(profits[first : last + 1]) for first in days for last in days[first:])
