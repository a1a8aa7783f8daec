add_module(desktop USES hosting platform PRIVATE export runner)
