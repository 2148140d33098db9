import json
import sys

# The sign is free, which no built-in comparison allows.
actual, expected = (sorted(map(abs, json.load(open(path)) or [])) for path in sys.argv[2:4])
sys.exit(0 if actual == expected else 1)
