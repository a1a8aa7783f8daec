add_module(runner USES disk)
