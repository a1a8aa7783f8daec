add_module(search USES trace platform PRIVATE embedded_kit)
