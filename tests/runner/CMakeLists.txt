add_tests(runner test_helpers)
