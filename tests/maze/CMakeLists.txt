add_tests(maze test_helpers)
