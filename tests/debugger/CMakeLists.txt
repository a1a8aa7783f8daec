add_tests(debugger test_helpers)
