# compile_stb(FOLDER [DEFINITION...]) gives lib::stb the code that is in its headers.
function(compile_stb folder)
    file(CONFIGURE OUTPUT stb.cpp CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
    add_library(stb_code STATIC ${PROJECT_BINARY_DIR}/stb.cpp)
    target_compile_definitions(stb_code PRIVATE STB_IMAGE_IMPLEMENTATION
                               STB_IMAGE_WRITE_IMPLEMENTATION ${ARGN})
    target_compile_options(stb_code PRIVATE -w -fno-sanitize=all)
    target_include_directories(stb_code PRIVATE ${folder})
    set_target_properties(stb_code PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(lib::stb INTERFACE stb_code)
endfunction()
