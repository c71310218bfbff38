#include "import/places/trace.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "import/places/gps_track.h"
#include "import/places/outliers.h"
#include "import/places/track_heights.h"
#include "import/places/track_pieces.h"

namespace hairpin::importer {
namespace {

constexpr double min_move_m = 6;
/// A path longer than `max_wandering_m` within this radius is GPS drift at a stop. No hairpin has
/// that much road in it.
constexpr double stop_radius_m = 30;
constexpr double max_wandering_m = 100;

double apart_m(glm::dvec3 a, glm::dvec3 b) { return glm::length(glm::dvec2(a.x - b.x, a.z - b.z)); }

/// Returns the track's longest part without jumps, and records in `trace` what it leaves out.
formats::TrackSegment longest_unbroken(const formats::Track& track, Trace& trace) {
  formats::TrackSegment longest;
  double longest_m = -1;
  for (formats::TrackSegment& line : joined_segments(track)) {
    trace.outlier_points += remove_outliers(line, track.is_drawn);
    for (formats::TrackSegment& piece : split_at_jumps(line, track.is_drawn)) {
      trace.had_jumps = !longest.empty();
      double length_m = 0;
      for (std::size_t index = 1; index < piece.size(); ++index)
        length_m += gap_m(piece[index - 1], piece[index]);
      if (length_m > longest_m) longest = std::move(piece);
      longest_m = std::max(longest_m, length_m);
    }
  }
  return longest;
}

/// If the line ends with drift around a stop, removes those points and returns their centre.
std::optional<glm::dvec3> remove_stop(std::vector<glm::dvec3>& line) {
  std::size_t first = line.size() - 1;
  double wandered_m = 0;
  glm::dvec3 sum = line.back();
  for (; first > 0 && apart_m(line[first - 1], line.back()) < stop_radius_m; --first) {
    wandered_m += apart_m(line[first - 1], line[first]);
    sum += line[first - 1];
  }
  if (wandered_m < max_wandering_m) return std::nullopt;
  const glm::dvec3 middle = sum / static_cast<double>(line.size() - first);
  line.resize(std::max<std::size_t>(first, 1));
  return middle;
}

}  // namespace

Trace trace_of(const formats::Track& track) {
  Trace trace;
  const formats::TrackSegment points = longest_unbroken(track, trace);
  if (!points.empty()) trace.origin = points.front();
  const TrackHeights heights(points);
  trace.has_heights = !heights.heights_m.empty();
  trace.outlier_heights = heights.replaced;
  std::optional<glm::dvec3> stop;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const glm::dvec2 map = offset_m(points.front(), points[index]);
    const glm::dvec3 place(map.x, trace.has_heights ? heights.heights_m[index] : 0, map.y);
    if (stop && apart_m(place, *stop) < stop_radius_m) continue;
    if (!trace.points.empty() && apart_m(place, trace.points.back()) < min_move_m) continue;
    trace.points.push_back(place);
    stop = remove_stop(trace.points);
  }
  for (std::size_t index = 1; index < trace.points.size(); ++index)
    trace.length_m += apart_m(trace.points[index - 1], trace.points[index]);
  return trace;
}

void truncate_trace(Trace& trace, double max_m) {
  for (std::size_t index = 1; index < trace.points.size(); ++index) {
    const double gap_m = apart_m(trace.points[index - 1], trace.points[index]);
    if (gap_m > max_m) {
      trace.points[index] = glm::mix(trace.points[index - 1], trace.points[index], max_m / gap_m);
      trace.points.resize(index + 1);
    }
    max_m -= gap_m;
  }
}

}  // namespace hairpin::importer
