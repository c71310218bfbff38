add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(HAIRPIN_WERROR)
  add_compile_options(-Werror)
endif()
# A fused multiply-add rounds differently, and floats from files reach the simulation via to_fixed.
add_compile_options(-ffp-contract=off)

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 SDL_MAIN_HANDLED)
  # A unity build has more sections than an ordinary object file can hold.
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(-static -Wl,--stack,8388608)
elseif(HAIRPIN_FETCH AND NOT APPLE)
  add_link_options(-static-libstdc++ -static-libgcc LINKER:--gc-sections,-z,pack-relative-relocs)
endif()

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
