add_module(support USES lib::fmt PRIVATE Iconv::Iconv lib::utfcpp lib::stb lib::libexif)
