add_module(app USES students export PRIVATE lib::nlohmann-json)
