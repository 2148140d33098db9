import json
import sys

while arguments := [json.loads(line) for _, line in zip(range(8), sys.stdin)]:
    print([size * arguments[-1] for size in arguments[0]], flush=True)
