# Builds the browser version: the page in web/, and the program that it loads.
set(site ${PROJECT_SOURCE_DIR}/build/web)
add_executable(hairpin ${PROJECT_SOURCE_DIR}/src/app/web/main.cpp)
set_target_properties(hairpin PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site} OUTPUT_NAME engine)
target_link_libraries(hairpin PRIVATE app embind)
# Above -O1 the link needs a newer Binaryen than conda-forge's Emscripten comes with.
target_link_options(hairpin PRIVATE -O1 -Wno-version-check --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS)

file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*.html ${PROJECT_SOURCE_DIR}/web/*.css
  ${PROJECT_SOURCE_DIR}/web/*.js ${PROJECT_SOURCE_DIR}/web/*.png ${PROJECT_SOURCE_DIR}/web/hairpin.webmanifest)
add_custom_target(page ALL
  COMMAND ${CMAKE_COMMAND} -E make_directory ${site}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${page} ${PROJECT_SOURCE_DIR}/packaging/hairpin.svg
    ${voice_recordings} ${copyright} ${site}
  COMMAND ${CMAKE_COMMAND} -Dsite=${site} -P ${PROJECT_SOURCE_DIR}/cmake/write_site_files.cmake)
add_dependencies(page hairpin)
