add_tests(students test_helpers)
