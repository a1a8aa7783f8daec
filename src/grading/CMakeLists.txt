embed_files(embedded_styles embeddedStyles ${CMAKE_CURRENT_SOURCE_DIR}/reports/page.css)
add_module(grading USES runner
           PRIVATE embedded_styles lib::libarchive lib::libyaml lib::nlohmann-json Iconv::Iconv)
