add_module(export USES draw fonts loading search PRIVATE lib::Cairo lib::FreeType lib::cgif)
