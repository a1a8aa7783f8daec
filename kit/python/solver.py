"""Write search_from, and watch it move the turtle.

On the web page, press Run. On the desktop, save it:
    turtlemaze maze.txt --solver solver.py
"""
from turtle_maze import (  # noqa: F401
    DEAD_END, OBSTACLE, PART_OF_PATH, TRIED, TurtleMaze)


def search_from(maze: TurtleMaze, row: int, col: int) -> bool:
    """Returns whether the goal is found from here."""
    maze.update_position(row, col)

    # 1. If maze[row][col] is OBSTACLE, TRIED or
    #    DEAD_END, return False.
    # 2. If maze.found_goal(row, col), mark the
    #    square PART_OF_PATH and return True.
    # 3. Drop a breadcrumb:
    #    maze.update_position(row, col, TRIED).
    # 4. Call search_from North (row - 1), South,
    #    West and East, until one succeeds.
    # 5. Mark the square PART_OF_PATH if one did, or
    #    else DEAD_END, and return which.
    return False


def main() -> None:
    maze = TurtleMaze("maze.txt")
    row = maze.get_start_row()
    col = maze.get_start_col()
    found = search_from(maze, row, col)
    print(maze)
    print("Found the goal." if found else "Found no way.")


if __name__ == "__main__":
    main()
