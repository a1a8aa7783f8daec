add_module(draw USES replay PRIVATE embedded_fonts lib::FreeType lib::Fontconfig lib::FriBidi)
