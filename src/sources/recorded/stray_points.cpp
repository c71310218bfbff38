#include "sources/recorded/stray_points.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>
#include <vector>

#include "sources/recorded/gps_track.h"

namespace hairpin {
namespace {

constexpr std::size_t longest_stray_run = 30;
/// Smaller errors are left to smoothing.
constexpr double least_detour_m = 15;

/// A hairpin, a switchback or a spur also leaves a line and comes back. So a run of points is stray
/// only if nothing could have travelled it, or if the road plainly goes on without it.
class StrayPointFinder {
 public:
  /// Borrows the points, which are some metres apart so that their directions mean something.
  StrayPointFinder(std::span<const TrackPoint> points, bool is_drawn)
      : points_(points), is_drawn_(is_drawn) {}

  /// How many points from `first` on are stray. Neither end of the line is.
  [[nodiscard]] std::size_t run_at(std::size_t first) const {
    if (gap_m(points_[first - 1], points_[first]) < least_detour_m) return 0;
    const Sampling sampling(points_, first);
    if (is_spike(first, sampling)) return 1;
    if (!is_leap(first, sampling)) return 0;
    const std::size_t end = std::min(first + longest_stray_run + 1, points_.size());
    for (std::size_t after = first + 1; after < end; ++after) {
      if (is_leap(after, sampling) && is_excursion(first, after, sampling)) return after - first;
    }
    return 0;
  }

  /// How many points at the start were taken before the receiver had a good fix.
  [[nodiscard]] std::size_t run_at_start() const {
    if (points_.size() < 3) return 0;
    std::size_t stray = 0;
    const std::size_t end = std::min(longest_stray_run + 1, points_.size() / 4);
    double lead_m = 0;
    for (std::size_t after = 1; after < end; ++after) {
      const double step_m = gap_m(points_[after - 1], points_[after]);
      // A step along the road, or after much of it, is more likely a fault of the clock.
      if (lead_m < step_m && !runs_on(after - 1, after) &&
          is_impossible(after - 1, after, Sampling(points_, after))) {
        stray = after;
        lead_m = 0;
      } else {
        lead_m += step_m;
      }
    }
    const Sampling sampling(points_, 1);
    const bool first_is_astray =
        sampling.is_even && gap_m(points_[0], points_[1]) > 4 * sampling.usual_gap_m &&
        turn_cosine(points_[0], points_[1], points_[2]) < (is_drawn_ ? -0.5 : 0.5);
    return std::max<std::size_t>(stray, first_is_astray ? 1 : 0);
  }

 private:
  [[nodiscard]] bool is_impossible(std::size_t from, std::size_t to,
                                   const Sampling& sampling) const {
    constexpr double longest_straight_m = 30'000;
    constexpr double sprint_m_per_s = 15;
    const double length_m = gap_m(points_[from], points_[to]);
    if (length_m > longest_straight_m) return true;
    return !is_drawn_ && sampling.usual_speed_m_per_s && length_m > 2 * least_detour_m &&
           speed_m_per_s(points_[from], points_[to]) >
               3 * *sampling.usual_speed_m_per_s + sprint_m_per_s;
  }

  /// Whether the step that ends at `to` is out of keeping with those round it.
  [[nodiscard]] bool is_leap(std::size_t to, const Sampling& sampling) const {
    return is_impossible(to - 1, to, sampling) ||
           (sampling.is_even && gap_m(points_[to - 1], points_[to]) > 2 * sampling.usual_gap_m);
  }

  /// Whether the line keeps its direction if it goes straight from `before` to `after`.
  [[nodiscard]] bool runs_on(std::size_t before, std::size_t after) const {
    constexpr double gentle_turn = 0.65;  // About 50 degrees.
    const TrackPoint& from = points_[before];
    const TrackPoint& to = points_[after];
    const bool has_way_in = before > 0;
    const bool has_way_out = after + 1 < points_.size();
    return (has_way_in || has_way_out) &&
           (!has_way_in || turn_cosine(points_[before - 1], from, to) > gentle_turn) &&
           (!has_way_out || turn_cosine(from, to, points_[after + 1]) > gentle_turn);
  }

  [[nodiscard]] bool is_spike(std::size_t index, const Sampling& sampling) const {
    const double out_m = gap_m(points_[index - 1], points_[index]);
    const double back_m = gap_m(points_[index], points_[index + 1]);
    const double direct_m = gap_m(points_[index - 1], points_[index + 1]);
    const double usual_m = sampling.usual_gap_m;
    // A drawn route comes back from a dead end to the very point that it left.
    if (direct_m < 1 || out_m + back_m < direct_m + least_detour_m) return false;
    const double least_ratio = sampling.is_even ? 1.3 : 2;
    if (out_m + back_m > least_ratio * std::max(direct_m, 2 * usual_m) &&
        runs_on(index - 1, index + 1))
      return true;
    // In a bend the road does not run straight on, so the spike must be longer.
    const double least_spike_m = sampling.is_even ? 3 * usual_m : std::max(1000.0, 20 * usual_m);
    return std::min(out_m, back_m) > least_spike_m && direct_m < 3 * usual_m;
  }

  /// Whether the points from `first` up to `after`, which leaps lead to and from, are stray.
  [[nodiscard]] bool is_excursion(std::size_t first, std::size_t after,
                                  const Sampling& sampling) const {
    const glm::dvec2 out = offset_m(points_[first - 1], points_[first]);
    const glm::dvec2 back = offset_m(points_[after - 1], points_[after]);
    // The leap back must undo the leap out. Two gaps in a winding road do not.
    constexpr double opposed = -0.45;
    if (glm::dot(out, back) >= opposed * glm::length(out) * glm::length(back)) return false;
    if (is_impossible(first - 1, first, sampling) && is_impossible(after - 1, after, sampling))
      return !is_impossible(first - 1, after, sampling);
    const double steps_m = static_cast<double>(after - first + 1) * sampling.usual_gap_m;
    return sampling.is_even && gap_m(points_[first - 1], points_[after]) < 1.5 * steps_m &&
           runs_on(first - 1, after);
  }

  std::span<const TrackPoint> points_;
  bool is_drawn_;
};

}  // namespace

std::size_t drop_stray_points(TrackSegment& points, bool is_drawn) {
  constexpr double least_step_m = 6;
  // Each of `moves` stands for the points from its index in `starts` up to the next.
  TrackSegment moves;
  std::vector<std::size_t> starts;
  for (std::size_t index = 0; index < points.size(); ++index) {
    if (!moves.empty() && gap_m(moves.back(), points[index]) < least_step_m) continue;
    moves.push_back(points[index]);
    starts.push_back(index);
  }
  starts.push_back(points.size());

  std::vector<std::size_t> sound;
  TrackSegment line;
  const StrayPointFinder finder(moves, is_drawn);
  for (std::size_t move = 0; move < moves.size(); ++move) {
    if (move > 0 && move + 1 < moves.size()) move += finder.run_at(move);
    sound.push_back(move);
    line.push_back(moves[move]);
  }

  // The ends are judged last, so that a stray point near one does not condemn all before it.
  const std::size_t first = StrayPointFinder(line, is_drawn).run_at_start();
  std::ranges::reverse(line);
  const std::size_t end = line.size() - StrayPointFinder(line, is_drawn).run_at_start();
  TrackSegment kept;
  for (std::size_t index = first; index < end; ++index)
    kept.insert(kept.end(), points.begin() + starts[sound[index]],
                points.begin() + starts[sound[index] + 1]);
  const std::size_t dropped = points.size() - kept.size();
  points = std::move(kept);
  return dropped;
}

}  // namespace hairpin
