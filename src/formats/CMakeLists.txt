add_module(formats USES trace PRIVATE lib::ICU lib::nlohmann-json)
