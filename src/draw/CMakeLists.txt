add_module(draw USES replay)
