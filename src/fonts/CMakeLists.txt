# draw/ calls hostTypesetter(), which is defined here. A linker takes from an archive only what it
# has already missed, so whoever links this module gets its objects instead.
add_module(fonts AS_OBJECTS USES draw PRIVATE embedded_fonts lib::FreeType lib::Fontconfig lib::FriBidi)
