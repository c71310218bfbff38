// In builds without system libraries, these stubs replace the readers that need one.
#include "core/error.h"
#include "formats/charset.h"
#include "formats/cmr2/media.h"
#include "formats/elevation/elevation_raster.h"
#include "formats/gltf/gltf_file.h"
#include "formats/gzip.h"
#include "formats/osm/osm_map.h"
#include "formats/picture.h"
#include "formats/routes/route_file.h"

namespace hairpin::formats {
namespace {

constexpr const char* installed_game_only = "only the installed game reads this kind of file";

}  // namespace

std::string to_utf8(std::string_view /*text*/, const std::string& charset) {
  throw Error("text in {}: {}", charset, installed_game_only);
}

std::string gunzip(std::string_view /*packed*/, const std::string& file_name) {
  throw Error("{}: {}", file_name, installed_game_only);
}

std::string deflate_raw(std::string_view /*bytes*/) {
  throw Error("only the installed game and the page can share a stage");
}

std::string inflate_raw(std::string_view /*packed*/, std::size_t /*max_bytes*/,
                        const std::string& file_name) {
  throw Error("{}: {}", file_name, installed_game_only);
}

RouteFile read_route_file(std::string_view /*bytes*/, const std::string& file_name) {
  throw Error("{}: {}; its `import` makes a stage file that works here", file_name,
              installed_game_only);
}

std::vector<ElevationRaster> read_elevation(std::string_view /*bytes*/,
                                            const std::string& file_name) {
  throw Error("{}: {}", file_name, installed_game_only);
}

OsmMap read_osm(std::string_view /*bytes*/, const std::string& file_name, GeoBox /*area*/) {
  throw Error("{}: {}", file_name, installed_game_only);
}

gfx::Assembly read_gltf(const std::string& name, const ReadBeside& /*beside*/) {
  throw Error("{}: {}", name, installed_game_only);
}

gfx::Image read_picture(std::string_view /*bytes*/, const std::string& file_name) {
  throw Error("{}: {}", file_name, installed_game_only);
}

gfx::Image cmr2::read_texture(const ByteReader& file) { file.fail(0, installed_game_only); }

}  // namespace hairpin::formats
