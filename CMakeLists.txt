cmake_minimum_required(VERSION 3.22)
project(turtlemaze VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Watch a turtle explore a maze by recursion, stack or queue")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The installed program finds libraries outside the system's folders where the build found them.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()

option(CMAKE_UNITY_BUILD "Compile a folder at a time, which is far quicker from nothing" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
option(TURTLEMAZE_TESTS "Build the tests" OFF)
option(TURTLEMAZE_WERROR "Treat compiler warnings as errors" OFF)
set(TURTLEMAZE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "")
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${TURTLEMAZE_WERROR}>:-Werror>)
if(TURTLEMAZE_SANITIZE)
    add_compile_options(-fsanitize=${TURTLEMAZE_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    # These cost a third of the build, and ASan finds most of what they would.
    add_compile_options(-fno-sanitize=null,pointer-overflow,object-size,vptr,alignment
                        $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=function>)
    add_compile_definitions(TURTLEMAZE_SANITIZED _GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TURTLEMAZE_SANITIZE})
endif()

include(cmake/Embed.cmake)
include(cmake/Missing.cmake)
include(cmake/Precompile.cmake)
include(cmake/Stb.cmake)
if(EMSCRIPTEN)
    include(cmake/WebLibraries.cmake)
else()
    include(cmake/Libraries.cmake)
endif()
add_subdirectory(fonts)
report_missing()

add_subdirectory(src)
if(EMSCRIPTEN)
    add_subdirectory(tests/web/bench)
else()
    add_subdirectory(packaging)
endif()

if(TURTLEMAZE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
