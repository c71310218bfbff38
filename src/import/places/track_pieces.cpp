#include "import/places/track_pieces.h"

#include <algorithm>
#include <deque>
#include <list>

#include "import/places/gps_track.h"

namespace hairpin::importer {
namespace {

constexpr double min_jump_m = 1000;
/// A jump is also this many times the usual gap between points.
constexpr double jump_ratio = 20;

/// Chains parts greedily: takes the first, then whichever continues it best at either end, reversed
/// if necessary. The result runs in the direction of most of its points.
formats::TrackSegment take_chain(std::list<formats::TrackSegment>& parts) {
  constexpr double max_join_gap_m = 100;
  struct Join {
    std::list<formats::TrackSegment>::iterator part;
    double gap_m;
    bool at_front, is_reversed;
  };
  std::deque<formats::TrackPoint> chain;
  std::size_t reversed_points = 0;
  for (Join best{parts.begin(), 0, false, false}; best.part != parts.end();) {
    if (best.is_reversed) {
      std::ranges::reverse(*best.part);
      reversed_points += best.part->size();
    }
    chain.insert(best.at_front ? chain.begin() : chain.end(), best.part->begin(), best.part->end());
    parts.erase(best.part);
    best = {parts.end(), max_join_gap_m, false, false};
    for (auto part = parts.begin(); part != parts.end(); ++part) {
      for (const Join& join : {Join{part, gap_m(chain.back(), part->front()), false, false},
                               Join{part, gap_m(chain.front(), part->back()), true, false},
                               Join{part, gap_m(chain.back(), part->back()), false, true},
                               Join{part, gap_m(chain.front(), part->front()), true, true}})
        best = join.gap_m < best.gap_m ? join : best;
    }
  }
  if (2 * reversed_points > chain.size()) std::ranges::reverse(chain);
  return {chain.begin(), chain.end()};
}

/// Returns whether the step that ends at `to` is where the recorder was off.
bool is_jump(const formats::TrackSegment& line, std::size_t to, bool is_drawn) {
  constexpr double max_straight_m = 30'000;
  constexpr double max_short_gap_m = 3000;
  constexpr double speed_tolerance = 1.5;
  constexpr double aligned = 0.7;  // The cosine of about 45 degrees.
  const double length_m = gap_m(line[to - 1], line[to]);
  if (length_m > max_straight_m) return line.size() > 2;
  if (is_drawn || length_m < min_jump_m) return false;
  const Sampling sampling(line, to);
  if (length_m < jump_ratio * sampling.median_gap_m) return false;
  const bool runs_in = to < 2 || turn_cosine(line[to - 2], line[to - 1], line[to]) > aligned;
  const bool runs_out =
      to + 1 == line.size() || turn_cosine(line[to - 1], line[to], line[to + 1]) > aligned;
  const bool is_aligned = runs_in && runs_out;
  const bool is_short = length_m <= max_short_gap_m;
  // Times are unreliable here: planners stamp points evenly, and riders go faster in a tunnel.
  if (is_aligned && is_short) return false;
  // Over a longer gap, a steady pace shows that the recorder was only out of reception.
  if (const std::optional<double> usual = sampling.median_speed_m_per_s) {
    const double speed = speed_m_per_s(line[to - 1], line[to]).value_or(0);
    return speed > *usual * speed_tolerance || speed < *usual / speed_tolerance;
  }
  return !is_short && sampling.is_even && !is_aligned;
}

}  // namespace

std::vector<formats::TrackSegment> joined_segments(const formats::Track& track) {
  // Chaining is quadratic, so more parts than this are taken in the file's order.
  constexpr std::size_t max_chained_parts = 1000;
  std::list<formats::TrackSegment> parts(track.segments.begin(), track.segments.end());
  parts.remove_if([](const formats::TrackSegment& part) { return part.empty(); });
  if (!track.is_ordered && parts.size() <= max_chained_parts) {
    std::list<formats::TrackSegment> chains;
    while (!parts.empty()) chains.push_back(take_chain(parts));
    parts = std::move(chains);
  }
  std::vector<formats::TrackSegment> lines;
  for (const formats::TrackSegment& part : parts) {
    if (lines.empty() || gap_m(lines.back().back(), part.front()) >= min_jump_m)
      lines.emplace_back();
    lines.back().insert(lines.back().end(), part.begin(), part.end());
  }
  return lines;
}

std::vector<formats::TrackSegment> split_at_jumps(const formats::TrackSegment& line,
                                                  bool is_drawn) {
  std::vector<formats::TrackSegment> pieces;
  for (std::size_t index = 0; index < line.size(); ++index) {
    if (index == 0 || is_jump(line, index, is_drawn)) pieces.emplace_back();
    pieces.back().push_back(line[index]);
  }
  return pieces;
}

}  // namespace hairpin::importer
