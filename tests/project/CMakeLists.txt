add_tests(project test_helpers)
