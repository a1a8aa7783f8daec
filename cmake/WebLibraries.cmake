# The `lib::NAME` targets for the web page. Those that the core needs are only headers, so the
# system's own serve. Each is linked into a folder of the build, away from the system's C library.
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(borrowed ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${borrowed})

# borrow(NAME FILE... [IN SUBFOLDER]) takes files and folders from where the first of them is.
function(borrow name first)
    cmake_parse_arguments(BORROW "" IN "" ${ARGN})
    add_library(lib::${name} INTERFACE IMPORTED)
    target_include_directories(lib::${name} INTERFACE ${borrowed})
    find_path(${name}_FOLDER ${first} PATHS /usr/include /usr/local/include /opt/homebrew/include
              PATH_SUFFIXES ${BORROW_IN} NO_SYSTEM_ENVIRONMENT_PATH)
    if(NOT ${name}_FOLDER)
        note_missing(${name})
        return()
    endif()
    foreach(entry ${first} ${BORROW_UNPARSED_ARGUMENTS})
        file(CREATE_LINK ${${name}_FOLDER}/${entry} ${borrowed}/${entry} SYMBOLIC)
    endforeach()
endfunction()

add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

borrow(fmt fmt)
target_compile_definitions(lib::fmt INTERFACE FMT_HEADER_ONLY)
borrow(nlohmann-json nlohmann)
borrow(utfcpp utf8.h utf8 IN utf8cpp)
borrow(stb stb_image.h stb_image_write.h IN stb)
if(stb_FOLDER)
    compile_stb(${borrowed} STBI_ONLY_PNG STBI_ONLY_BMP STBI_ONLY_JPEG)
    target_compile_definitions(lib::stb INTERFACE TURTLEMAZE_WITH_STB)
endif()
add_library(lib::libexif INTERFACE IMPORTED)
add_library(Iconv::Iconv INTERFACE IMPORTED) # part of Emscripten's C library
