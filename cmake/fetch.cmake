include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/libraries/pins.cmake)
set(HAIRPIN_DOWNLOADS ${PROJECT_SOURCE_DIR}/build/downloads CACHE PATH
  "Where source archives are kept. Fill it beforehand to build offline")

# Downloads, checks and unpacks a pinned archive, and sets `source` to its folder.
function(hairpin_fetch name)
  set(pin ${pin_${name}})
  list(POP_FRONT pin path sha256 sha1 licence)
  cmake_path(GET path FILENAME archive)
  string(REGEX MATCH "deb$" is_package ${archive})
  set(unpacking DOWNLOAD_EXTRACT_TIMESTAMP OFF)
  if(is_package)
    set(unpacking DOWNLOAD_NO_EXTRACT ON)
  endif()
  # A SOURCE_SUBDIR that does not exist keeps FetchContent from running the library's own build.
  FetchContent_Declare(${name} URL_HASH SHA256=${sha256} SOURCE_SUBDIR none ${unpacking}
    URL http://deb.debian.org/debian/pool/main/${path} https://snapshot.debian.org/file/${sha1}
    DOWNLOAD_DIR ${HAIRPIN_DOWNLOADS} DOWNLOAD_NAME ${archive})
  FetchContent_MakeAvailable(${name})
  set(source ${${name}_SOURCE_DIR})
  if(is_package AND NOT EXISTS ${source}/usr)
    file(ARCHIVE_EXTRACT INPUT ${HAIRPIN_DOWNLOADS}/${archive} DESTINATION ${source})
    file(ARCHIVE_EXTRACT INPUT ${source}/data.tar.xz DESTINATION ${source})
  endif()
  if(licence)
    file(READ ${source}/${licence} text)
    file(APPEND ${copyright} "\n\n==== ${name}, from Debian's ${archive} ====\n\n${text}")
  endif()
  set(source ${source} PARENT_SCOPE)
endfunction()
