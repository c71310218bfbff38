# How to build each library, statically, from its pinned source. Most need only their files
# compiled. Those that probe the system run their own CMake project.
include(ExternalProject)
set(BUILD_SHARED_LIBS OFF)
set(BUILD_TESTING OFF)
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_SKIP_INSTALL_RULES ON)
set(CMAKE_WARN_DEPRECATED OFF)
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
# With these, the variables that a recipe sets override a project's options.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_POLICY_DEFAULT_CMP0126 NEW)
# The libraries run while loading, and their size counts for more than their speed.
add_compile_options(-w -ffunction-sections -fdata-sections $<$<CONFIG:Release>:-Os>)

# Makes lib::<name> offer HEADERS, DEFINES and LINKS, and compiles the files that match SOURCES and
# not EXCEPT into it. Paths are relative to `source`.
function(provide name)
  cmake_parse_arguments(arg "" "EXCEPT" "HEADERS;SOURCES;DEFINES;LINKS" ${ARGN})
  if(NOT TARGET lib::${name})
    add_library(lib::${name} INTERFACE IMPORTED GLOBAL)
  endif()
  list(TRANSFORM arg_HEADERS PREPEND ${source}/)
  target_include_directories(lib::${name} INTERFACE ${arg_HEADERS})
  target_compile_definitions(lib::${name} INTERFACE ${arg_DEFINES})
  if(arg_SOURCES)
    list(TRANSFORM arg_SOURCES PREPEND ${source}/)
    file(GLOB files RELATIVE ${source} ${arg_SOURCES})
    if(arg_EXCEPT)
      list(FILTER files EXCLUDE REGEX ${arg_EXCEPT})
    endif()
    list(TRANSFORM files PREPEND ${source}/)
    add_library(built_${name} STATIC ${files})
    target_include_directories(built_${name} PRIVATE ${arg_HEADERS})
    target_compile_definitions(built_${name} PRIVATE ${arg_DEFINES})
    target_link_libraries(built_${name} PRIVATE ${arg_LINKS})
    set(arg_LINKS built_${name})
  endif()
  target_link_libraries(lib::${name} INTERFACE ${arg_LINKS})
endfunction()

function(add_project folder name)
  add_subdirectory(${folder} ${name} EXCLUDE_FROM_ALL)
endfunction()

# Makes `find_package(<package>)` succeed in a library's project. If the target that it expects does
# not exist yet, name it, and then the library that it stands for.
function(offer_package package)
  string(TOLOWER ${package} lower)
  set(config ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${lower}-config)
  file(WRITE ${config}.cmake "")
  file(WRITE ${config}-version.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
  if(ARGN)
    add_library(${ARGV1} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(${ARGV1} INTERFACE lib::${ARGV2})
  endif()
endfunction()

function(build_cli11)
  hairpin_fetch(cli11)
  provide(cli11 HEADERS include)
endfunction()

function(build_fmt)
  hairpin_fetch(fmt)
  provide(fmt HEADERS include SOURCES src/format.cc)
endfunction()

function(build_gles)
  hairpin_fetch(gles)
  # The rest of the archive's headers would hide the system's own EGL from SDL.
  file(COPY ${source}/include/GLES3 ${source}/include/KHR DESTINATION ${source}/used)
  provide(gles HEADERS used)
endfunction()

function(build_glm)
  hairpin_fetch(glm)
  provide(glm HEADERS .)
endfunction()

function(build_json)
  hairpin_fetch(json)
  provide(json HEADERS include)
endfunction()

function(build_toml)
  hairpin_fetch(toml)
  provide(toml HEADERS include)
endfunction()

function(build_stb)
  hairpin_fetch(stb)
  provide(stb HEADERS .)
endfunction()

function(build_pugixml)
  hairpin_fetch(pugixml)
  provide(pugixml HEADERS src SOURCES src/*.cpp)
endfunction()

function(build_squish)
  hairpin_fetch(squish)
  provide(squish HEADERS . SOURCES *.cpp)
endfunction()

function(build_meshoptimizer)
  hairpin_fetch(meshoptimizer)
  provide(meshoptimizer HEADERS src SOURCES src/*.cpp)
endfunction()

function(build_utf8proc)
  hairpin_fetch(utf8proc)
  provide(utf8proc HEADERS . SOURCES utf8proc.c DEFINES UTF8PROC_STATIC)
endfunction()

function(build_zlib)
  hairpin_fetch(zlib)
  provide(zlib HEADERS . SOURCES *.c EXCEPT ^gz)
endfunction()

function(build_minizip)
  hairpin_fetch(zlib)
  provide(minizip HEADERS contrib/minizip LINKS lib::zlib
    SOURCES contrib/minizip/zip.c contrib/minizip/unzip.c contrib/minizip/ioapi.c)
endfunction()

function(build_tinygltf)
  hairpin_fetch(tinygltf)
  file(CONFIGURE OUTPUT ${source}/json.hpp CONTENT "#include <nlohmann/json.hpp>\n")
  provide(tinygltf HEADERS . SOURCES tiny_gltf.cc LINKS lib::json
    DEFINES TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
endfunction()

function(build_webp)
  hairpin_fetch(webp)
  # Only the tests encode.
  if(NOT HAIRPIN_TESTS)
    set(encoder EXCEPT "enc|sharpyuv")
  endif()
  if(EMSCRIPTEN)
    string(APPEND encoder "|mips|msa|neon|sse")
  endif()
  provide(webp HEADERS . src ${encoder}
    SOURCES src/dec/*.c src/dsp/*.c src/utils/*.c src/enc/*.c sharpyuv/*.c)
endfunction()

function(build_osmium)
  hairpin_fetch(osmium)
  provide(osmium HEADERS include)
endfunction()

function(build_protozero)
  hairpin_fetch(protozero)
  provide(protozero HEADERS include)
endfunction()

function(build_expat)
  hairpin_fetch(expat)
  foreach(unused BUILD_TOOLS BUILD_EXAMPLES BUILD_TESTS BUILD_DOCS BUILD_PKGCONFIG SHARED_LIBS
                 ENABLE_INSTALL DTD NS)
    set(EXPAT_${unused} OFF)
  endforeach()
  add_project(${source}/expat expat)
  provide(expat LINKS expat)
endfunction()

# Builds only the codecs that elevation files use: PackBits, LZW and Deflate.
function(build_tiff)
  hairpin_fetch(tiff)
  foreach(feature PACKBITS_SUPPORT LZW_SUPPORT ZIP_SUPPORT HAVE_IEEEFP HAVE_ASSERT_H HAVE_FCNTL_H
                  HAVE_SYS_TYPES_H HAVE_UNISTD_H)
    set(${feature} ON)
  endforeach()
  foreach(bits 8 16 32 64)
    set(TIFF_INT${bits}_T int${bits}_t)
    set(TIFF_UINT${bits}_T uint${bits}_t)
  endforeach()
  math(EXPR size_bits "8 * ${CMAKE_SIZEOF_VOID_P}")
  set(TIFF_SSIZE_T int${size_bits}_t)
  set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
  set(HOST_BIG_ENDIAN 0)
  set(STRIP_SIZE_DEFAULT 8192)
  set(TIFF_MAX_DIR_COUNT 1024)
  foreach(header tif_config.h tiffconf.h tiffvers.h)
    configure_file(${source}/libtiff/${header}.cmake.in ${source}/libtiff/${header} @ONLY)
  endforeach()
  provide(tiff HEADERS libtiff SOURCES libtiff/tif_*.c EXCEPT win32 LINKS lib::zlib)
endfunction()

# TLS and its certificates are always the system's, so that the system keeps them up to date.
function(build_curl)
  if(APPLE)
    provide(curl LINKS -lcurl)
    return()
  endif()
  hairpin_fetch(curl)
  if(NOT WIN32)
    provide(curl HEADERS include LINKS built_curl)
    add_library(built_curl STATIC ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/curl_loader.c)
    target_include_directories(built_curl PRIVATE ${source}/include)
    target_link_libraries(built_curl PRIVATE ${CMAKE_DL_LIBS})
    return()
  endif()
  foreach(unused BUILD_CURL_EXE BUILD_EXAMPLES BUILD_LIBCURL_DOCS BUILD_MISC_DOCS ENABLE_CURL_MANUAL
                 ENABLE_UNIX_SOCKETS PICKY_COMPILER CURL_ENABLE_EXPORT_TARGET CURL_USE_PKGCONFIG
                 CURL_USE_LIBPSL CURL_USE_LIBSSH2 CURL_ZLIB CURL_BROTLI CURL_ZSTD USE_NGHTTP2
                 USE_LIBIDN2)
    set(${unused} OFF)
  endforeach()
  foreach(chosen BUILD_STATIC_LIBS HTTP_ONLY CURL_USE_SCHANNEL CURL_DISABLE_INSTALL
                 CURL_DISABLE_COOKIES CURL_DISABLE_NETRC CURL_DISABLE_DOH CURL_DISABLE_WEBSOCKETS)
    set(${chosen} ON)
  endforeach()
  add_project(${source} curl)
  # Its own search would not find our zlib, which it needs for compressed responses.
  target_compile_definitions(libcurl_object PRIVATE HAVE_LIBZ)
  target_link_libraries(libcurl_object PRIVATE lib::zlib)
  provide(curl LINKS libcurl_static lib::zlib)
endfunction()

function(build_draco)
  hairpin_fetch(draco)
  file(CONFIGURE OUTPUT ${source}/src/draco/draco_features.h CONTENT [[
#define DRACO_MESH_COMPRESSION_SUPPORTED
#define DRACO_NORMAL_ENCODING_SUPPORTED
#define DRACO_STANDARD_EDGEBREAKER_SUPPORTED
#define DRACO_PREDICTIVE_EDGEBREAKER_SUPPORTED
#define DRACO_ATTRIBUTE_INDICES_DEDUPLICATION_SUPPORTED
#define DRACO_ATTRIBUTE_VALUES_DEDUPLICATION_SUPPORTED
]])
  set(unused "_test|kd_tree|/algorithms/")
  if(NOT HAIRPIN_TESTS)
    string(APPEND unused "|encod")
  endif()
  set(folders attributes compression compression/* compression/*/* core mesh metadata point_cloud)
  list(TRANSFORM folders REPLACE ".+" "src/draco/\\0/*.cc")
  provide(draco HEADERS src SOURCES ${folders} EXCEPT ${unused})
  set_target_properties(built_draco PROPERTIES UNITY_BUILD ON)
  # Its templates take minutes to compile at -O2, and a model is decoded only once.
  target_compile_options(built_draco PRIVATE -O1)
endfunction()

function(build_sodium)
  hairpin_fetch(sodium)
  set(root src/libsodium)
  file(COPY ${source}/builds/msvc/version.h DESTINATION ${source}/${root}/include/sodium)
  if(EMSCRIPTEN)
    set(unused EXCEPT /randombytes/)
  endif()
  provide(sodium HEADERS ${root}/include DEFINES SODIUM_STATIC ${unused}
    SOURCES ${root}/*/*.c ${root}/*/*/*.c ${root}/*/*/*/*.c ${root}/*/*/*/*/*.c)
  if(EMSCRIPTEN)
    target_sources(built_sodium PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sodium_random.c)
  endif()
  target_include_directories(built_sodium PRIVATE ${source}/${root}/include/sodium)
  target_compile_definitions(built_sodium PRIVATE CONFIGURED _GNU_SOURCE HAVE_INLINE_ASM)
  target_compile_options(built_sodium PRIVATE -fno-strict-aliasing -fwrapv)
endfunction()

function(build_enet)
  hairpin_fetch(enet)
  add_project(${source} enet)
  provide(enet HEADERS include LINKS enet)
endfunction()

function(build_wslay)
  hairpin_fetch(wslay)
  set(sockets HAVE_ARPA_INET_H)
  if(WIN32)
    set(sockets HAVE_WINSOCK2_H)
  endif()
  set(PACKAGE_VERSION 1.1.1)
  set(version ${source}/lib/includes/wslay/wslayver.h)
  configure_file(${version}.in ${version} @ONLY)
  provide(wslay HEADERS lib/includes SOURCES lib/*.c LINKS $<$<BOOL:${WIN32}>:ws2_32>)
  target_compile_definitions(built_wslay PRIVATE ${sockets})
  target_link_libraries(lib::wslay INTERFACE $<$<BOOL:${WIN32}>:ws2_32>)
endfunction()

# Debian's archive has no amalgamation. SQLite's own makefile writes it, with Tcl and the build
# machine's compiler.
function(build_sqlite)
  hairpin_fetch(sqlite)
  if(NOT EXISTS ${source}/made/sqlite3.c)
    file(MAKE_DIRECTORY ${source}/made)
    execute_process(COMMAND make -f ../main.mk TOP=.. BCC=cc sqlite3.c
      WORKING_DIRECTORY ${source}/made OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  endif()
  provide(sqlite HEADERS made SOURCES made/sqlite3.c)
  set(unused AUTHORIZATION COMPLETE DECLTYPE DEPRECATED DESERIALIZE EXPLAIN GET_TABLE INCRBLOB JSON
    LOAD_EXTENSION PROGRESS_CALLBACK SHARED_CACHE TRACE UTF16 DATETIME_FUNCS INTEGRITY_CHECK)
  list(TRANSFORM unused PREPEND SQLITE_OMIT_)
  target_compile_definitions(built_sqlite PRIVATE ${unused} SQLITE_THREADSAFE=2 HAVE_USLEEP)
  target_compile_options(built_sqlite PRIVATE -Os -fno-asynchronous-unwind-tables)
endfunction()

# Builds a plain HTTP/1.1 and WebSocket server. A reverse proxy provides TLS.
function(build_websockets)
  hairpin_fetch(websockets)
  foreach(unused SSL SHARED HTTP2 HTTP_BASIC_AUTH SYS_STATE SYS_SMD LEJP LEJP_CONF LWSAC DIR UDP
                 CONMON NETLINK LIBCAP EXPORT_LWSTARGETS MINIMAL_EXAMPLES SECURE_STREAMS)
    set(LWS_WITH_${unused} OFF)
  endforeach()
  foreach(chosen LWS_WITHOUT_CLIENT LWS_WITHOUT_TESTAPPS LWS_WITH_NO_LOGS DISABLE_WERROR)
    set(${chosen} ON)
  endforeach()
  set(LWS_UNIX_SOCK OFF)
  # Its project would link the build machine's libcap.
  set(LWS_HAVE_LIBCAP OFF)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/websockets/include)
  add_project(${source} websockets)
  provide(websockets LINKS websockets)
endfunction()

# On Linux, SDL loads the system's window and sound libraries at run time, if they are there.
function(build_sdl2)
  hairpin_fetch(sdl2)
  foreach(unused SHARED TEST VULKAN RENDER_D3D RENDER_METAL LOCALE POWER SNDIO JACK ESD ARTS NAS
                 FUSIONSOUND LIBSAMPLERATE)
    set(SDL_${unused} OFF)
  endforeach()
  set(SDL2_DISABLE_INSTALL ON)
  set(SDL2_DISABLE_SDL2MAIN ON)
  add_project(${source} sdl2)
  provide(sdl2 LINKS SDL2-static)
  target_include_directories(lib::sdl2 INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/sdl2/include/SDL2)
endfunction()

# Builds the resampler alone.
function(build_speexdsp)
  hairpin_fetch(speexdsp)
  set(INCLUDE_STDINT "#include <stdint.h>")
  foreach(bits 16 32)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
  endforeach()
  set(types ${source}/include/speex/speexdsp_config_types.h)
  configure_file(${types}.in ${types} @ONLY)
  provide(speexdsp HEADERS include SOURCES libspeexdsp/resample.c)
  target_compile_definitions(built_speexdsp PRIVATE FLOATING_POINT EXPORT=)
endfunction()

function(build_ogg_opus)
  hairpin_fetch(ogg)
  set(INSTALL_DOCS OFF)
  add_project(${source} ogg)
  provide(ogg LINKS ogg)
  offer_package(Ogg)

  hairpin_fetch(opus)
  set(OPUS_DISABLE_INTRINSICS ON)
  set(OPUS_STACK_PROTECTOR OFF)
  set(OPUS_FORTIFY_SOURCE OFF)
  add_project(${source} opus)
  file(COPY ${source}/include/ DESTINATION ${source}/installed/opus)
  target_include_directories(opus INTERFACE $<BUILD_INTERFACE:${source}/installed>)
  provide(opus LINKS opus)
  offer_package(Opus)
endfunction()

function(build_xiph_codecs)
  build_ogg_opus()

  hairpin_fetch(vorbis)
  provide(vorbis HEADERS include lib SOURCES lib/*.c EXCEPT "barkmel|psytune|tone" LINKS lib::ogg)
  target_link_libraries(lib::vorbis INTERFACE lib::ogg)
  offer_package(Vorbis Vorbis::vorbisenc vorbis)

  hairpin_fetch(flac)
  foreach(unused BUILD_CXXLIBS BUILD_PROGRAMS BUILD_EXAMPLES BUILD_DOCS INSTALL_MANPAGES WITH_OGG
                 WITH_ASM WITH_FORTIFY_SOURCE WITH_STACK_PROTECTOR ENABLE_MULTITHREADING
                 INSTALL_CMAKE_CONFIG_MODULE)
    set(${unused} OFF)
  endforeach()
  add_project(${source} flac)
  offer_package(FLAC)
endfunction()

# libsndfile reads MP3 only if it can also write it, which takes LAME.
function(build_mp3_codecs)
  hairpin_fetch(mpg123)
  set(BUILD_LIBOUT123 OFF)
  add_project(${source}/ports/cmake mpg123)
  provide(mpg123 HEADERS src/include LINKS libmpg123)
  offer_package(mpg123 MPG123::libmpg123 mpg123)

  hairpin_fetch(lame)
  file(COPY ${source}/include/lame.h DESTINATION ${source}/include/lame)
  provide(lame HEADERS include SOURCES libmp3lame/*.c)
  target_compile_definitions(built_lame PRIVATE STDC_HEADERS HAVE_STDINT_H ieee754_float32_t=float)
  offer_package(mp3lame mp3lame::mp3lame lame)
endfunction()

function(build_sndfile)
  build_xiph_codecs()
  build_mp3_codecs()
  hairpin_fetch(sndfile)
  foreach(unused BUILD_PROGRAMS BUILD_EXAMPLES ENABLE_CPACK ENABLE_PACKAGE_CONFIG)
    set(${unused} OFF)
  endforeach()
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/sndfile/include)
  add_project(${source} sndfile)
  provide(sndfile HEADERS include LINKS sndfile)
endfunction()

# Builds libsndfile without the codecs above, for the browser. That is enough for a disc's music.
function(build_sndfile_alone)
  hairpin_fetch(sndfile)
  foreach(feature COMPILER_IS_GCC CPU_IS_LITTLE_ENDIAN HAVE_DECL_S_IRGRP HAVE_GMTIME_R HAVE_INTTYPES_H
                  HAVE_LRINT HAVE_LRINTF HAVE_SSIZE_T HAVE_STDBOOL_H HAVE_STDINT_H HAVE_SYS_TIME_H
                  HAVE_SYS_TYPES_H HAVE_UNISTD_H)
    set(${feature} ON)
  endforeach()
  set(SIZEOF_OFF_T_CODE "#define SIZEOF_OFF_T 8")
  configure_file(${source}/src/config.h.cmake ${source}/src/config.h @ONLY)
  provide(sndfile HEADERS include src SOURCES src/*.c src/*/*.c EXCEPT "test|new|windows")
endfunction()

# Builds the Bink decoders alone. FFmpeg's build needs a shell and make.
function(build_ffmpeg)
  hairpin_fetch(ffmpeg)
  set(binary ${CMAKE_CURRENT_BINARY_DIR}/ffmpeg)
  set(archives libavformat/libavformat.a libavcodec/libavcodec.a libavutil/libavutil.a)
  list(TRANSFORM archives PREPEND ${binary}/ OUTPUT_VARIABLE built)
  list(JOIN CMAKE_C_COMPILER_LAUNCHER " " launcher)
  set(options "--cc=${launcher} ${CMAKE_C_COMPILER}" --ar=${CMAKE_AR} --ranlib=${CMAKE_RANLIB})
  if(WIN32)
    list(APPEND options --enable-cross-compile --target-os=mingw32 --arch=x86_64 --nm=${CMAKE_NM})
  elseif(APPLE)
    list(APPEND options --extra-cflags=-mmacosx-version-min=${CMAKE_OSX_DEPLOYMENT_TARGET}
      --sysroot=${CMAKE_OSX_SYSROOT} --host-cc=/usr/bin/cc)
  endif()
  ExternalProject_Add(built_ffmpeg SOURCE_DIR ${source} BINARY_DIR ${binary}
    CONFIGURE_COMMAND sh ${source}/configure ${options} --disable-everything --disable-autodetect
      --disable-programs --disable-doc --disable-asm --disable-debug --disable-network
      --disable-pthreads --disable-w32threads --disable-avdevice --disable-avfilter
      --disable-swscale --disable-swresample --enable-small --enable-pic --enable-demuxer=bink
      --enable-decoder=bink,binkaudio_dct,binkaudio_rdft
    BUILD_COMMAND make -j2 ${archives} BUILD_BYPRODUCTS ${built} INSTALL_COMMAND ""
    LOG_CONFIGURE ON LOG_BUILD ON LOG_OUTPUT_ON_FAILURE ON)
  # Where letter case does not matter, the archive's file VERSION would hide the header <version>.
  file(COPY ${source}/libavcodec ${source}/libavformat ${source}/libavutil DESTINATION ${source}/used
    FILES_MATCHING PATTERN *.h)
  provide(ffmpeg HEADERS used DEFINES HAIRPIN_FFMPEG HAIRPIN_FFMPEG_LINKED
    LINKS ${built} $<$<BOOL:${WIN32}>:bcrypt>)
  target_include_directories(lib::ffmpeg INTERFACE ${binary})
  add_dependencies(lib::ffmpeg built_ffmpeg)
endfunction()

function(build_gtest)
  hairpin_fetch(gtest)
  provide(gtest HEADERS googletest/include googlemock/include googletest googlemock
    SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc googlemock/src/gmock_main.cc)
  target_compile_options(built_gtest PRIVATE -O0)
endfunction()

function(build_rapidcheck)
  hairpin_fetch(rapidcheck)
  provide(rapidcheck HEADERS include extras/gtest/include SOURCES src/*.cpp src/*/*.cpp src/*/*/*.cpp)
  set_target_properties(built_rapidcheck PROPERTIES UNITY_BUILD ON)
  target_compile_options(built_rapidcheck PRIVATE -O0)
endfunction()
