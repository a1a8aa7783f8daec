add_library(test_user STATIC ../helpers/user.cpp ../helpers/fake_host.cpp ../helpers/memory_files.cpp)
target_link_libraries(test_user PUBLIC test_helpers app fonts)

add_tests(app test_user)
