#pragma once

#include <fmt/format.h>

#include <string>

#include "export/encoders.h"
#include "support/mock_http_server.h"
#include "support/route_files.h"

// Synthetic elevation and maps, as files and as services that follow Tilezen's and Overpass's
// documentation.
namespace hairpin {

inline constexpr int mock_land_height_m = 1234;

/// Returns a tile of a level plateau. It has few pixels, so that it is quick to make and to read.
inline std::string mock_terrarium_tile() {
  constexpr int value = mock_land_height_m + 32'768;
  return exporter::encode_png(gfx::Image::filled(16, 16, {value / 256, value % 256, 0}));
}

/// Returns an SRTM tile that rises northwards by a metre in each row, which is 92.7 m.
inline std::string mock_hgt() {
  constexpr int side = 1201;
  std::string bytes;
  for (int row = 0; row < side; ++row) {
    std::string line = integer_bytes(2000 - row, 2, true);
    while (std::ssize(line) < 2 * side) line += line;
    bytes.append(line, 0, std::size_t{2} * side);
  }
  return bytes;
}

/// Returns a map of a road that runs north from a place for 0.01 degrees, with a house beside it.
inline std::string mock_osm(double latitude_deg, double longitude_deg) {
  std::string text = "<?xml version='1.0'?>\n<osm version='0.6' generator='Overpass API'>\n";
  text +=
      "<way id='1'><nd ref='1'/><nd ref='2'/><nd ref='3'/><tag k='highway' v='tertiary'/></way>\n"
      "<way id='2'><nd ref='4'/><nd ref='5'/><nd ref='6'/><nd ref='7'/><nd ref='4'/>"
      "<tag k='building' v='house'/></way>\n";
  int id = 0;
  for (const auto& [north, east] :
       {std::pair(0, 0), {50, 0}, {100, 0}, {50, -3}, {51, -3}, {51, -4}, {50, -4}})
    text += fmt::format("<node id='{}' lat='{:.4f}' lon='{:.4f}'/>\n", ++id,
                        latitude_deg + north / 1e4, longitude_deg + east / 1e4);
  return text + "</osm>\n";
}

/// Answers as both services do, for the roads of route_files.h.
inline MockHttpServer::Reply mock_land_reply(const MockHttpServer::Request& request) {
  static const std::string tile = mock_terrarium_tile();
  return {.body = request.path == "/interpreter" ? mock_osm(0, 30) : tile};
}

inline std::string settings_for_mock_land(const MockHttpServer& server) {
  return fmt::format(
      "version = 1\n[downloads]\nelevation_url = 'http://{0}/{{z}}/{{x}}/{{y}}.png'\n"
      "map_url = 'http://{0}/interpreter'\n",
      server.host);
}

}  // namespace hairpin
