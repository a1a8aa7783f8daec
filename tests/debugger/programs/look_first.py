from turtle_maze import DEAD_END, PART_OF_PATH, TRIED, TurtleMaze


class Solver:
    def __init__(self, name):
        self.maze = TurtleMaze(name)

    def is_open(self, row, col):
        return self.maze[row][col] in " G"

    def walk(self, row, col):
        if self.maze.found_goal(row, col):
            self.maze.update_position(row, col, PART_OF_PATH)
            return True
        self.maze.update_position(row, col, TRIED)
        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            if self.is_open(row + dr, col + dc):
                if self.walk(row + dr, col + dc):
                    self.maze.update_position(row, col, PART_OF_PATH)
                    return True
        self.maze.update_position(row, col, DEAD_END)
        return False


solver = Solver("maze.txt")
solver.walk(*solver.maze.start)
