# Makes hairpin a windowed program with an icon, and defines the zip that holds it.
enable_language(RC)
set(packaging ${PROJECT_SOURCE_DIR}/packaging/windows)
configure_file(${packaging}/hairpin.rc.in hairpin.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/hairpin.rc PROPERTIES
  OBJECT_DEPENDS "${packaging}/hairpin.manifest;${packaging}/hairpin.ico")
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/hairpin.rc)
target_link_libraries(hairpin PRIVATE resources)
set_target_properties(hairpin PROPERTIES WIN32_EXECUTABLE ON)

add_executable(console_launcher src/app/cli/windows/main.cpp)
set_target_properties(console_launcher PROPERTIES OUTPUT_NAME hairpin SUFFIX .com)
add_dependencies(hairpin console_launcher)

install(TARGETS hairpin console_launcher DESTINATION .)
install(FILES ${copyright} DESTINATION . RENAME Licences.txt)
set(manual .)
set(CPACK_GENERATOR ZIP)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
