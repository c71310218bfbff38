#include "formats/routes/native/touching_tracks.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <string>
#include <tuple>
#include <utility>

namespace hairpin::formats {
namespace {

/// A road's name, and a position in millionths of a degree.
using RoadNode = std::tuple<std::string, long, long>;
/// Maps the ends of the lines to their tracks. A line that has been joined has no segments left.
using LineEnds = std::multimap<RoadNode, Track*>;

RoadNode road_node(const std::string& name, const TrackPoint& point) {
  return {name, std::lround(point.latitude_deg * 1e6), std::lround(point.longitude_deg * 1e6)};
}

bool is_named_line(const Track& track) {
  return track.is_drawn && !track.name.empty() && track.segments.size() == 1 &&
         track.segments.front().size() > 1;
}

/// Moves one line that continues `road` onto its end, and returns whether there was one.
bool extend_road(TrackSegment& road, const std::string& name, const LineEnds& ends) {
  // No junction has more roads than this, and the limit keeps the search short.
  constexpr int max_candidates = 16;
  const RoadNode end = road_node(name, road.back());
  auto found = ends.lower_bound(end);
  for (int tried = 0; tried < max_candidates && found != ends.end() && found->first == end;
       ++tried, ++found) {
    if (found->second->segments.empty()) continue;
    TrackSegment& line = found->second->segments.front();
    const bool is_reversed = road_node(name, line.front()) != end;
    // A stage that is run twice is often in the file twice, and its copy only leads back.
    if (road_node(name, line[is_reversed ? line.size() - 2 : 1]) ==
        road_node(name, road[road.size() - 2]))
      continue;
    if (is_reversed) std::ranges::reverse(line);
    road.insert(road.end(), line.begin() + 1, line.end());
    found->second->segments.clear();
    return true;
  }
  return false;
}

}  // namespace

std::vector<Track> join_touching_tracks(std::vector<Track> tracks) {
  LineEnds ends;
  for (Track& track : tracks) {
    if (!is_named_line(track)) continue;
    ends.emplace(road_node(track.name, track.segments.front().front()), &track);
    ends.emplace(road_node(track.name, track.segments.front().back()), &track);
  }
  std::vector<Track> joined;
  for (Track& track : tracks) {
    if (track.segments.empty()) continue;
    Track& road = joined.emplace_back(std::exchange(track, {}));
    if (!is_named_line(road)) continue;
    for (int end = 0; end < 2; ++end) {
      while (extend_road(road.segments.front(), road.name, ends)) {
      }
      std::ranges::reverse(road.segments.front());
    }
  }
  return joined;
}

}  // namespace hairpin::formats
