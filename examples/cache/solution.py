def solution(cacheSize, cities):
    cache, time = [], 0
    for city in map(str.lower, cities):
        if city in cache:
            time += 1
        else:
            time += 5
            cache.append(city)
            if len(cache) > cacheSize:
                cache.pop(0)
    return time
