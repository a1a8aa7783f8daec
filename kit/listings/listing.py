"""One of turtlemaze's searches as a whole program: python3 search.py MAZE

MAZE is a file in the turtle format. It prints the squares as they are visited, and then the path.
"""
from __future__ import annotations

import os
import sys
from collections import deque  # noqa: F401
from heapq import heappop, heappush
from itertools import count  # noqa: F401
from math import hypot, inf, sqrt  # noqa: F401
from typing import Callable, Dict, Optional, Tuple

Square = Tuple[int, int]  # row, col
Parents = Dict[Square, Optional[Square]]

WALL, FLOOR, GOAL, MARKED, DEAD_END, PATH = "+", " ", "G", ".", "-", "O"
CRUMB = MARKED
NORTH, SOUTH, WEST, EAST = (-1, 0), (1, 0), (0, -1), (0, 1)
ROOT2 = round(sqrt(2) * 2**40) / 2**40  # so that sums of it are exact, in any order


class Rules:
    """The small rules in which courses differ. Of equal ranks, the newest may leave first."""

    def __init__(self, order: str = "NSWE", newest_first: bool = True, diagonals: bool = False,
                 heuristic: str = "manhattan") -> None:
        self.order, self.newest_first = order, newest_first
        self.diagonals, self.heuristic = diagonals, heuristic


rules = Rules()


def left(way: Square) -> Square:
    return -way[1], way[0]


def right(way: Square) -> Square:
    return way[1], -way[0]


def back(way: Square) -> Square:
    return -way[0], -way[1]


def towards(here: Square, way: Square) -> Square:
    return here[0] + way[0], here[1] + way[1]


def way_to(here: Square, there: Square) -> Square:
    return (there[0] > here[0]) - (there[0] < here[0]), (there[1] > here[1]) - (there[1] < here[1])


def parts(way: Square) -> list[Square]:
    """The two ways that make up a diagonal. A straight one has none."""
    return [(way[0], 0), (0, way[1])] if all(way) else []


def octile(here: Square, there: Square) -> float:
    less, more = sorted((abs(there[0] - here[0]), abs(there[1] - here[1])))
    return more - less + less * ROOT2


class RankedQueue:
    """A priority queue: the entry with the lowest rank leaves first."""

    def __init__(self, start: Square) -> None:
        self.heap: list[tuple[float, int, Square]] = [(0, 0, start)]
        self.pushes = 0

    def __len__(self) -> int:
        return len(self.heap)

    def push(self, square: Square, rank: float) -> None:
        self.pushes += 1
        turn = -self.pushes if rules.newest_first else self.pushes
        heappush(self.heap, (round(rank, 7), turn, square))

    def pop(self) -> Square:
        return heappop(self.heap)[2]


class Maze:
    def __init__(self, name: str) -> None:
        with open(name) as file:
            lines = file.read().splitlines()
        rows = [row for row in lines if not row.startswith(";")]
        width = max(map(len, rows))
        self.letters = {(row, col): letter for row, text in enumerate(rows)
                        for col, letter in enumerate(text.ljust(width))}
        legend = {str(digit): digit for digit in range(1, 10)}
        listed: list[int] = []
        for words in map(str.split, lines):
            if words[:3] == [";", "costs", "~"]:
                listed += map(int, words[3:])
            if words[:2] == [";", "cost"] and len(words) == 4 and words[3].isdigit():
                legend[words[2]] = int(words[3])
        self.costs = {square: legend.get(letter, 1) for square, letter in self.letters.items()}
        self.costs.update(zip((one for one in self.letters if self.letters[one] == "~"), listed))
        if "TURTLEMAZE_COSTS" in os.environ:  # as it is under `turtlemaze run`
            with open(os.environ["TURTLEMAZE_COSTS"]) as table:
                self.costs = dict(zip(self.letters, map(int, table.read().split())))
        self.marks = {square: letter if letter in (WALL, GOAL) else FLOOR
                      for square, letter in self.letters.items()}
        self.start = next(square for square, letter in self.letters.items() if letter == "S")
        self.goals = [square for square, mark in self.marks.items() if mark == GOAL] or [
            (row, col) for (row, col), mark in self.marks.items() if mark == FLOOR
            and (row in (0, len(rows) - 1) or col in (0, width - 1)) and (row, col) != self.start]
        self.marks.update(dict.fromkeys(self.goals, GOAL))
        self.walked = [self.start]
        self.was_cut = False
        self.path: list[Square] = []

    def __getitem__(self, square: Square) -> str:
        return self.marks.get(square, WALL)

    def __setitem__(self, square: Square, mark: str) -> None:
        if mark == MARKED or self[square] == GOAL:
            print(*square)
        if mark == PATH:
            self.path.append(square)
        self.marks[square] = mark

    def is_free(self, square: Square) -> bool:
        return self[square] in (FLOOR, GOAL)

    def around(self, here: Square) -> list[Square]:
        ways = [(NORTH, SOUTH, WEST, EAST)["NSWE".index(letter)] for letter in rules.order]
        if rules.diagonals:  # but no corner is cut
            ways += [(rows, cols) for rows in (-1, 1) for cols in (-1, 1)
                     if self.is_open(here, (rows, 0)) and self.is_open(here, (0, cols))]
        return [(here[0] + rows, here[1] + cols) for rows, cols in ways]

    def cost(self, here: Square, there: Square) -> float:
        cost = self.costs[there]
        return cost * ROOT2 if here[0] != there[0] and here[1] != there[1] else cost

    def h(self, square: Square) -> float:
        def distance(goal: Square) -> float:
            less, more = sorted((abs(goal[0] - square[0]), abs(goal[1] - square[1])))
            return {"manhattan": more + less, "octile": octile(square, goal),
                    "euclidean": hypot(more, less), "chebyshev": more, "zero": 0}[rules.heuristic]
        return min(map(distance, self.goals), default=0)

    def on_path(self, square: Square) -> bool:
        self[square] = PATH
        return True

    def join(self, parent: Parents, other: Parents, here: Square, there: Square) -> bool:
        """Marks the path through two neighbours that were reached from either end."""
        if self.start in other:
            parent, other, here, there = other, parent, there, here
        square: Square | None = there
        while square:
            parent[square], here, square = here, square, other[square]
        return self.mark_path(parent, here)

    def mark_path(self, parent: Parents, square: Square | None) -> bool:
        while square:
            self[square] = PATH
            before = parent[square]
            while before and (square := towards(square, way_to(square, before))) != before:
                self.path.append(square)  # which a jump passed over
            square = before
        return True

    # For a search that jumps.

    def can_move(self, here: Square, way: Square) -> bool:
        return all(self.is_open(here, one) for one in [way] + parts(way))

    def walls_ending(self, here: Square, way: Square) -> list[Square]:
        """The sides on which a wall has just ended, for one who goes straight on."""
        return [side for side in (left(way), right(way)) if not parts(way)
                and self.is_open(here, side) and not self.is_open(towards(here, side), back(way))]

    def ways_on(self, parent: Square | None, here: Square) -> list[Square]:
        ways = [way_to(here, there) for there in self.around(here)]
        if not parent:
            return ways
        heading = way_to(parent, here)
        sides = self.walls_ending(here, heading)
        wanted = [heading] + parts(heading) + sides + [towards(heading, side) for side in sides]
        return [way for way in ways if way in wanted]

    # For a turtle that only walks.

    def is_open(self, here: Square, way: Square) -> bool:
        return self[towards(here, way)] != WALL

    def walk(self, here: Square, way: Square) -> Square:
        there = towards(here, way)
        for square in here, there:
            if self[square] == FLOOR:
                self[square] = MARKED
        if there in self.walked:
            del self.walked[self.walked.index(there):]  # that was a loop
        self.walked.append(there)
        return there

    def mark_walk(self) -> bool:
        for square in reversed(self.walked):
            self[square] = PATH
        return True


def run(search: Callable[[Maze], bool], chosen: Rules) -> None:
    global rules
    rules = chosen
    maze = Maze(sys.argv[1])
    sys.setrecursionlimit(1000 + len(maze.marks))
    found = search(maze)
    print("Path:", *reversed(maze.path)) if found else print("No path.")
