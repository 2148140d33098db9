import sys

# $REMARK
lines = sys.stdin.read().splitlines()
