# Finds the two embedded fonts. Distributions differ in where they keep Inter, and in its format, so
# all but Debian's family download it.
set(inter /usr)
if(HAIRPIN_FETCH OR NOT EXISTS ${inter}/share/fonts/opentype/inter/Inter-SemiBold.otf
   OR NOT EXISTS ${inter}/share/doc/fonts-inter/copyright)
  hairpin_fetch(inter)
  set(inter ${source}/usr)
endif()
set(text_font ${inter}/share/fonts/opentype/inter/Inter-SemiBold.otf)
set(display_font ${inter}/share/fonts/opentype/inter/Inter-BoldItalic.otf)

file(READ ${inter}/share/doc/fonts-inter/copyright font_licence)
file(APPEND ${copyright}
  "\nThe program embeds the Inter type face, under the SIL Open Font License.\n\n${font_licence}")
