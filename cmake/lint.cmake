# clang-tidy spends most of its time parsing system headers again for each translation unit. These
# targets, which are never built, give it all of the code in a few unity units. Even fewer would be
# slower, because one check searches its whole unit for each parameter that is passed by value.
function(hairpin_lint_unit name)
  add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  set_target_properties(lint_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(lint_${name} PRIVATE src tests)
  foreach(user core formats platform app app_test)
    target_compile_definitions(lint_${name} PRIVATE $<TARGET_PROPERTY:${user},COMPILE_DEFINITIONS>)
    target_include_directories(lint_${name} SYSTEM PRIVATE
      $<FILTER:$<TARGET_PROPERTY:${user},INCLUDE_DIRECTORIES>,EXCLUDE,^${PROJECT_SOURCE_DIR}>)
  endforeach()
endfunction()

file(GLOB_RECURSE engine CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.cpp tests/*.cpp)
# These need other systems' headers, so `./run web-test` and `./run cross` check them.
list(FILTER engine EXCLUDE REGEX "/(web|gasm|windows)/")

# Moves the files that match a pattern from the engine's unit to one of their own.
macro(hairpin_lint_apart name pattern)
  set(apart ${engine})
  list(FILTER apart INCLUDE REGEX ${pattern})
  list(FILTER engine EXCLUDE REGEX ${pattern})
  hairpin_lint_unit(${name} ${apart})
endmacro()

# A unit can have only one `main`.
set(main src/app/cli/main.cpp)
list(REMOVE_ITEM engine ${main})
# These define the same symbols as the native files.
hairpin_lint_apart(bare "/(bare|portable)/")
hairpin_lint_apart(macos "/macos/")
# That check finds many such parameters in these files' libraries.
hairpin_lint_apart(options "/command_line/")
hairpin_lint_apart(formats "^src/formats/|/core/io/toml_")
hairpin_lint_apart(game "^src/(game|net|club|input|ui|export|platform)/|/challenge")
hairpin_lint_apart(procgen "^src/procgen/")
hairpin_lint_apart(scene "^src/(scene|render|audio)/")
hairpin_lint_apart(app "^(src|tests)/(app|editor)/|/benchmark/rooms")
hairpin_lint_apart(tests "^tests/")
hairpin_lint_unit(engine ${engine} ${main})
