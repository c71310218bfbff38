set(font_places NO_CMAKE_FIND_ROOT_PATH PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts OTF)
find_file(HAIRPIN_FONT_TEXT Inter-SemiBold.otf REQUIRED ${font_places})
find_file(HAIRPIN_FONT_DISPLAY Inter-BoldItalic.otf REQUIRED ${font_places})

# Every distributed build includes our licence and that of the embedded font.
find_file(HAIRPIN_FONT_LICENCE NAMES copyright LICENSE.txt NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH
  PATHS /usr/share/doc/fonts-inter /usr/share/licenses/inter-font /usr/share/licenses/rsms-inter-fonts)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
if(HAIRPIN_FONT_LICENCE)
  file(READ ${HAIRPIN_FONT_LICENCE} font_licence)
endif()
set(copyright ${PROJECT_BINARY_DIR}/copyright)
file(WRITE ${copyright}
  "${licence}\nThe program embeds the Inter type face, under the SIL Open Font License.\n\n${font_licence}")
