# With sanitizers, these take far longer to optimise than that would save their tests.
set(unoptimisedModules app cli debugger desktop disk grading platform runner window)
add_library(unoptimised INTERFACE)
target_compile_options(unoptimised INTERFACE -O0)

# What support/ and maze/ bring to nearly every file anyway.
set(commonHeaders <algorithm> <array> <atomic> <functional> <map> <memory> <memory_resource>
                  <optional> <span> <string> <vector> <fmt/format.h>)
share_headers(common_headers ${commonHeaders} USES lib::fmt)
share_headers(unoptimised_headers ${commonHeaders} USES lib::fmt unoptimised)

# add_module(NAME [AS_OBJECTS] [USES ...] [PRIVATE ...] [FROM SUBFOLDER...]) makes a library of a folder.
function(add_module name)
    cmake_parse_arguments(MODULE "AS_OBJECTS" "" "USES;PRIVATE;FROM" ${ARGN})
    if(NOT MODULE_FROM)
        set(MODULE_FROM .)
    endif()
    list(TRANSFORM MODULE_FROM APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${MODULE_FROM})
    if(MODULE_AS_OBJECTS)
        add_library(${name} OBJECT ${sources})
        target_link_libraries(${name} INTERFACE $<TARGET_OBJECTS:${name}>)
    else()
        add_library(${name} STATIC ${sources})
    endif()
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PUBLIC ${MODULE_USES} PRIVATE ${MODULE_PRIVATE})
    if(TURTLEMAZE_SANITIZE MATCHES address AND name IN_LIST unoptimisedModules)
        target_link_libraries(${name} PRIVATE unoptimised)
        use_headers(${name} unoptimised_headers)
    else()
        use_headers(${name} common_headers)
    endif()
endfunction()

file(GLOB modules CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(module IN LISTS modules)
    cmake_path(GET module PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

add_executable(turtlemaze main.cpp)
target_link_libraries(turtlemaze PRIVATE cli window)
