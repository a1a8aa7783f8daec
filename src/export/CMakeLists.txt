add_module(export USES draw loading search PRIVATE lib::Cairo lib::FreeType lib::cgif)
