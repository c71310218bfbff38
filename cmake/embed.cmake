# Compiles files into `target`, where core/assets.h finds them. The arguments are pairs: the name
# to find a file by, then its path. The assembler copies the bytes, which is instant at any size.
function(hairpin_embed target)
  set(blobs "")
  set(rows "")
  set(paths "")
  while(ARGN)
    list(POP_FRONT ARGN name path)
    string(MAKE_C_IDENTIFIER "hairpin_asset_${name}" symbol)
    string(APPEND blobs "HAIRPIN_EMBED(${symbol}, \"${path}\")\n")
    string(APPEND rows "      {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND paths ${path})
  endwhile()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_assets.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded_assets.cpp.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
