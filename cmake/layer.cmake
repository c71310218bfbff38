# Makes the folder src/<name> a library. USES names the layers that it may include, which
# tools/check-layers enforces; LINKS names the system libraries that it links privately.
#
# Folders named native, sdl and cli need those libraries. Where there are none, those named bare
# take their place. Those named web are for the browser alone.
function(hairpin_layer name)
  cmake_parse_arguments(layer "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
    ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  if(HAIRPIN_BARE)
    list(FILTER sources EXCLUDE REGEX "/(native|sdl|cli)/")
    set(layer_LINKS "")
  else()
    list(FILTER sources EXCLUDE REGEX "/(bare|web)/")
  endif()
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${layer_USES} PRIVATE ${layer_LINKS})
endfunction()
