# Defines Hairpin.app, and the zip that holds it. The program in the build folder stays a plain
# command, as ./run and the tests expect.
set(packaging ${PROJECT_SOURCE_DIR}/packaging/macos)
set(contents Hairpin.app/Contents)
configure_file(${packaging}/Info.plist.in Info.plist @ONLY)

install(TARGETS hairpin DESTINATION ${contents}/MacOS)
install(FILES ${PROJECT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(FILES ${packaging}/hairpin.icns ${copyright} DESTINATION ${contents}/Resources)
# Apple silicon runs only signed code. This signature names nobody.
install(CODE [[
  execute_process(COMMAND codesign --force --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Hairpin.app"
    COMMAND_ERROR_IS_FATAL ANY)
]])
set(manual .)
set(CPACK_GENERATOR ZIP)
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
