"""A student's queue search for a third course's format. The tests plant mistakes in it."""
import sys

assert input() == "go"
lines = open(sys.argv[1]).read().splitlines()
height, width = map(int, lines.pop(0).split())
waiting = [(r, line.index("S")) for r, line in enumerate(lines) if "S" in line]
done = set()
while True:
    r, c = waiting.pop(0)
    if (r, c) in done or lines[r][c] == "#":
        continue
    done.add((r, c))
    print(r, c)
    if lines[r][c] == "F":
        break
    waiting += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
