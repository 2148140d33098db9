# The types are guessed from the samples; check them against the site's.
# (name: str, laps: list[int]) -> float
def solution(name, laps):
    answer = 0.0
    return answer
