# Compiles files into `target`, as the span of assets that hairpin::<function>() returns. The other
# arguments are pairs: the name to find a file by, then its path.
function(hairpin_embed target function)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/write_assets.cmake)
  set(paths ${ARGN})
  list(FILTER paths INCLUDE REGEX "^(/|.:)")
  add_custom_command(OUTPUT ${source} DEPENDS ${script} ${paths} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-Dassets=${ARGN}" -Dfunction=${function} -Dsource=${source} -P ${script})
  set_source_files_properties(${source} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${source})
endfunction()

# The co-drivers' recordings are embedded apart from the other assets, because a page fetches them.
file(GLOB voice_recordings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/voices/*.ogg)

function(hairpin_embed_voices target)
  set(assets "")
  foreach(path IN LISTS voice_recordings)
    cmake_path(GET path FILENAME name)
    list(APPEND assets ${name} ${path})
  endforeach()
  hairpin_embed(${target} voice_recordings ${assets})
endfunction()

file(READ ${PROJECT_SOURCE_DIR}/assets/voices/NOTICE voices_notice)
file(APPEND ${copyright} "\n\n${voices_notice}")
