add_module(search USES trace PRIVATE embedded_kit)
