add_tests(draw test_helpers lib::FriBidi)
