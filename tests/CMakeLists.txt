# The tests' own code needs no speed, and compiles several times faster so.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC ai lib::gtest lib::rapidcheck)
# A build of each file on its own is there to find missing includes, which this would hide.
set(precompiles ${CMAKE_UNITY_BUILD})
if(precompiles)
  # Some libraries add this option, and a precompiled header must agree with all of its users.
  target_compile_options(test_support PUBLIC -pthread)
  target_precompile_headers(test_support PRIVATE <gmock/gmock.h> <gtest/gtest.h> <rapidcheck.h>
    <fmt/format.h> <glm/glm.hpp> <chrono> <filesystem> <random> <ranges>)
endif()

# Link-time optimisation would be repeated for every test program. This does it once, into an object
# that the linker then prefers to the layers' archives.
set(optimised "")
if(CMAKE_BUILD_TYPE STREQUAL Release AND lto_layers)
  set(optimised ${CMAKE_CURRENT_BINARY_DIR}/optimised_layers.o)
  list(TRANSFORM lto_layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
  add_custom_command(OUTPUT ${optimised} DEPENDS ${lto_layers}
    COMMAND ${CMAKE_CXX_COMPILER} -r -flto=auto -flinker-output=nolto-rel -o ${optimised}
      -Wl,--whole-archive ${archives})
  # The archives also offer some of the standard library's templates, so that must come before them.
  add_link_options(LINKER:--push-state,--no-as-needed,-lstdc++,--pop-state)
endif()

# Makes the folder tests/<name> the program <name>_test, linked with the libraries that follow.
function(hairpin_test_program name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*_test.cpp)
  # Tests that start the program need a POSIX shell. tools/check-windows runs them from Linux.
  foreach(source IN LISTS sources)
    file(STRINGS ${source} starts_program REGEX "app/command\\.h|support/program\\.h")
    if(WIN32 AND starts_program)
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
  add_executable(${name}_test ${sources} ${optimised})
  if(precompiles)
    target_precompile_headers(${name}_test REUSE_FROM test_support)
  endif()
  target_link_libraries(${name}_test PRIVATE test_support ${ARGN} $<TARGET_NAME_IF_EXISTS:resources>)
endfunction()

# Registers one run of a test program. Further arguments are settings for its environment.
function(hairpin_test_run name program filter)
  add_test(NAME ${name} COMMAND ${program} --gtest_brief=1 --gtest_filter=${filter}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  # The graphics driver keeps memory until the end, which is not our leak.
  set(environment RC_PARAMS=seed=2000 ASAN_OPTIONS=detect_leaks=0 ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

# A suite whose name ends in Slow gets the CTest label "slow", and one that ends in Long the label
# "long". The other runs are sharded in two, so that the longest does not leave a core idle.
function(hairpin_tests name)
  hairpin_test_program(${name} ${ARGN})
  foreach(half 0 1)
    set(shard GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=${half})
    hairpin_test_run(${name}-${half} ${name}_test -*Slow.*:*Long.* ${shard})
    hairpin_test_run(${name}-slow-${half} ${name}_test *Slow.* ${shard})
    set_tests_properties(${name}-slow-${half} PROPERTIES LABELS slow)
  endforeach()
  hairpin_test_run(${name}-long ${name}_test *Long.*)
  set_tests_properties(${name}-long PROPERTIES LABELS long TIMEOUT 0)
endfunction()

hairpin_tests(core)
hairpin_tests(gfx)
hairpin_tests(content game import)
hairpin_tests(formats import lib::zlib lib::json lib::draco
  lib::meshoptimizer lib::webp lib::stb)
hairpin_tests(procgen import)
hairpin_tests(import import lib::zlib lib::json lib::stb)
hairpin_tests(sim)
hairpin_tests(ai import)
hairpin_tests(view view)
hairpin_tests(game ui import platform)
hairpin_tests(net net import)
hairpin_tests(club club import platform)
hairpin_tests(scene scene render import lib::zlib)
hairpin_tests(render render import platform lib::gles lib::stb)
hairpin_tests(audio audio procgen)
hairpin_tests(input ui platform lib::sdl2)
hairpin_tests(export export)
hairpin_tests(ui ui platform)
hairpin_tests(editor app lib::json)
hairpin_tests(platform platform lib::sdl2)
hairpin_tests(app app lib::json lib::sdl2 lib::stb lib::zlib
  lib::sndfile)
foreach(program render_test app_test)
  target_compile_definitions(${program} PRIVATE HAIRPIN_PROGRAM="$<TARGET_FILE:hairpin>")
  add_dependencies(${program} hairpin)
endforeach()
hairpin_test_program(soak import)
set_target_properties(soak_test PROPERTIES EXCLUDE_FROM_ALL ON)

find_package(benchmark QUIET)
if(benchmark_FOUND AND NOT HAIRPIN_FETCH)
  add_executable(hot_parts EXCLUDE_FROM_ALL benchmark/hot_parts.cpp benchmark/club_load.cpp)
  target_link_libraries(hot_parts PRIVATE benchmark::benchmark_main test_support club scene render import)
  # It times inline functions too, which would otherwise be compiled as the tests are.
  target_compile_options(hot_parts PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
add_executable(rooms_benchmark EXCLUDE_FROM_ALL benchmark/rooms.cpp)
target_link_libraries(rooms_benchmark PRIVATE club import platform)
add_executable(challenge EXCLUDE_FROM_ALL benchmark/challenge.cpp)
target_link_libraries(challenge PRIVATE test_support game import)

if(HAIRPIN_SANITIZE)
  add_executable(parsers_fuzz EXCLUDE_FROM_ALL fuzz/parsers_fuzz.cpp)
  target_include_directories(parsers_fuzz PRIVATE .)
  target_link_libraries(parsers_fuzz PRIVATE editor import ui export lib::zlib -fsanitize=fuzzer)
  add_executable(random_presses EXCLUDE_FROM_ALL monkey/random_presses.cpp)
  target_link_libraries(random_presses PRIVATE test_support app lib::json)
endif()
