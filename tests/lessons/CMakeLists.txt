add_tests(lessons test_helpers)
