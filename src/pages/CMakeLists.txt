add_module(pages USES draw loading)
