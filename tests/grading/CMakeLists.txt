add_tests(grading test_helpers)
target_sources(grading_tests PRIVATE classes.cpp)
