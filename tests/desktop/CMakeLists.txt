add_tests(desktop test_user desktop)
target_sources(desktop_tests PRIVATE desktop_user.cpp)
