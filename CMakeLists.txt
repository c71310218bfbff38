cmake_minimum_required(VERSION 3.22)
project(Hairpin VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(HAIRPIN_TESTS "Build the tests" OFF)
option(HAIRPIN_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/layer.cmake)

add_subdirectory(src)
if(HAIRPIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
  include(cmake/lint.cmake)
endif()
