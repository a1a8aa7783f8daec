# The proof that the core needs no host. core_alone takes every object of these modules, and no
# library but the six below, so that a call of any other fails to link.
set(core support maze trace search replay formats loading students debugger draw pages lessons app)
set(archives ${core} embedded_mazes embedded_kit embedded_lessons)
list(TRANSFORM archives REPLACE ".+" "$<TARGET_FILE:\\0>")

add_executable(core_alone core_alone.cpp ../helpers/fake_host.cpp ../helpers/memory_files.cpp)
target_compile_options(core_alone PRIVATE -O0)
target_include_directories(core_alone PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(core_alone PRIVATE -Wl,--whole-archive ${archives} -Wl,--no-whole-archive
                      lib::fmt lib::nlohmann-json lib::stb lib::utfcpp lib::libexif lib::cmark)
add_dependencies(core_alone ${core})
add_test(NAME Core.RunsAlone COMMAND core_alone)

# Threads, files and clocks are in the C library, where linking proves nothing.
add_test(NAME Core.CallsNoSystem
         COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DARCHIVES=${archives}"
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/CallsNoSystem.cmake)
