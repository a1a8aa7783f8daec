add_module(support USES lib::fmt Threads::Threads PRIVATE lib::ICU lib::utfcpp lib::stb lib::libexif)
