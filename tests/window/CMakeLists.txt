add_tests(window test_user window)
target_sources(window_tests PRIVATE desktop.cpp screenshot.cpp)
target_include_directories(window_tests SYSTEM PRIVATE
    $<TARGET_PROPERTY:lib::SFML,INTERFACE_INCLUDE_DIRECTORIES>)
