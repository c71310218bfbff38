# Makes the folder src/<name> a library. USES names the layers that it may include, which
# tools/check-layers enforces; LINKS names the system libraries that it keeps to itself.
function(hairpin_layer name)
  cmake_parse_arguments(layer "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${layer_USES} PRIVATE ${layer_LINKS})
endfunction()
