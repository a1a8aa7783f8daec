# Run by embed_files(): writes FILES into the C++ source OUTPUT as string literals.
set(entries "")
foreach(path IN LISTS FILES)
    get_filename_component(name ${path} NAME)
    file(SIZE ${path} size)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "{\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"support/embedded.hpp\"
std::span<const turtlemaze::EmbeddedFile> turtlemaze::${FUNCTION}() {
static constexpr EmbeddedFile files[] = {\n${entries}};
return files;
}
")
