# Finds the system's typefaces and compiles them into the program, in the order of `enum Font`.
# DejaVu stands in for any that is missing, and after it whatever Fontconfig suggests. Set a FONT_*
# variable to use another file.
set(fontFolders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
                $ENV{HOME}/Library/Fonts /Library/Fonts)
set(families opentype/inter truetype/inter inter rsms-inter-fonts truetype/jetbrains-mono
             jetbrains-mono-fonts truetype/dejavu dejavu dejavu-sans-fonts dejavu-sans-mono-fonts
             TTF OTF fonts)
find_program(FC_MATCH fc-match)

# A stand-in is not kept in the cache, so the preferred font is taken up once it is installed.
function(find_font variable package preferred dejaVu pattern)
    if(NOT EXISTS "${${variable}}")
        unset(${variable} CACHE)
    endif()
    find_file(${variable} NAMES ${preferred}.otf ${preferred}.ttf PATHS ${fontFolders}
              PATH_SUFFIXES ${families})
    set(file ${${variable}})
    if(NOT file)
        note_missing(${package})
        find_file(standIn ${dejaVu}.ttf PATHS ${fontFolders} PATH_SUFFIXES ${families} NO_CACHE)
        set(file ${standIn})
    endif()
    if(NOT file AND FC_MATCH)
        execute_process(COMMAND ${FC_MATCH} --format=%{file} ${pattern}:outline=true:color=false
                        OUTPUT_VARIABLE file ERROR_QUIET)
    endif()
    if(NOT file)
        note_missing("any font")
    endif()
    set(fontFiles ${fontFiles} ${file} PARENT_SCOPE)
endfunction()

find_font(FONT_TEXT Inter Inter-Medium DejaVuSans sans-serif)
find_font(FONT_BOLD Inter Inter-Bold DejaVuSans-Bold sans-serif:bold)
find_font(FONT_CODE "JetBrains Mono" JetBrainsMono-Regular DejaVuSansMono monospace)
find_font(FONT_CODE_BOLD "JetBrains Mono" JetBrainsMono-Bold DejaVuSansMono-Bold monospace:bold)

if(NOT EMSCRIPTEN)
    embed_files(embedded_fonts embeddedFonts ${fontFiles})
endif()
set(fontFiles ${fontFiles} PARENT_SCOPE)
