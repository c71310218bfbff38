# Defines what `cmake --install` and `./run package` install.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${data}/doc/hairpin)

add_custom_command(OUTPUT hairpin.6.gz DEPENDS ${packaging}/hairpin.6
  COMMAND gzip -9 --no-name --stdout ${packaging}/hairpin.6 > hairpin.6.gz)
add_custom_target(manual_page DEPENDS hairpin.6.gz)
add_dependencies(hairpin manual_page)

install(TARGETS hairpin)
install(FILES ${PROJECT_BINARY_DIR}/hairpin.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${packaging}/hairpin.desktop DESTINATION ${data}/applications)
install(FILES ${packaging}/hairpin.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${packaging}/hairpin.bash DESTINATION ${data}/bash-completion/completions RENAME hairpin)
install(FILES README.md CONTRIBUTING.md CHANGELOG.md ${copyright} DESTINATION ${manual})
install(DIRECTORY docs examples DESTINATION ${manual})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME hairpin)
set(CPACK_PACKAGE_CONTACT "The Hairpin contributors <hairpin@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "rally game with championships, replays and online races")
set(CPACK_PACKAGE_DESCRIPTION "Drive gravel, tarmac and snow in eight countries, alone, on a split screen
or online. A line of pace notes or a recorded road makes a new stage.")
set(CPACK_PACKAGE_FILE_NAME hairpin-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These libraries are loaded at run time, so dependency scanning cannot find them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1")
if(ffmpeg_FOUND)
  string(REGEX MATCH "^[0-9]+" ffmpeg_major ${ffmpeg_VERSION})
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS libavformat${ffmpeg_major})
endif()
include(CPack)
