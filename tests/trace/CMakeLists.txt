add_tests(trace test_helpers)
