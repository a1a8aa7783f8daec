add_module(desktop USES app disk platform PRIVATE export runner)
