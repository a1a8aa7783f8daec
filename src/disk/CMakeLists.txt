add_module(disk USES students platform)
