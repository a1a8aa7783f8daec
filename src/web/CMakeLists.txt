add_module(web AS_OBJECTS USES hosting pages FROM host)

# core.js and core.wasm, which scripts/bundle-web puts into the page.
add_executable(core $<TARGET_OBJECTS:web>)
set_target_properties(core PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(core PRIVATE hosting pages embind)
target_link_options(core PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
                    -sENVIRONMENT=worker -sEXPORTED_RUNTIME_METHODS=FS -sFORCE_FILESYSTEM
                    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB -sWASM_BIGINT)

# What runs for every square is worth its size.
foreach(module maze trace search replay formats draw)
    target_compile_options(${module} PRIVATE -O2)
endforeach()

# This file takes the place of the one that it includes.
target_sources(search PRIVATE recursion/recursion_on_heap.cpp)
set_source_files_properties(recursion/recursion_on_heap.cpp TARGET_DIRECTORY search
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(../search/recursive.cpp TARGET_DIRECTORY search PROPERTIES HEADER_FILE_ONLY ON)

# The page's fonts are the window's.
list(JOIN fontFiles "\n" lines)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/fonts.txt CONTENT "${lines}\n")
