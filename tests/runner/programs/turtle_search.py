"""A student's answer to the turtle assignment. The tests plant mistakes in it."""
import time
import turtle

WALL, CRUMB, DEAD_END, PATH = "+", ".", "-", "O"


class Labyrinth:
    def __init__(self, name):
        self.cells = [list(line[:-1]) for line in open(name)]
        self.start = next((r, row.index("S")) for r, row in enumerate(self.cells) if "S" in row)
        self.t = turtle.Turtle()
        self.wn = turtle.Screen()

    def __getitem__(self, row):
        return self.cells[row]

    def updatePosition(self, row, col, val=None):
        if val:
            self.cells[row][col] = val
        self.t.setheading(self.t.towards(col, -row))
        self.t.goto(col, -row)
        time.sleep(1)

    def isDone(self, row, col):
        return self.cells[row][col] == "G"


def explore(maze, row, col):
    maze.updatePosition(row, col)
    if maze[row][col] == WALL:
        return False
    if maze[row][col] in (CRUMB, DEAD_END):
        return False
    if maze.isDone(row, col):
        maze.updatePosition(row, col, PATH)
        print("found it at", row, col)
        return True
    maze.updatePosition(row, col, CRUMB)
    found = (explore(maze, row - 1, col) or explore(maze, row + 1, col)
             or explore(maze, row, col - 1) or explore(maze, row, col + 1))
    maze.updatePosition(row, col, PATH if found else DEAD_END)
    return found


labyrinth = Labyrinth("mazes/mine.txt")
explore(labyrinth, *labyrinth.start)
labyrinth.wn.exitonclick()
