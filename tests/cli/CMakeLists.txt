add_tests(cli test_helpers)
