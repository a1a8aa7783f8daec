add_module(app USES students draw PRIVATE lib::nlohmann-json)
