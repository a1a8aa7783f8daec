find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
if(NOT TURTLEMAZE_WITH_STB)
    message(FATAL_ERROR "The tests look at pictures with stb, which was not found.")
endif()
include(GoogleTest)

# The tests' own code is not worth the time to optimise, or to search for undefined behaviour.
add_library(test_settings INTERFACE)
target_compile_options(test_settings INTERFACE -O0 -fno-sanitize=undefined)
target_include_directories(test_settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_settings INTERFACE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
                           PROGRAM="${PROJECT_BINARY_DIR}/turtlemaze")
target_link_libraries(test_settings INTERFACE GTest::gmock rapidcheck lib::nlohmann-json)

share_headers(test_headers <gmock/gmock.h> <nlohmann/json.hpp> <fmt/format.h> <filesystem> <random>
              USES test_settings lib::fmt)

add_library(test_helpers STATIC helpers/helpers.cpp helpers/reference.cpp formats/samples.cpp)
target_link_libraries(test_helpers PUBLIC test_settings cli lib::stb lib::libexif)

# add_tests(NAME LIBRARY...) makes the program NAME_tests of a folder's *_test.cpp files.
function(add_tests name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_settings GTest::gmock_main ${ARGN})
    use_headers(${name}_tests test_headers)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES TIMEOUT 300 LABELS ${name} ENVIRONMENT "RC_PARAMS=seed=142")
endfunction()

# The folders mirror those of src/.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

add_subdirectory(web/bench)

# Only scripts/fuzz builds these, with clang.
add_executable(read_fuzzer EXCLUDE_FROM_ALL fuzz/read_fuzzer.cpp)
target_link_libraries(read_fuzzer PRIVATE students -fsanitize=fuzzer)
add_executable(write_seeds EXCLUDE_FROM_ALL fuzz/write_seeds.cpp formats/samples.cpp)
target_include_directories(write_seeds PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(write_seeds PRIVATE formats search)

# Only scripts/bench builds this.
find_package(benchmark QUIET)
if(benchmark_FOUND)
    file(GLOB benchSources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(turtlemaze_bench EXCLUDE_FROM_ALL ${benchSources})
    set_target_properties(turtlemaze_bench PROPERTIES UNITY_BUILD OFF)
    target_include_directories(turtlemaze_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(turtlemaze_bench PRIVATE
        PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:turtlemaze>")
    target_link_libraries(turtlemaze_bench PRIVATE cli window lib::SFML benchmark::benchmark
                          lib::nlohmann-json)
    add_dependencies(turtlemaze_bench turtlemaze)
endif()
