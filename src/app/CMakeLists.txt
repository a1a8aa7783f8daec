add_module(app USES debugger lessons PRIVATE lib::nlohmann-json)
