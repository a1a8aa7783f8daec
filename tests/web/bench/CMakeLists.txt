# Only scripts/bench-web builds this, for the desktop and for a browser.
add_executable(time_bfs EXCLUDE_FROM_ALL time_bfs.cpp)
target_link_libraries(time_bfs PRIVATE search)
if(EMSCRIPTEN)
    target_link_options(time_bfs PRIVATE -sALLOW_MEMORY_GROWTH -sENVIRONMENT=web -sSINGLE_FILE)
else()
    target_link_libraries(time_bfs PRIVATE platform)
endif()
