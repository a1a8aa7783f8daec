add_module(debugger USES students)
