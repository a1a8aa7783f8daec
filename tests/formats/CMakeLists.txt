add_tests(formats test_helpers)
