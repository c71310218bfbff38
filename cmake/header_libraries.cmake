# A cross build cannot link the host's libraries, but it can use the header-only ones. They are
# symlinked into a separate folder, so that the host's C library headers stay off the include path.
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
add_library(lib::stb INTERFACE IMPORTED GLOBAL)
hairpin_compile_stb(${borrowed}/stb truetype image image_write)
