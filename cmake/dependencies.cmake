# Every library comes from the system; ./run installs them.
find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_library(HAIRPIN_MESHOPTIMIZER meshoptimizer REQUIRED)
find_library(HAIRPIN_TINYGLTF tinygltf REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(gles REQUIRED IMPORTED_TARGET glesv2)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
# Its pkg-config file names a folder that does not exist.
find_library(HAIRPIN_SQUISH squish REQUIRED)

# FFmpeg is optional, and plays a disc's movies. Only its headers are used here, because the game
# loads the library at run time.
pkg_check_modules(ffmpeg QUIET libavformat>=59.27)
