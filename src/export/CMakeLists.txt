add_module(export USES pages fonts search PRIVATE lib::Cairo lib::FreeType lib::cgif)
