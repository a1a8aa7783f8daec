add_tests(search test_helpers)
