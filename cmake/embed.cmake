# Compiles files into `target`, where core/io/assets.h finds them. The arguments are pairs: the name
# to find a file by, then its path.
function(hairpin_embed target)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_assets.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/write_assets.cmake)
  set(paths ${ARGN})
  list(FILTER paths INCLUDE REGEX "^(/|.:)")
  add_custom_command(OUTPUT ${source} DEPENDS ${script} ${paths} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-Dassets=${ARGN}" -Dsource=${source} -P ${script})
  set_source_files_properties(${source} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${source})
endfunction()
