#include "import/places/real_place.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "core/error.h"
#include "core/io/serialise.h"
#include "core/math/noise.h"
#include "import/places/climate.h"
#include "import/places/height_rasters.h"
#include "import/places/land_cover.h"
#include "import/places/map_matching.h"
#include "import/places/mapped_layout.h"
#include "import/places/mapped_shapes.h"
#include "import/places/road_profile.h"
#include "import/places/sea.h"
#include "import/places/track_choice.h"
#include "import/user_files/place_keys.h"
#include "import/user_files/stage_file.h"
#include "procgen/roads/road_style.h"

namespace hairpin::importer {
namespace {

constexpr const char* map_credit =
    "Map data © OpenStreetMap contributors, under the Open Database License (ODbL 1.0)";

Fixed tenths(double metres) { return to_fixed(std::round(metres * 10) / 10); }

/// Throws an Error for data that is all for another area, and tells of any that falls short.
void check_coverage(const GeoRoute& route, const PlaceData& data,
                    std::vector<std::string>& notices) {
  const auto report = [&](const std::string& file, const char* what, const formats::GeoBox& bounds,
                          auto covers) {
    const std::size_t covered = std::ranges::count_if(route.points, covers);
    if (covered == 0)
      throw Error("{}: it is {} of another area: it is centred on {}, and the route starts at {}",
                  file, what, formats::place_text(bounds.middle()),
                  formats::place_text(route.points.front()));
    if (covered < route.points.size())
      notices.push_back(fmt::format("{}: it covers {}% of the route; the rest is invented", file,
                                    100 * covered / route.points.size()));
  };
  if (!data.elevation.rasters().empty()) {
    const formats::ElevationRaster& finest = data.elevation.rasters().front();
    report(finest.file_name, "the elevation", finest.bounds,
           [&](formats::GeoPoint point) { return data.elevation.height_at(point).has_value(); });
  }
  if (data.map) {
    const formats::GeoBox area = data.map->bounds.grown(near_margin_m);
    report(data.map->file_name, "a map", data.map->bounds,
           [&](formats::GeoPoint point) { return area.contains(point); });
  }
}

/// Converts a route and what is known of its land, one layer after another.
class PlaceImporter {
 public:
  PlaceImporter(const GeoRoute& route, const PlaceData& data)
      : route_(route),
        data_(data),
        plane_(formats::GeoBox::around(route.points).middle()),
        network_(data.map ? RoadNetwork(*data.map, plane_, longest_stage_m) : RoadNetwork()) {}

  ImportedPlace convert(const PlaceOverrides& overrides) {
    ImportedPlace place{.notices = route_.notices};
    check_coverage(route_, data_, place.notices);
    const RecordedLine line = trace_line(place.notices);
    const std::optional<content::RoadPlan> plan = plan_line(line.points, {});
    if (!plan) throw Error("that is less than 100 m of road");

    const double known =
        sample_heights(geography_, data_.elevation, plane_, plan->route, line.seed);
    if (known > 0 && known < 0.5)
      place.notices.push_back(
          fmt::format("the elevation covers {:.0f}% of the land within 15 km; the rest is invented",
                      100 * known));
    const Climate climate = settle_climate(plan->route);
    cover_land(plan->route, line.seed);
    add_credits();

    StageFileHead head{overrides.country_or(climate.country), overrides.width_m, overrides.surface,
                       "", true};
    if (head.country == climate.country) head.scenery = climate.scenery;
    // Snow covers whatever the map says, and without a map the chosen country has its usual road.
    if (!head.surface && overrides.country && (head.country.is_snowbound() || !data_.map))
      head.surface = procgen::road_style(head.country).surfaces.front();
    place.stage_file = stage_file_of(line, head) +
                       place_keys_of(layout_on_map(plan->route, network_, geography_), geography_);
    return place;
  }

 private:
  /// Returns the route's own heights for the snapped line, or else invented ones.
  [[nodiscard]] std::vector<double> recorded_heights(const Polyline& line,
                                                     const std::vector<double>& at_m) const {
    constexpr double invented_mean_m = 100, invented_swell_m = 14;
    const std::vector<double> recorded_m = distances_along(plane_.project(route_.points));
    std::vector<double> heights_m;
    for (std::size_t index = 0; index < line.size(); ++index) {
      if (route_.heights_m.empty()) {
        heights_m.emplace_back(invented_mean_m +
                               invented_swell_m *
                                   to_double(fractal_noise(0, from_plane(line[index]), 500_fx, 2)));
        continue;
      }
      const double along_m = at_m[index] / at_m.back() * recorded_m.back();
      const std::size_t next =
          std::upper_bound(recorded_m.begin() + 1, recorded_m.end() - 1, along_m) -
          recorded_m.begin();
      heights_m.emplace_back(std::lerp(route_.heights_m[next - 1], route_.heights_m[next],
                                       (along_m - recorded_m[next - 1]) /
                                           std::max(recorded_m[next] - recorded_m[next - 1], 1.0)));
    }
    return heights_m;
  }

  /// Returns the ground's height under each point, except on bridges and in tunnels. Where there is
  /// no elevation, the recorded heights carry on from it.
  [[nodiscard]] std::vector<std::optional<double>> ground_heights(
      const Polyline& line, const std::vector<double>& at_m) const {
    const std::vector<std::optional<MappedRoad>> roads = roads_under(line, network_);
    const std::vector<double> recorded_m = recorded_heights(line, at_m);
    const auto error_at = [&](std::size_t index) -> std::optional<double> {
      const std::optional<double> ground_m =
          data_.elevation.height_at(plane_.unproject(line[index]));
      if (!ground_m) return std::nullopt;
      return (sea_ == Sea::by_road ? std::max(*ground_m, 0.0) : *ground_m) - recorded_m[index];
    };
    std::optional<double> error_m;
    for (std::size_t index = 0; index < line.size() && !error_m; ++index) error_m = error_at(index);
    std::vector<std::optional<double>> heights_m(line.size());
    for (std::size_t index = 0; index < line.size(); ++index) {
      error_m = error_at(index).value_or(error_m.value_or(0));
      const MappedRoad road = roads[index].value_or(MappedRoad());
      const bool is_end = index == 0 || index + 1 == line.size();
      if (is_end || (!road.bridge && !road.tunnel)) heights_m[index] = recorded_m[index] + *error_m;
    }
    return heights_m;
  }

  RecordedLine trace_line(std::vector<std::string>& notices) const {
    constexpr double sample_spacing_m = 20, above_sea_m = 2.5, max_offset_m = 15'000;
    constexpr double deep_m = 100;
    const Polyline line =
        subdivided(snapped_to_roads(plane_.project(route_.points), network_), sample_spacing_m);
    const std::vector<double> at_m = distances_along(line);
    if (at_m.back() < min_road_m) throw Error("that is less than 100 m of road");
    if (at_m.back() > longest_stage_m + min_road_m)
      notices.push_back(fmt::format(
          "along the map's roads it is {:.1f} km; the stage is the first 30", at_m.back() / 1000));
    const std::vector<double> heights_m = road_profile(at_m, ground_heights(line, at_m));

    RecordedLine traced{.name = route_.name};
    const double lowest_m = sea_ == Sea::by_road ? above_sea_m : content::Geography::lowest_m;
    double depth_m = 0;
    for (std::size_t index = 0; index < line.size() && at_m[index] <= longest_stage_m; ++index) {
      const glm::dvec2 place = glm::clamp(line[index], -max_offset_m, max_offset_m);
      const double height_m =
          std::clamp<double>(heights_m[index], lowest_m, content::Geography::highest_m);
      depth_m =
          std::max(depth_m, data_.elevation.height_at(plane_.unproject(place)).value_or(height_m) -
                                height_m);
      // The file holds tenths of a metre, and the layout must be measured on the same road.
      const Vec3 point{tenths(place.x), tenths(height_m), tenths(place.y)};
      if (traced.points.empty() || flat(point) != flat(traced.points.back()))
        traced.points.push_back(point);
    }
    if (depth_m > deep_m)
      notices.push_back(
          fmt::format("a tunnel or a gorge puts the road up to {:.0f} m below the ground, which is "
                      "cut away above it",
                      depth_m));
    traced.seed = hash_of(traced.points);
    return traced;
  }

  Climate settle_climate(const content::Route& route) {
    double sum_m = 0;
    for (const content::RoutePoint& point : route.points) sum_m += to_double(point.position.y);
    const auto [valley, summit] = std::ranges::minmax(geography_.far_heights.values);
    Climate climate(plane_.origin().latitude_deg, sum_m / static_cast<double>(route.points.size()),
                    to_double(content::Geography::metres_of(valley)),
                    to_double(content::Geography::metres_of(summit)));
    geography_.latitude_deg = static_cast<int>(std::lround(plane_.origin().latitude_deg));
    geography_.tree_line_m = climate.tree_line_m;
    geography_.snow_line_m = climate.snow_line_m;
    return climate;
  }

  void cover_land(const content::Route& route, std::uint64_t seed) {
    constexpr int cover_spacing_m = 15;
    geography_.cover =
        raster_round(route, near_margin_m, cover_spacing_m, content::LandCover::unmapped);
    if (data_.map) paint_cover(geography_, *data_.map, plane_, route);
    if (sea_ != Sea::none) flood_sea(geography_, sea_ == Sea::by_road);
    if (!data_.map) return;
    clear_blanks_if_well_mapped(geography_, *data_.map, plane_);
    add_mapped_shapes(geography_, *data_.map, plane_, route, seed);
  }

  void add_credits() {
    std::vector<std::string>& credits = geography_.credits;
    if (data_.map) credits.emplace_back(map_credit);
    const formats::GeoBox area = route_.horizon_area();
    for (const formats::ElevationRaster& raster : data_.elevation.rasters()) {
      if (!raster.credit.empty() && raster.bounds.overlaps(area) &&
          std::ranges::count(credits, raster.credit) == 0 &&
          credits.size() < content::Geography::max_credits)
        credits.push_back(raster.credit);
    }
  }

  const GeoRoute& route_;
  const PlaceData& data_;
  LocalPlane plane_;
  RoadNetwork network_;
  content::Geography geography_;
  Sea sea_ = find_sea(route_, data_);
};

}  // namespace

content::Country PlaceOverrides::country_or(content::Country usual) const {
  if (country) return *country;
  using enum content::Surface;
  if (surface != snow && surface != loose_snow && surface != ice) return usual;
  return *std::ranges::find_if(content::Country::rallies(), &content::Country::is_snowbound);
}

ImportedPlace import_place(const GeoRoute& route, const PlaceData& data,
                           const PlaceOverrides& overrides) {
  if (route.length_m() > longest_stage_m + 1)
    throw Error("the road is {:.1f} km long and a stage may be 30; choose a part of it",
                route.length_m() / 1000);
  const formats::GeoBox box = formats::GeoBox::around(route.points);
  if (box.east_deg - box.west_deg > 180)
    throw Error("a road in real land cannot cross the 180th meridian");
  return PlaceImporter(route, data).convert(overrides);
}

}  // namespace hairpin::importer
