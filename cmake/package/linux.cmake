# Defines what `cmake --install` and `./run package` install on Linux.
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
install(FILES ${packaging}/org.example.Hairpin.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${copyright} DESTINATION ${manual})

# The .deb uses Debian's libraries. The archive must run anywhere, so it has its own.
if(HAIRPIN_FETCH)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Hairpin contributors <hairpin@example.org>")
set(CPACK_PACKAGE_DESCRIPTION "Drive gravel, tarmac and snow in eight countries, alone, on a split screen
or online. A line of pace notes or a recorded road makes a new stage.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These libraries are loaded at run time, so dependency scanning cannot find them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, libgles2")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libfontconfig1)
if(ffmpeg_FOUND)
  string(REGEX MATCH "^[0-9]+" ffmpeg_major ${ffmpeg_libavformat_VERSION})
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS libavformat${ffmpeg_major})
endif()
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
