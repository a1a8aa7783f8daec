add_tests(replay test_helpers)
