add_module(search USES trace platform)
