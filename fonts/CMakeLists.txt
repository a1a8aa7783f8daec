# Finds the system's typefaces and compiles them into the program, in the order of `enum Font`.
# DejaVu stands in for any that is missing. Set a FONT_* variable to use another file.
set(fontFolders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts)
set(families opentype/inter truetype/inter inter rsms-inter-fonts truetype/jetbrains-mono
             jetbrains-mono-fonts truetype/dejavu dejavu dejavu-sans-fonts dejavu-sans-mono-fonts
             TTF OTF)

function(find_font variable)
    find_file(${variable} NAMES ${ARGN} PATHS ${fontFolders} PATH_SUFFIXES ${families})
    if(NOT ${variable})
        message(FATAL_ERROR "No font among ${ARGN}. Install fonts-inter and fonts-jetbrains-mono, "
                            "or pass -D${variable}=FILE.")
    endif()
endfunction()

find_font(FONT_TEXT Inter-Medium.otf Inter-Medium.ttf DejaVuSans.ttf)
find_font(FONT_BOLD Inter-Bold.otf Inter-Bold.ttf DejaVuSans-Bold.ttf)
find_font(FONT_CODE JetBrainsMono-Regular.ttf DejaVuSansMono.ttf)
find_font(FONT_CODE_BOLD JetBrainsMono-Bold.ttf DejaVuSansMono-Bold.ttf)

embed_files(embedded_fonts embeddedFonts ${FONT_TEXT} ${FONT_BOLD} ${FONT_CODE} ${FONT_CODE_BOLD})
