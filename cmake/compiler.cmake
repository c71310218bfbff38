add_compile_options(-Wall -Wextra -Wpedantic -Werror -Wno-missing-field-initializers)
# A fused multiply-add rounds differently, and floats from files reach the simulation via to_fixed.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()

if(HAIRPIN_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  # Clang 19 warns std::stable_sort's callers about a deprecated call inside libstdc++ 12.
  add_compile_options(-Wno-deprecated-declarations)
else()
  # In a unity build GCC treats each source file as a header, and warns about its file-local types.
  add_compile_options(-Wno-subobject-linkage)
endif()
