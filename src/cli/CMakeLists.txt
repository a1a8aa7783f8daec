add_module(cli USES runner grading export lessons PRIVATE lib::CLI11 lib::nlohmann-json)
target_compile_definitions(cli PRIVATE TURTLEMAZE_VERSION="${PROJECT_VERSION}")
