# Finds each library, and makes a target `lib::NAME` of it. An optional one that was found defines
# TURTLEMAZE_WITH_<NAME>; one that was not is an empty target.
include(CheckCXXSourceCompiles)

# provide(NAME HEADER TARGET...) takes the first of the targets that exists. A package's CMake file
# can be there without its headers, so a program is tried on it.
function(provide name header)
    add_library(lib::${name} INTERFACE IMPORTED)
    foreach(target IN LISTS ARGN)
        if(TARGET ${target} AND NOT CMAKE_REQUIRED_LIBRARIES)
            get_target_property(CMAKE_REQUIRED_LIBRARIES ${target} ALIASED_TARGET)
            if(NOT CMAKE_REQUIRED_LIBRARIES)
                set(CMAKE_REQUIRED_LIBRARIES ${target})
            endif()
        endif()
    endforeach()
    string(TOUPPER TURTLEMAZE_WITH_${name} found)
    string(MAKE_C_IDENTIFIER ${found} found)
    if(CMAKE_REQUIRED_LIBRARIES)
        set(CMAKE_REQUIRED_QUIET ON)
        check_cxx_source_compiles("#if __has_include(<${header}>)\nint main() {}\n#endif" ${found})
    endif()
    if(CMAKE_REQUIRED_LIBRARIES AND ${found})
        target_link_libraries(lib::${name} INTERFACE ${CMAKE_REQUIRED_LIBRARIES})
        target_compile_definitions(lib::${name} INTERFACE ${found})
    else()
        unset(${found} CACHE)
        note_missing(${name})
    endif()
endfunction()

function(provide_by_pkg_config name header)
    if(PKG_CONFIG_FOUND)
        # Its answer would otherwise be kept after the library has gone.
        unset(${name}_FOUND CACHE)
        pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${ARGN})
    endif()
    provide(${name} ${header} PkgConfig::${name})
endfunction()

function(provide_headers name header folder)
    if(EXISTS ${folder}/${header})
        add_library(headers::${name} INTERFACE IMPORTED)
        target_include_directories(headers::${name} INTERFACE ${folder})
    endif()
    provide(${name} ${header} headers::${name})
endfunction()

set(CMAKE_REQUIRED_QUIET ON)
check_cxx_source_compiles("
    #include <algorithm>
    #include <memory_resource>
    #include <span>
    enum class Way { North };
    int main() {
        using enum Way;
        const std::pmr::memory_resource* memory[] = {std::pmr::get_default_resource()};
        return std::ranges::count(std::span(memory), nullptr) + static_cast<int>(North);
    }" COMPILER_HAS_CXX20)
if(NOT COMPILER_HAS_CXX20)
    unset(COMPILER_HAS_CXX20 CACHE)
    note_missing("C++20 compiler")
endif()
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED) # part of the C library, but for macOS
find_package(PkgConfig QUIET)
if(NOT PKG_CONFIG_FOUND)
    note_missing(pkg-config)
endif()

# SFML 2 and 3 refuse each other's component names, so the version is learnt first: asking for one
# that none has lists them all, in CMake's order of preference.
find_package(SFML 999 QUIET CONFIG)
foreach(config version IN ZIP_LISTS SFML_CONSIDERED_CONFIGS SFML_CONSIDERED_VERSIONS)
    if(NOT SFML_FOUND AND version MATCHES "^(3\\.|2\\.[5-9])")
        cmake_path(GET config PARENT_PATH folder)
        set(SFML_DIR ${folder} CACHE PATH "The folder of SFMLConfig.cmake" FORCE)
        if(version VERSION_LESS 3)
            find_package(SFML 2.5 CONFIG COMPONENTS graphics)
        else()
            find_package(SFML 3 CONFIG COMPONENTS Graphics)
        endif()
    endif()
endforeach()
provide(SFML SFML/Graphics.hpp SFML::Graphics sfml-graphics)

find_package(fmt 8 QUIET)
provide(fmt fmt/format.h fmt::fmt)
find_package(CLI11 2.1 QUIET)
provide(CLI11 CLI/CLI.hpp CLI11::CLI11)
find_package(nlohmann_json 3.10 QUIET)
provide(nlohmann-json nlohmann/json.hpp nlohmann_json::nlohmann_json)
# utfcpp is only headers. Its target has had three names, and some packages have none.
find_path(UTFCPP_FOLDER utf8/checked.h PATH_SUFFIXES utf8cpp)
provide_headers(utfcpp utf8.h ${UTFCPP_FOLDER})
provide_by_pkg_config(Cairo cairo-ft.h cairo-ft cairo-pdf cairo-svg)
provide_by_pkg_config(FreeType freetype/freetype.h freetype2)
provide_by_pkg_config(Fontconfig fontconfig/fontconfig.h fontconfig)
provide_by_pkg_config(libarchive archive.h libarchive)
provide_by_pkg_config(libyaml yaml.h yaml-0.1)
provide_by_pkg_config(cmark cmark.h libcmark)
provide_by_pkg_config(cgif cgif.h cgif)
provide_by_pkg_config(libexif libexif/exif-data.h libexif)
provide_by_pkg_config(FriBidi fribidi.h fribidi)

# On a Mac, SFML's windows are not X11's even where X11 is installed.
if(NOT APPLE)
    find_package(X11 QUIET)
endif()
provide(X11 X11/XKBlib.h X11::X11)

# Debian has stb compiled, and patches it. Other systems have only the headers.
find_path(STB_FOLDER stb_image_write.h PATH_SUFFIXES stb)
find_library(STB_LIBRARY stb)
provide_headers(stb stb_image.h ${STB_FOLDER})
if(TURTLEMAZE_WITH_STB AND STB_LIBRARY)
    target_link_libraries(lib::stb INTERFACE ${STB_LIBRARY})
elseif(TURTLEMAZE_WITH_STB)
    compile_stb(${STB_FOLDER})
endif()
