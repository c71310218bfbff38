if(WIN32)
  set(system windows)
elseif(APPLE)
  set(system macos)
else()
  set(system linux)
endif()

# A source file is left out of this build if a folder in its path has one of these names.
set(foreign_folders windows macos linux gasm)
if(HAIRPIN_BARE)
  list(APPEND foreign_folders native sdl cli)
else()
  list(APPEND foreign_folders bare web)
endif()
if(WIN32)
  list(APPEND foreign_folders posix)
endif()
if(WIN32 OR NOT HAIRPIN_BARE)
  list(REMOVE_ITEM foreign_folders ${system})
endif()
list(JOIN foreign_folders | foreign_folders)

# The browser has the libraries that read files and that encrypt, so it takes these native sources after all.
set(browser_sources "^(formats/(.*/)?native/(posix/)?[^/]*|platform/native/sound_decoder.cpp)$")
string(APPEND browser_sources "|^app/places/native/|^net/native/")
set(not_browser_sources "^(formats|net)/bare/|^app/places/native/background_job")

# Makes the folder src/<name> a library. USES names the layers that it may include, which
# tools/check-layers enforces; LINKS names the libraries that it links privately.
#
# Folders named native, sdl and cli need those libraries. Where there are none, those named bare
# take their place. Those named after a system are for that system alone.
function(hairpin_layer name)
  cmake_parse_arguments(layer "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
    ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  set(all ${sources})
  list(FILTER sources EXCLUDE REGEX "/(${foreign_folders})/|/main\\.cpp$")
  if(EMSCRIPTEN)
    list(FILTER all INCLUDE REGEX ${browser_sources})
    list(APPEND sources ${all})
    list(FILTER sources EXCLUDE REGEX ${not_browser_sources})
  endif()
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${layer_USES})
  foreach(library IN LISTS layer_LINKS)
    if(TARGET lib::${library} OR NOT HAIRPIN_BARE)
      target_link_libraries(${name} PRIVATE lib::${library})
    endif()
  endforeach()
  # The macros of windows.h must not reach the other files of a unity build.
  if(WIN32)
    list(FILTER sources INCLUDE REGEX "/windows/|/enet_network|/curl_|/web_server|/request_headers|/command_line")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endfunction()
