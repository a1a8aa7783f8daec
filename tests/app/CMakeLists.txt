add_library(test_user STATIC ../helpers/user.cpp)
target_link_libraries(test_user PUBLIC test_helpers app)

add_tests(app test_user)
