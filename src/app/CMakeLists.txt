add_module(app USES debugger draw PRIVATE lib::nlohmann-json)
