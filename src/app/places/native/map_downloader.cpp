#include "app/places/native/map_downloader.h"

#include <cmath>
#include <cstdio>
#include <utility>

#include "core/error.h"
#include "core/hash.h"
#include "core/text.h"
#include "formats/number_text.h"

namespace hairpin::app {
namespace {

constexpr int overpass_timeout_s = 120;

/// Relations are chosen by value, because a sea or a mountain range is one too, and is enormous.
constexpr std::string_view overpass_statements =
    "(node[place];way[highway];way[building];way[barrier];way[waterway];way[natural];way[landuse];"
    "relation[type=multipolygon][building];relation[type=multipolygon][landuse];"
    "relation[type=multipolygon][natural~\"^(wood|water|wetland|scrub|heath|grassland|fell|scree|"
    "bare_rock|glacier|sand|beach)$\"];);out body qt;>;out skel qt;";

/// An area in whole hundredths of a degree, so that a query does not give away a route's ends.
struct QueryBox {
  int south = 0, west = 0, north = 0, east = 0;

  [[nodiscard]] static QueryBox around(formats::GeoBox area) {
    const auto down = [](double degrees) { return static_cast<int>(std::floor(100 * degrees)); };
    return {down(area.south_deg), down(area.west_deg), -down(-area.north_deg),
            -down(-area.east_deg)};
  }
  [[nodiscard]] bool contains(const QueryBox& other) const {
    return south <= other.south && west <= other.west && north >= other.north && east >= other.east;
  }
  [[nodiscard]] std::string query() const {
    return fmt::format("[out:xml][timeout:{}][bbox:{:.2f},{:.2f},{:.2f},{:.2f}];{}",
                       overpass_timeout_s, south / 100.0, west / 100.0, north / 100.0, east / 100.0,
                       overpass_statements);
  }
};

/// A query that runs out of time or memory still has status 200, and its data ends in a remark.
std::string_view overpass_error_in(std::string_view body) {
  constexpr std::string_view tag = "<remark>";
  constexpr std::size_t max_length = 160;
  for (std::size_t at = body.find(tag); at != std::string_view::npos; at = body.find(tag, at + 1)) {
    const std::string_view rest = body.substr(at + tag.size());
    const std::string_view remark = formats::trimmed(rest.substr(0, rest.find('<')), " \t\r\n.");
    if (remark.find("error") != std::string_view::npos)
      return first_code_points(remark, max_length);
  }
  return {};
}

}  // namespace

MapDownloader::MapDownloader(platform::HttpClient& client, const DownloadCache& cache,
                             std::string url)
    : service_(client, std::move(url), std::chrono::seconds(15)), cache_(cache) {}

std::string MapDownloader::key_prefix() const {
  return fmt::format("map-{:016x}_", hash_text(service_.url() + std::string(overpass_statements)));
}

formats::OsmMap MapDownloader::decode(std::string_view bytes, formats::GeoBox area) const {
  formats::OsmMap map = formats::read_osm(bytes, service_.host(), area);
  // The answer is complete for the area, however little is mapped there.
  map.bounds = area;
  return map;
}

std::optional<formats::OsmMap> MapDownloader::from_cache(formats::GeoBox area) const {
  constexpr std::chrono::days max_age{30};
  const std::string prefix = key_prefix();
  for (const std::string& key : cache_.keys(max_age)) {
    QueryBox box;
    if (!key.starts_with(prefix) ||
        std::sscanf(key.c_str() + prefix.size(), "%6d_%6d_%6d_%6d", &box.south, &box.west,
                    &box.north, &box.east) != 4 ||
        !box.contains(QueryBox::around(area)))
      continue;
    try {
      return decode(cache_.read(key).value_or(""), area);
    } catch (const Error&) {
      cache_.remove(key);
    }
  }
  return std::nullopt;
}

formats::OsmMap MapDownloader::download(formats::GeoBox area, const ProgressSink& progress) {
  constexpr double max_span_m = 60'000;
  if (std::optional<formats::OsmMap> cached = from_cache(area)) return std::move(*cached);
  const formats::GeoPoint middle = area.middle();
  const formats::GeoBox largest = formats::GeoBox::around({&middle, 1}).grown(max_span_m / 2);
  if (!largest.contains({area.north_deg, area.east_deg}))
    throw Error("{}: an area more than {:g} km across is too large to ask for", service_.host(),
                max_span_m / 1000);

  const QueryBox box = QueryBox::around(area);
  const platform::HttpResponse response =
      service_.send({.url = service_.url(),
                     .field_name = "data",
                     .field_value = box.query(),
                     .max_bytes = 200 << 20,
                     .timeout = std::chrono::seconds(overpass_timeout_s) + std::chrono::minutes(3),
                     .on_progress =
                         [&](std::size_t bytes) {
                           progress({ui::ImportProgress::Step::map, service_.host(), bytes});
                         }},
                    progress);
  if (response.status != 200)
    throw Error("{}: it answered with status {}", service_.host(), response.status);
  if (const std::string_view error = overpass_error_in(response.body); !error.empty())
    throw Error("{}: it reported \"{}\"", service_.host(), error);
  formats::OsmMap map = decode(response.body, area);
  cache_.write(fmt::format("{}{}_{}_{}_{}", key_prefix(), box.south, box.west, box.north, box.east),
               response.body);
  cache_.evict();
  return map;
}

}  // namespace hairpin::app
