add_tests(fonts test_helpers lib::FriBidi)
