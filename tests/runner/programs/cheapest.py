"""A student's Dijkstra. The tests change where it looks for the costs."""
import heapq
import os
import sys

rows = open(sys.argv[1]).read().splitlines()


def from_grid(row: int, col: int) -> int:
    return int(rows[row][col]) if rows[row][col].isdigit() else 1


def from_table(row: int, col: int) -> int:
    with open(os.environ["TURTLEMAZE_COSTS"]) as table:
        return int(table.readlines()[row].split()[col])


waiting = [(0, r, line.index("S")) for r, line in enumerate(rows) if "S" in line]
done = set()
while waiting:
    so_far, r, c = heapq.heappop(waiting)
    if (r, c) in done:
        continue
    done.add((r, c))
    print(r, c)
    if rows[r][c] == "G":
        break
    for to in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if rows[to[0]][to[1]] != "+":
            heapq.heappush(waiting, (so_far + from_table(*to), *to))
