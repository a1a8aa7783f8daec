# In the order of a course.
set(lessons recursion backtracking stack-and-queue finding-the-path dijkstra astar)
list(TRANSFORM lessons REPLACE ".+" "${PROJECT_SOURCE_DIR}/lessons/\\0.md")
embed_files(embedded_lessons embeddedLessons ${lessons})

add_module(lessons USES draw loading search PRIVATE embedded_lessons)
if(EMSCRIPTEN)
    set_source_files_properties(cmark/markdown.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    target_link_libraries(lessons PRIVATE lib::cmark)
endif()
