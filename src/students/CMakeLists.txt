file(GLOB_RECURSE kit CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kit/*.py ${PROJECT_SOURCE_DIR}/kit/*pp)
embed_files(embedded_kit embeddedKit ${kit} ${PROJECT_SOURCE_DIR}/kit/maze.txt)

add_module(students USES loading search replay embedded_kit PRIVATE lib::nlohmann-json)
