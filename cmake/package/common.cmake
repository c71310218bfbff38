# What the packages for all systems share. `manual` is the folder for the documents.
install(FILES README.md CONTRIBUTING.md CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY docs examples DESTINATION ${manual})

set(CPACK_PACKAGE_NAME hairpin)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "rally game with championships, replays and online races")
set(CPACK_PACKAGE_FILE_NAME hairpin-${PROJECT_VERSION}-${system}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
include(CPack)
