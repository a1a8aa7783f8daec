add_module(hosting USES app disk)
