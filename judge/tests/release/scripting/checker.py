import sys

sys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())
