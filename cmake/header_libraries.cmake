# A build for another machine has none of this one's libraries, but can use those that are all
# header. They are linked into a folder of their own, apart from the C library's headers.
set(borrowed ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${borrowed})
foreach(library fmt glm nlohmann stb toml++)
  string(MAKE_C_IDENTIFIER HAIRPIN_HEADERS_${library} found)
  find_path(${found} ${library} REQUIRED NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH
    PATHS /usr/include /usr/local/include)
  file(CREATE_LINK ${${found}}/${library} ${borrowed}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${borrowed} ${borrowed}/stb)
add_compile_definitions(FMT_HEADER_ONLY)
