#include "import/places/track_heights.h"

#include <algorithm>
#include <cmath>

#include "import/places/gps_track.h"

namespace hairpin::importer {
namespace {

/// The steepest roads in the world come near this gradient.
constexpr double max_road_slope = 0.35;

struct HeightSample {
  double at_m, height_m;
  std::size_t point;
};
using HeightProfile = std::vector<HeightSample>;

double rise_m(const HeightProfile& profile, std::size_t from, std::size_t to) {
  return profile[to].height_m - profile[from].height_m;
}

double run_m(const HeightProfile& profile, std::size_t from, std::size_t to) {
  return profile[to].at_m - profile[from].at_m;
}

bool is_too_steep(const HeightProfile& profile, std::size_t from, std::size_t to) {
  return std::abs(rise_m(profile, from, to)) > max_road_slope * run_m(profile, from, to);
}

/// Removes the runs of 0 or -1 that devices write while they have no height. A real road at sea
/// level is kept, because it is reached by a slope and not a step.
HeightProfile without_placeholders(const HeightProfile& profile) {
  constexpr double min_step_m = 3;
  const auto is_step = [&](std::size_t to) {
    return to > 0 && to < profile.size() && is_too_steep(profile, to - 1, to) &&
           std::abs(rise_m(profile, to - 1, to)) > min_step_m;
  };
  HeightProfile kept;
  for (std::size_t first = 0, end = 0; first < profile.size(); first = end) {
    const double height_m = profile[first].height_m;
    while (end < profile.size() && profile[end].height_m == height_m) ++end;
    const bool is_whole = first == 0 && end == profile.size();
    if ((height_m == 0 || height_m == -1) && (is_whole || is_step(first) || is_step(end))) continue;
    kept.insert(kept.end(), profile.begin() + first, profile.begin() + end);
  }
  return kept;
}

/// A run of samples that rises or falls more steeply than any road, and further than noise does.
struct Cliff {
  std::size_t first, last;
};

std::vector<Cliff> cliffs_of(const HeightProfile& profile) {
  constexpr double min_cliff_m = 15;
  std::vector<Cliff> cliffs;
  for (std::size_t first = 0; first + 1 < profile.size();) {
    const double way = rise_m(profile, first, first + 1);
    std::size_t last = first;
    while (last + 1 < profile.size() && is_too_steep(profile, last, last + 1) &&
           rise_m(profile, last, last + 1) * way > 0)
      ++last;
    if (std::abs(rise_m(profile, first, last)) >= min_cliff_m) cliffs.push_back({first, last});
    first = std::max(last, first + 1);
  }
  return cliffs;
}

/// Removes cliffs that soon cancel out. They are bad readings, or a map's ground height over a
/// tunnel or under a bridge.
HeightProfile without_spikes(const HeightProfile& profile) {
  constexpr double max_spike_width_m = 300;
  const std::vector<Cliff> cliffs = cliffs_of(profile);
  HeightProfile kept;
  std::size_t next = 0;
  for (std::size_t first = 0, end = 0; first < cliffs.size(); first = end) {
    double sum_m = 0, highest_m = 0;
    std::size_t cancelled = first;
    for (end = first; end < cliffs.size(); ++end) {
      if (end > first &&
          run_m(profile, cliffs[end - 1].last, cliffs[end].first) > max_spike_width_m)
        break;
      const double cliff_m = rise_m(profile, cliffs[end].first, cliffs[end].last);
      sum_m += cliff_m;
      highest_m = std::max(highest_m, std::abs(cliff_m));
      if (std::abs(sum_m) < highest_m / 2) {
        cancelled = end++;
        break;
      }
    }
    if (cancelled == first) continue;
    kept.insert(kept.end(), profile.begin() + next, profile.begin() + cliffs[first].first + 1);
    next = cliffs[cancelled].last;
  }
  kept.insert(kept.end(), profile.begin() + next, profile.end());
  return kept;
}

/// Removes vertical steps, which come from resetting an altimeter. The longest part keeps its
/// heights, and the others are shifted to meet it. Returns the number of shifted samples.
std::size_t remove_steps(HeightProfile& profile) {
  constexpr double min_step_m = 25;
  std::vector<double> shifts_m(profile.size());
  std::size_t part = 0, longest_part = 0, longest_size = 0;
  for (std::size_t index = 1; index < profile.size(); ++index) {
    const double step_m = rise_m(profile, index - 1, index);
    const bool is_sheer = std::abs(step_m) > std::max(min_step_m, run_m(profile, index - 1, index));
    shifts_m[index] = shifts_m[index - 1] - (is_sheer ? step_m : 0);
    if (is_sheer) part = index;
    if (index - part > longest_size) {
      longest_part = part;
      longest_size = index - part;
    }
  }
  std::size_t shifted = 0;
  for (std::size_t index = 0; index < profile.size(); ++index) {
    profile[index].height_m += shifts_m[index] - shifts_m[longest_part];
    shifted += shifts_m[index] != shifts_m[longest_part] ? 1 : 0;
  }
  return shifted;
}

}  // namespace

TrackHeights::TrackHeights(const formats::TrackSegment& line) {
  std::vector<double> at_m(line.size());
  HeightProfile measured;
  for (std::size_t point = 0; point < line.size(); ++point) {
    if (point > 0) at_m[point] = at_m[point - 1] + gap_m(line[point - 1], line[point]);
    if (line[point].height_m) measured.push_back({at_m[point], *line[point].height_m, point});
    if (line[point].had_bad_height) ++replaced;
  }
  HeightProfile profile = without_spikes(without_placeholders(measured));
  if (profile.empty()) return;
  replaced += measured.size() - profile.size() + remove_steps(profile);

  // Missing heights are interpolated along the road, and held constant beyond the first and last.
  std::size_t next = 0;
  for (std::size_t point = 0; point < line.size(); ++point) {
    if (profile[next].point < point && next + 1 < profile.size()) ++next;
    const double span_m = next > 0 ? run_m(profile, next - 1, next) : 0;
    const double short_m = std::max(profile[next].at_m - at_m[point], 0.0);
    heights_m.push_back(profile[next].height_m -
                        (span_m > 0 ? rise_m(profile, next - 1, next) * short_m / span_m : 0));
  }
}

}  // namespace hairpin::importer
