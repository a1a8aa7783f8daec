add_tests(fonts test_helpers fonts lib::FriBidi)
