# The layers, lowest first. docs/internals/architecture.md says what each is for.
hairpin_layer(core LINKS toml)
hairpin_layer(gfx USES core LINKS stb)
hairpin_layer(content USES gfx)
hairpin_layer(formats USES gfx
  LINKS draco iconv json meshoptimizer minizip osmium pugixml sodium squish stb tiff webp zlib)
hairpin_layer(procgen USES content)
hairpin_layer(import USES procgen formats)
hairpin_layer(sim USES content)
hairpin_layer(ai USES sim)
hairpin_layer(view USES content)
hairpin_layer(game USES ai view)
hairpin_layer(net USES game LINKS sodium)
hairpin_layer(club USES net LINKS json sqlite utf8proc zlib)
hairpin_layer(scene USES view)
hairpin_layer(render USES gfx LINKS gles)
hairpin_layer(audio USES view LINKS speexdsp)
hairpin_layer(input USES sim)
hairpin_layer(export USES view LINKS stb tinygltf)
hairpin_layer(ui USES club input)
hairpin_layer(editor USES ui import)
hairpin_layer(platform USES net input LINKS curl enet ffmpeg fontconfig sdl2 sndfile websockets wslay)
hairpin_layer(app USES editor scene audio render export platform LINKS cli11 json)

# The simulation is many small sums, which -O2, or compiling each layer apart, leaves as calls.
set(hot_layers core gfx content sim ai)
foreach(layer IN LISTS hot_layers)
  target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT HAIRPIN_BARE AND NOT WIN32)
    set_target_properties(${layer} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
    target_link_options(${layer} INTERFACE $<$<CONFIG:Release>:-flto=auto>)
    set(lto_layers ${hot_layers} PARENT_SCOPE)
  endif()
endforeach()
# These are the slowest to compile, and take almost none of a frame's time.
foreach(layer ui editor app)
  target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
endforeach()

# A package has a size budget, and these layers take almost none of a frame's time.
if(HAIRPIN_FETCH)
  foreach(layer formats import game net club input export ui editor platform app)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-Os>
      "$<$<PLATFORM_ID:Linux>:-ffunction-sections;-fdata-sections>")
  endforeach()
endif()

# libosmium includes windows.h, and compares an empty name in a damaged file through a null pointer.
set_source_files_properties(formats/osm/native/osm_elements.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<BOOL:${HAIRPIN_SANITIZE}>:-fno-sanitize=nonnull-attribute>)

# With the sanitizers, optimising these would take longer than it saves in the tests.
foreach(layer import game net club render input export platform)
  target_compile_options(${layer} PRIVATE $<$<CONFIG:Debug>:-O0>)
endforeach()

if(NOT HAIRPIN_BARE)
  target_link_libraries(core PUBLIC lib::fmt lib::glm)
endif()
if(EMSCRIPTEN)
  target_link_libraries(platform PRIVATE lib::ogg lib::opus)
endif()
if(WIN32)
  target_link_libraries(platform PRIVATE iphlpapi)
  # core/windows/utf8_paths.cpp explains this.
  set(do_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  set_property(SOURCE core/windows/utf8_paths.cpp PROPERTY COMPILE_DEFINITIONS HAIRPIN_DO_IN="${do_in}")
  target_link_options(core INTERFACE LINKER:--wrap=${do_in},--undefined=__wrap_${do_in})
endif()

set(assets fonts/text.otf ${text_font} fonts/display.otf ${display_font})
file(GLOB_RECURSE asset_names CONFIGURE_DEPENDS
  RELATIVE ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER asset_names EXCLUDE REGEX "^voices/(.*\\.ogg|NOTICE)$")
foreach(name IN LISTS asset_names)
  list(APPEND assets ${name} ${PROJECT_SOURCE_DIR}/assets/${name})
endforeach()
hairpin_embed(core all_assets ${assets})
if(NOT EMSCRIPTEN)
  hairpin_embed_voices(app)
endif()

target_compile_definitions(app PRIVATE HAIRPIN_VERSION="${PROJECT_VERSION}")

