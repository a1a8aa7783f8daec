embed_files(embedded_shaders embeddedShaders ${PROJECT_SOURCE_DIR}/shaders/grid.frag)

add_module(window USES desktop fonts PRIVATE embedded_shaders lib::SFML)
