# stb is distributed as headers that also hold their implementations. This compiles the named parts
# of it into lib::stb.
function(hairpin_compile_stb headers)
  add_library(stb STATIC EXCLUDE_FROM_ALL)
  foreach(part ${ARGN})
    string(TOUPPER STB_${part}_IMPLEMENTATION switch)
    file(CONFIGURE OUTPUT stb_${part}.c CONTENT "#define ${switch}\n#include <stb_${part}.h>\n")
    target_sources(stb PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stb_${part}.c)
  endforeach()
  set_target_properties(stb PROPERTIES UNITY_BUILD OFF)
  target_include_directories(stb SYSTEM PRIVATE ${headers})
  target_compile_options(stb PRIVATE -w $<$<CONFIG:Debug>:-O2>)
  target_link_libraries(lib::stb INTERFACE stb)
endfunction()
