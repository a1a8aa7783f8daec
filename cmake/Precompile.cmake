# A build that takes a file at a time spends half of it on the same few headers. With clang, which
# lets targets of different flags share one, they are compiled once. None of ours is among them,
# so a missing include of ours still fails.

# share_headers(NAME HEADER... [USES LIBRARY...]) compiles them for use_headers(TARGET NAME).
function(share_headers name)
    if(CMAKE_UNITY_BUILD OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        return()
    endif()
    cmake_parse_arguments(SHARED "" "" USES ${ARGN})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${SHARED_USES})
    target_precompile_headers(${name} PRIVATE ${SHARED_UNPARSED_ARGUMENTS})
    target_compile_options(${name} PRIVATE "SHELL:-Xclang -fno-pch-timestamp") # for ccache
endfunction()

function(use_headers target name)
    if(TARGET ${name})
        target_precompile_headers(${target} REUSE_FROM ${name})
    endif()
endfunction()
