# What support/ and maze/ bring to nearly every file anyway.
share_headers(common_headers <algorithm> <array> <atomic> <functional> <map> <memory> <memory_resource>
              <optional> <span> <string> <vector> <fmt/format.h> USES lib::fmt)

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
    use_headers(${name} common_headers)
endfunction()

file(GLOB modules CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(module IN LISTS modules)
    cmake_path(GET module PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

add_executable(turtlemaze main.cpp)
target_link_libraries(turtlemaze PRIVATE cli window)
