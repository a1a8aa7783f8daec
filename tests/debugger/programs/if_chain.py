from turtle_maze import DEAD_END, OBSTACLE, PART_OF_PATH, TRIED, TurtleMaze


def explore(maze, row, col):
    square = maze[row][col]
    if square == OBSTACLE or square == TRIED or square == DEAD_END:
        return False
    elif maze.foundGoal(row, col):
        maze.updatePosition(row, col, PART_OF_PATH)
        return True
    maze.updatePosition(row, col, TRIED)
    found = explore(maze, row - 1, col)
    if not found:
        found = explore(maze, row + 1, col)
    if not found:
        found = explore(maze, row, col - 1)
    if not found:
        found = explore(maze, row, col + 1)
    if found:
        maze.updatePosition(row, col, PART_OF_PATH)
        return True
    maze.updatePosition(row, col, DEAD_END)
    return False


maze = TurtleMaze("maze.txt")
explore(maze, maze.getStartRow(), maze.getStartCol())
