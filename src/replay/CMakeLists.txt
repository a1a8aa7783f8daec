add_module(replay USES trace)
