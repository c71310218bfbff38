#include "import/places/height_rasters.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>

#include "core/jobs.h"
#include "core/math/noise.h"
#include "import/places/geo_route.h"

namespace hairpin::importer {
namespace {

/// An unknown height is NaN.
using HeightField = Raster<double>;
constexpr double unknown_m = std::numeric_limits<double>::quiet_NaN();

/// Fills the unknown values smoothly by the pull-push algorithm.
void fill_unknown(HeightField& field) {
  if (field.size() == 1) return;
  HeightField coarse{.columns = (field.columns + 1) / 2, .rows = (field.rows + 1) / 2};
  for (int node = 0; node < static_cast<int>(coarse.size()); ++node) {
    double sum = 0, count = 0;
    for (int corner = 0; corner < 4; ++corner) {
      const double value = field.at(2 * (node % coarse.columns) + corner % 2,
                                    2 * (node / coarse.columns) + corner / 2);
      if (std::isnan(value)) continue;
      sum += value;
      ++count;
    }
    coarse.values.push_back(count > 0 ? sum / count : unknown_m);
  }
  fill_unknown(coarse);
  for (int row = 0; row < field.rows; ++row) {
    for (int column = 0; column < field.columns; ++column) {
      if (!std::isnan(field.at(column, row))) continue;
      const auto along = [&](int line) {
        return std::lerp(coarse.at(column / 2, line),
                         coarse.at(column / 2 + 2 * (column % 2) - 1, line), 0.25);
      };
      field.at(column, row) = std::lerp(along(row / 2), along(row / 2 + 2 * (row % 2) - 1), 0.25);
    }
  }
}

/// A chamfer distance transform: returns each node's distance from a known height.
Raster<double> distances_from_known(const HeightField& field) {
  Raster<double> away_m = field.like(0.0);
  for (std::size_t node = 0; node < field.size(); ++node)
    away_m.values[node] = std::isnan(field.values[node]) ? 1e6 : 0;
  const double step_m = field.spacing_m, diagonal_m = step_m * std::numbers::sqrt2;
  for (int pass = 0; pass < 2; ++pass) {
    for (int row = 0; row < field.rows; ++row) {
      for (int column = 0; column < field.columns; ++column) {
        away_m.at(column, row) = std::min(
            {away_m.at(column, row), away_m.at(column - 1, row) + step_m,
             away_m.at(column, row - 1) + step_m, away_m.at(column - 1, row - 1) + diagonal_m,
             away_m.at(column + 1, row - 1) + diagonal_m});
      }
    }
    std::ranges::reverse(away_m.values);
  }
  return away_m;
}

double standard_deviation_m(const HeightField& field) {
  double count = 0, sum = 0, squares = 0;
  for (const double height_m : field.values) {
    if (std::isnan(height_m)) continue;
    ++count;
    sum += height_m;
    squares += height_m * height_m;
  }
  return std::sqrt(std::max(squares / count - sum * sum / (count * count), 0.0));
}

/// The invented hills are about as high as the known ones.
void invent_unknown(HeightField& field, std::uint64_t seed) {
  constexpr double min_relief_m = 50;
  const double relief_m = std::max(standard_deviation_m(field), min_relief_m);
  const Raster<double> away_m = distances_from_known(field);
  fill_unknown(field);
  field.for_each_in(field.bounds(), [&](int column, int row) {
    const double from_known_m = away_m.at(column, row);
    if (from_known_m == 0) return;
    const Vec2 point = field.position(column, row);
    const double hills = to_double(fractal_noise(seed + 1, point, 800_fx, 2));
    const double ridges = 0.6 - 2 * std::abs(to_double(fractal_noise(seed + 2, point, 4200_fx, 3)));
    // No tile is published for open sea, so nothing grows out of sea level.
    const double inland = glm::smoothstep(1.0, 60.0, field.at(column, row));
    field.at(column, row) += inland * relief_m *
                             (0.5 * hills * glm::smoothstep(0.0, 500.0, from_known_m) +
                              1.5 * ridges * glm::smoothstep(0.0, 3000.0, from_known_m));
  });
}

void sample_field(HeightField& field, const ElevationModel& elevation, const LocalPlane& plane) {
  parallel_for(field.rows, 16, [&](int row) {
    for (int column = 0; column < field.columns; ++column) {
      field.at(column, row) =
          elevation.height_at(plane.unproject(to_plane(field.position(column, row))))
              .value_or(unknown_m);
    }
  });
}

void pin_to_road(HeightField& field, const content::Route& route) {
  for (const content::RoutePoint& point : route.points) {
    const Vec2 place = field.place_of(flat(point.position));
    double& height_m = field.at(place.x.round(), place.z.round());
    if (std::isnan(height_m)) height_m = to_double(point.position.y);
  }
}

content::Geography::Heights quantised(const HeightField& field) {
  using content::Geography;
  Geography::Heights heights = field.like(std::int16_t());
  std::ranges::transform(field.values, heights.values.begin(), [](double height_m) {
    return static_cast<std::int16_t>(
        std::lround(std::clamp<double>(height_m, Geography::lowest_m, Geography::highest_m) /
                    to_double(Geography::height_step_m)));
  });
  return heights;
}

}  // namespace

double sample_heights(content::Geography& geography, const ElevationModel& elevation,
                      const LocalPlane& plane, const content::Route& route, std::uint64_t seed) {
  constexpr int fine_spacing_m = 30, coarse_spacing_m = 180;
  HeightField coarse =
      raster_round(route, content::Geography::horizon_m, coarse_spacing_m, unknown_m);
  sample_field(coarse, elevation, plane);
  const double known = static_cast<double>(
      std::ranges::count_if(coarse.values, [](double height_m) { return !std::isnan(height_m); }));
  pin_to_road(coarse, route);
  invent_unknown(coarse, seed);
  geography.far_heights = quantised(coarse);

  // The fine field's gaps follow the coarse field, so it is their difference that is filled.
  HeightField fine = raster_round(route, near_margin_m, fine_spacing_m, unknown_m);
  sample_field(fine, elevation, plane);
  pin_to_road(fine, route);
  const auto add_coarse = [&](int sign) {
    fine.for_each_in(fine.bounds(), [&](int column, int row) {
      fine.at(column, row) +=
          sign * to_double(geography.far_heights.smooth(fine.position(column, row),
                                                        content::Geography::metres_of));
    });
  };
  add_coarse(-1);
  fill_unknown(fine);
  add_coarse(1);
  geography.near_heights = quantised(fine);
  return known / static_cast<double>(coarse.size());
}

}  // namespace hairpin::importer
