add_module(disk USES debugger platform)
