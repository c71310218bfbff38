find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# The tests' own code needs no speed, and compiles several times faster so.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources} drivers/outing.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC drivers GTest::gmock_main rapidcheck)

# Suites whose names end in Long are left to the soak. Those in Slow would take too long under the
# sanitizers.
set(filter --gtest_filter=-*Long.*)
if(HAIRPIN_SANITIZE)
  string(APPEND filter :*Slow.*)
endif()

# Makes the folder tests/<name> the program <name>_test, linked with the libraries that follow.
function(hairpin_test_program name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*_test.cpp)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE test_support ${ARGN})
endfunction()

# Each program runs as two halves, so that the longest does not leave a core idle.
function(hairpin_tests name)
  hairpin_test_program(${name} ${ARGN})
  foreach(half 0 1)
    add_test(NAME ${name}-${half} COMMAND ${name}_test --gtest_brief=1 ${filter}
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    # The graphics driver keeps memory until the end, which is not our leak.
    set_tests_properties(${name}-${half} PROPERTIES ENVIRONMENT
      "RC_PARAMS=seed=2000;ASAN_OPTIONS=detect_leaks=0;GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${half}")
  endforeach()
endfunction()

hairpin_tests(core)
hairpin_tests(sim)
hairpin_tests(drivers sources)
hairpin_tests(formats sources ZLIB::ZLIB nlohmann_json::nlohmann_json PkgConfig::draco
  ${HAIRPIN_MESHOPTIMIZER} PkgConfig::webp PkgConfig::stb)
hairpin_tests(sources sources)
hairpin_tests(game ui sources platform)
hairpin_tests(input ui platform PkgConfig::sdl2)
hairpin_tests(scene scene render sources)
hairpin_tests(render render sources PkgConfig::stb)
target_compile_definitions(render_test PRIVATE HAIRPIN_PROGRAM="$<TARGET_FILE:hairpin>")
add_dependencies(render_test hairpin)
hairpin_tests(app app nlohmann_json::nlohmann_json PkgConfig::sdl2 PkgConfig::stb ZLIB::ZLIB
  PkgConfig::sndfile)
target_compile_definitions(app_test PRIVATE HAIRPIN_PROGRAM="$<TARGET_FILE:hairpin>")
add_dependencies(app_test hairpin)
hairpin_test_program(soak sources)
set_target_properties(soak_test PROPERTIES EXCLUDE_FROM_ALL ON)

find_package(benchmark REQUIRED)
add_executable(hot_parts EXCLUDE_FROM_ALL benchmark/hot_parts.cpp)
target_link_libraries(hot_parts PRIVATE benchmark::benchmark_main test_support scene render sources)

if(HAIRPIN_SANITIZE)
  add_executable(parsers_fuzz EXCLUDE_FROM_ALL fuzz/parsers_fuzz.cpp)
  target_include_directories(parsers_fuzz PRIVATE .)
  target_link_libraries(parsers_fuzz PRIVATE sources ui export ZLIB::ZLIB -fsanitize=fuzzer)
  add_executable(random_presses EXCLUDE_FROM_ALL monkey/random_presses.cpp)
  target_link_libraries(random_presses PRIVATE test_support app nlohmann_json::nlohmann_json)
endif()
