add_module(formats USES trace PRIVATE lib::utfcpp lib::nlohmann-json)
