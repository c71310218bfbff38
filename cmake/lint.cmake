# clang-tidy spends most of its time on the system's headers, again for each unit. These targets,
# which are never built, give it all of the code in four units.
function(hairpin_lint_unit name)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL ${sources})
  set_target_properties(lint_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(lint_${name} PRIVATE src tests)
  foreach(user content platform app app_test)
    target_compile_definitions(lint_${name} PRIVATE $<TARGET_PROPERTY:${user},COMPILE_DEFINITIONS>)
    target_include_directories(lint_${name} SYSTEM PRIVATE
      $<FILTER:$<TARGET_PROPERTY:${user},INCLUDE_DIRECTORIES>,EXCLUDE,^${PROJECT_SOURCE_DIR}>)
  endforeach()
endfunction()

hairpin_lint_unit(engine src/core src/content src/formats src/sources src/sim src/drivers src/view
  src/draw src/scene src/render src/audio)
hairpin_lint_unit(game src/game src/net src/input src/ui src/export src/platform)
hairpin_lint_unit(app src/app)
hairpin_lint_unit(tests tests)
