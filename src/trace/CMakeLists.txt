add_module(trace USES maze)
