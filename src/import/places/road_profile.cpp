#include "import/places/road_profile.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace hairpin::importer {
namespace {

std::vector<double> with_gaps_spanned(const std::vector<double>& at_m,
                                      const std::vector<std::optional<double>>& ground_m) {
  std::vector<double> heights_m(at_m.size());
  std::size_t next = 0;  // This is the first point after the last known one.
  for (std::size_t index = 0; index < at_m.size(); ++index) {
    const std::optional<double>& known_m = ground_m[index];
    if (!known_m) continue;
    for (std::size_t point = next; point < index; ++point) {
      heights_m[point] = next == 0 ? *known_m
                                   : std::lerp(heights_m[next - 1], *known_m,
                                               (at_m[point] - at_m[next - 1]) /
                                                   std::max(at_m[index] - at_m[next - 1], 1.0));
    }
    heights_m[index] = *known_m;
    next = index + 1;
  }
  std::fill(heights_m.begin() + static_cast<std::ptrdiff_t>(next), heights_m.end(),
            heights_m[next - 1]);
  return heights_m;
}

}  // namespace

/// A road that is a few metres from where it is sampled is given the height of the hillside. Local
/// linear regression averages that out, and unlike a moving mean it keeps the heights of the ends.
std::vector<double> road_profile(const std::vector<double>& at_m,
                                 const std::vector<std::optional<double>>& ground_m) {
  constexpr double half_window_m = 280;
  const std::vector<double> heights_m = with_gaps_spanned(at_m, ground_m);
  std::vector<double> profile_m;
  profile_m.reserve(at_m.size());
  for (const double here_m : at_m) {
    double weights = 0, x = 0, y = 0, xx = 0, xy = 0;
    for (std::size_t index = std::ranges::upper_bound(at_m, here_m - half_window_m) - at_m.begin();
         index < at_m.size() && at_m[index] < here_m + half_window_m; ++index) {
      const double offset_m = at_m[index] - here_m;
      const double span_m =
          at_m[std::min(index + 1, at_m.size() - 1)] - at_m[std::max<std::size_t>(index, 1) - 1];
      const double weight = span_m * (half_window_m - std::abs(offset_m));
      weights += weight;
      x += weight * offset_m;
      y += weight * heights_m[index];
      xx += weight * offset_m * offset_m;
      xy += weight * offset_m * heights_m[index];
    }
    profile_m.push_back((y * xx - x * xy) / (weights * xx - x * x));
  }
  return profile_m;
}

}  // namespace hairpin::importer
