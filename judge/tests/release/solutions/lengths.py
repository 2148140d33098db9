def solution(words):
    return [len(word) for word in words]
