#include "app/places/native/relief_map.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <utility>

namespace hairpin::app {
namespace {

constexpr int relief_columns = 720;
constexpr int relief_rows = static_cast<int>(relief_columns / ui::RoutePreview::map_aspect);

/// One height for each pixel of the map. A void is NaN.
struct ReliefHeights {
  std::vector<float> heights_m;
  float low_m = std::numeric_limits<float>::max(), high_m = std::numeric_limits<float>::lowest();

  void add(std::optional<double> height_m) {
    heights_m.push_back(height_m.value_or(std::numeric_limits<double>::quiet_NaN()));
    if (!height_m) return;
    low_m = std::min(low_m, std::max(heights_m.back(), 0.0F));
    high_m = std::max(high_m, std::max(heights_m.back(), 0.0F));
  }
  [[nodiscard]] float at(int x, int y) const {
    return heights_m[std::clamp(y, 0, relief_rows - 1) * relief_columns +
                     std::clamp(x, 0, relief_columns - 1)];
  }
  /// Returns the rise in metres for each pixel east and south.
  [[nodiscard]] glm::vec2 gradient_at(int x, int y) const {
    const glm::vec2 rise(at(x + 1, y) - at(x - 1, y), at(x, y + 1) - at(x, y - 1));
    return std::isnan(rise.x + rise.y) ? glm::vec2() : rise / 2.0F;
  }
  /// Applies a separable box filter, which hides the facets of coarse data and the tiles' seams.
  void blur(int radius) {
    for (const glm::ivec2 axis : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
      std::vector<float> blurred_m = heights_m;
      for (int index = 0; index < relief_rows * relief_columns; ++index) {
        float sum_m = 0;
        for (int step = -radius; step <= radius; ++step)
          sum_m +=
              at(index % relief_columns + step * axis.x, index / relief_columns + step * axis.y);
        if (!std::isnan(sum_m)) blurred_m[index] = sum_m / (2 * radius + 1);
      }
      heights_m = std::move(blurred_m);
    }
  }
};

/// Returns how much of a pixel is covered by a contour line.
float contour_cover(float height_m, float rise_m, float interval_m) {
  // Level land would be covered whole, and a cliff by lines that merge.
  if (rise_m < interval_m / 500 || rise_m > interval_m / 3) return 0;
  return std::max(1 - std::abs(std::remainder(height_m, interval_m)) / rise_m, 0.0F);
}

/// `fraction` runs from the valleys to the summits.
glm::vec3 hypsometric_tint(float fraction) {
  constexpr std::array<glm::vec3, 5> tints{
      {{84, 128, 92}, {124, 152, 100}, {176, 172, 122}, {176, 154, 128}, {228, 224, 220}}};
  const float place = std::clamp(fraction, 0.0F, 1.0F) * (tints.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), tints.size() - 2);
  return glm::mix(tints[below], tints[below + 1], place - below);
}

gfx::Image hill_shaded(const ReliefHeights& land, float pixel_m) {
  constexpr Rgba no_data{34, 44, 62}, sea{70, 108, 148};
  constexpr glm::vec3 shade_tint{0.30F, 0.36F, 0.50F};
  // By convention the light comes from the north-west, or valleys would be taken for ridges.
  const glm::vec3 light = glm::normalize(glm::vec3(-1, -1, 1.4F));
  const float range_m = std::max(land.high_m - land.low_m, 1.0F);
  // Gentle land is exaggerated, so that its shape shows.
  const float exaggeration = std::clamp(0.12F * pixel_m * relief_columns / range_m, 1.0F, 6.0F);
  const float tint_range_m = std::max(range_m, 600.0F);

  const float interval_m = range_m > 2000 ? 200 : range_m > 800 ? 100 : range_m > 300 ? 50 : 20;

  gfx::Image image = gfx::Image::filled(relief_columns, relief_rows, no_data);
  for (int y = 0; y < relief_rows; ++y) {
    for (int x = 0; x < relief_columns; ++x) {
      const float height_m = land.at(x, y);
      if (std::isnan(height_m)) continue;
      const glm::vec2 gradient = land.gradient_at(x, y);
      const glm::vec3 normal = glm::normalize(glm::vec3(-gradient * exaggeration, pixel_m));
      const float lit = std::max(glm::dot(normal, light), 0.0F) / light.z;
      const float contour = contour_cover(height_m, glm::length(gradient), interval_m);
      const glm::u8vec3 colour(glm::min(hypsometric_tint((height_m - land.low_m) / tint_range_m) *
                                            glm::mix(shade_tint, glm::vec3(0.9F), lit) *
                                            (1 - 0.22F * contour),
                                        255.0F));
      image.at(x, y) = height_m <= 0 ? sea : Rgba{colour.r, colour.g, colour.b};
    }
  }
  return image;
}

/// Returns `count` evenly spaced points of a line, whose z is not part of its length.
std::vector<glm::dvec3> evenly_spaced(const std::vector<glm::dvec3>& line, int count) {
  std::vector<double> along{0};
  for (std::size_t index = 1; index < line.size(); ++index)
    along.push_back(along.back() + glm::length(glm::dvec2(line[index] - line[index - 1])));
  std::vector<glm::dvec3> points;
  std::size_t next = 1;
  for (int index = 0; index < count; ++index) {
    const double wanted = along.back() * index / (count - 1);
    while (next + 1 < line.size() && along[next] < wanted) ++next;
    const double gap = along[next] - along[next - 1];
    points.push_back(
        glm::mix(line[next - 1], line[next], gap > 0 ? (wanted - along[next - 1]) / gap : 0));
  }
  return points;
}

}  // namespace

ReliefMap::ReliefMap(const importer::GeoRoute& route) {
  constexpr double aspect = ui::RoutePreview::map_aspect, margin = 1.25, min_width_m = 3000;
  constexpr int point_count = 2000;
  const formats::GeoBox road = formats::GeoBox::around(route.points);
  const formats::GeoPoint middle = road.middle();
  const glm::dvec2 degree_m =
      glm::dvec2(std::max(std::cos(glm::radians(middle.latitude_deg)), 0.01), 1) *
      formats::metres_per_degree;
  const glm::dvec2 road_m =
      glm::dvec2(road.east_deg - road.west_deg, road.north_deg - road.south_deg) * degree_m;
  plain_.length_m = route.length_m();
  plain_.map_width_m = std::max(margin * std::max(road_m.x, road_m.y * aspect), min_width_m);
  const glm::dvec2 map_m = glm::dvec2(1, 1 / aspect) * plain_.map_width_m;
  const glm::dvec2 half_deg = map_m / degree_m / 2.0;
  area_ = {middle.latitude_deg - half_deg.y, middle.longitude_deg - half_deg.x,
           middle.latitude_deg + half_deg.y, middle.longitude_deg + half_deg.x};

  std::vector<glm::dvec3> line;
  line.reserve(route.points.size());
  for (const formats::GeoPoint point : route.points)
    line.emplace_back(
        glm::dvec2(point.longitude_deg - area_.west_deg, area_.north_deg - point.latitude_deg) *
            degree_m,
        route.heights_m.empty() ? 0 : route.heights_m[line.size()]);
  for (const glm::dvec3& point : evenly_spaced(line, point_count)) {
    plain_.points.emplace_back(glm::dvec2(point) / map_m);
    if (!route.heights_m.empty()) plain_.heights_m.push_back(point.z);
  }
}

double ReliefMap::pixel_m() const { return plain_.map_width_m / relief_columns; }

formats::GeoPoint ReliefMap::place_at(glm::dvec2 fraction) const {
  return {std::lerp(area_.north_deg, area_.south_deg, fraction.y),
          std::lerp(area_.west_deg, area_.east_deg, fraction.x)};
}

ui::RoutePreview ReliefMap::shaded(const importer::ElevationModel& elevation) const {
  ui::RoutePreview preview = plain_;
  if (elevation.rasters().empty()) return preview;
  ReliefHeights land;
  for (int y = 0; y < relief_rows; ++y) {
    for (int x = 0; x < relief_columns; ++x)
      land.add(
          elevation.height_at(place_at({(x + 0.5) / relief_columns, (y + 0.5) / relief_rows})));
  }
  if (land.low_m > land.high_m) return preview;
  const double sample_pixels = elevation.rasters().front().spacing_m() / pixel_m();
  land.blur(static_cast<int>(std::clamp(sample_pixels / 2, 1.0, 12.0)));
  preview.relief = {.texture = std::make_shared<gfx::Image>(hill_shaded(land, pixel_m())),
                    .shading = gfx::Shading::unlit,
                    .blend = gfx::Blend::alpha,
                    .two_sided = true};

  std::vector<float> heights_m;
  for (const glm::vec2 point : preview.points) {
    if (const auto height_m = elevation.height_at(place_at(point))) heights_m.push_back(*height_m);
  }
  if (heights_m.size() == preview.points.size()) preview.heights_m = std::move(heights_m);
  for (const formats::ElevationRaster& raster : elevation.rasters()) {
    if (!raster.credit.empty() && raster.bounds.overlaps(area_) &&
        std::ranges::count(preview.credits, raster.credit) == 0)
      preview.credits.push_back(raster.credit);
  }
  return preview;
}

}  // namespace hairpin::app
