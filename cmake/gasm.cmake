# Builds the game for the gasm runtime. It shares the browser's objects, but has no JavaScript.
file(GLOB gasm_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*/gasm/*.cpp)
add_executable(hairpin_gasm EXCLUDE_FROM_ALL ${gasm_sources})
set_target_properties(hairpin_gasm PROPERTIES SUFFIX .wasm UNITY_BUILD OFF)
target_link_libraries(hairpin_gasm PRIVATE app)
hairpin_embed_voices(hairpin_gasm)
target_link_options(hairpin_gasm PRIVATE -O1 -Wno-version-check --no-entry -sSTANDALONE_WASM -sWASMFS
  -sPURE_WASI -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sERROR_ON_UNDEFINED_SYMBOLS=0)

# Browsers still need the legacy exception instructions, and the runner has only the final ones.
set(module ${PROJECT_SOURCE_DIR}/build/gasm/hairpin.wasm)
find_program(HAIRPIN_WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin)
add_custom_command(OUTPUT ${module} DEPENDS hairpin_gasm
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_SOURCE_DIR}/build/gasm
  COMMAND ${HAIRPIN_WASM_OPT} $<TARGET_FILE:hairpin_gasm> -o ${module} --translate-to-new-eh
    --enable-exception-handling --enable-reference-types --enable-multivalue --enable-bulk-memory
    --enable-sign-ext --enable-nontrapping-float-to-int --enable-mutable-globals)
add_custom_target(gasm DEPENDS ${module})
