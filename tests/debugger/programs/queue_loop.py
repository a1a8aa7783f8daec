import sys
from collections import deque


def search(grid, start):
    frontier = deque([start])
    visited = set()
    while frontier:
        row, col = frontier.popleft()
        if (row, col) in visited:
            continue
        print(row, col)
        if grid[row][col] == "G":
            return True
        visited.add((row, col))
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if grid[r][c] != "+" and (r, c) not in visited:
                frontier.append((r, c))
    return False


with open(sys.argv[1]) as file:
    rows = file.read().splitlines()
begin = next((r, line.index("S")) for r, line in enumerate(rows) if "S" in line)
print("Found the goal." if search(rows, begin) else "There is no path.")
