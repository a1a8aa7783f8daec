add_module(maze USES support)
