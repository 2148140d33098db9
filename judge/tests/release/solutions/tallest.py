def solution(heights, lift):
    return max(heights) + lift
