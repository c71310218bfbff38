#include "import/places/gps_track.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "core/math/angle.h"
#include "core/math/to_fixed.h"
#include "formats/geo.h"

namespace hairpin::importer {

glm::dvec2 offset_m(const formats::TrackPoint& origin, const formats::TrackPoint& point) {
  const double east_scale =
      static_cast<double>(fine_cos(Angle::from_degrees(to_fixed(origin.latitude_deg)))) /
      (1 << fine_bits);
  return glm::dvec2(std::remainder(point.longitude_deg - origin.longitude_deg, 360.0) * east_scale,
                    origin.latitude_deg - point.latitude_deg) *
         formats::metres_per_degree;
}

double gap_m(const formats::TrackPoint& from, const formats::TrackPoint& to) {
  return glm::length(offset_m(from, to));
}

double turn_cosine(const formats::TrackPoint& from, const formats::TrackPoint& corner,
                   const formats::TrackPoint& to) {
  const glm::dvec2 back = offset_m(corner, from);
  const glm::dvec2 on = offset_m(corner, to);
  const double lengths = glm::length(back) * glm::length(on);
  return lengths > 0 ? -glm::dot(back, on) / lengths : -1;
}

std::optional<double> speed_m_per_s(const formats::TrackPoint& from,
                                    const formats::TrackPoint& to) {
  // Times are often whole seconds, even where points come faster.
  if (!from.time_s || !to.time_s) return std::nullopt;
  return gap_m(from, to) / std::max(std::abs(*to.time_s - *from.time_s), 1.0);
}

Sampling::Sampling(std::span<const formats::TrackPoint> points, std::size_t index) {
  constexpr std::size_t window = 10;
  constexpr double max_even_spread = 1.5;
  const std::size_t first = index - std::min(index, window);
  const std::size_t last = std::min(index + window, points.size() - 1);
  std::vector<double> gaps_m;
  std::vector<double> speeds;
  for (std::size_t at = first; at < last; ++at) {
    gaps_m.push_back(gap_m(points[at], points[at + 1]));
    if (const auto speed = speed_m_per_s(points[at], points[at + 1])) speeds.push_back(*speed);
  }
  if (gaps_m.empty()) return;
  std::ranges::sort(gaps_m);
  std::ranges::sort(speeds);
  const std::size_t count = gaps_m.size();
  median_gap_m = gaps_m[count / 2];
  is_even = count >= window && gaps_m[count * 4 / 5] < max_even_spread * gaps_m[count / 5];
  // Some programs give every point the same time, which yields no speed.
  if (speeds.size() == count && points[first].time_s != points[last].time_s)
    median_speed_m_per_s = speeds[count / 2];
}

}  // namespace hairpin::importer
