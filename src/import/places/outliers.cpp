#include "import/places/outliers.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>
#include <vector>

#include "import/places/gps_track.h"

namespace hairpin::importer {
namespace {

constexpr std::size_t max_outlier_run = 30;
/// Smaller errors are left to smoothing.
constexpr double min_detour_m = 15;

/// A hairpin, a switchback or a spur also leaves a line and comes back. So a run of points is an
/// outlier only if nothing could have travelled it, or if the road clearly continues without it.
class OutlierFinder {
 public:
  /// Borrows the points. They must be a few metres apart, so that their directions are meaningful.
  OutlierFinder(std::span<const formats::TrackPoint> points, bool is_drawn)
      : points_(points), is_drawn_(is_drawn) {}

  /// Returns the number of consecutive outliers from `first`. It never includes an end of the line.
  [[nodiscard]] std::size_t run_at(std::size_t first) const {
    if (gap_m(points_[first - 1], points_[first]) < min_detour_m) return 0;
    const Sampling sampling(points_, first);
    if (is_spike(first, sampling)) return 1;
    if (!is_leap(first, sampling)) return 0;
    const std::size_t end = std::min(first + max_outlier_run + 1, points_.size());
    for (std::size_t after = first + 1; after < end; ++after) {
      if (is_leap(after, sampling) && is_excursion(first, after, sampling)) return after - first;
    }
    return 0;
  }

  /// Returns how many points at the start were taken before the receiver had a good fix.
  [[nodiscard]] std::size_t run_at_start() const {
    if (points_.size() < 3) return 0;
    std::size_t outliers = 0;
    const std::size_t end = std::min(max_outlier_run + 1, points_.size() / 4);
    double lead_m = 0;
    for (std::size_t after = 1; after < end; ++after) {
      const double step_m = gap_m(points_[after - 1], points_[after]);
      // A step that follows the road, or comes late in it, is more likely a clock error.
      if (lead_m < step_m && !keeps_direction(after - 1, after) &&
          is_impossible(after - 1, after, Sampling(points_, after))) {
        outliers = after;
        lead_m = 0;
      } else {
        lead_m += step_m;
      }
    }
    const Sampling sampling(points_, 1);
    const bool first_is_outlier =
        sampling.is_even && gap_m(points_[0], points_[1]) > 4 * sampling.median_gap_m &&
        turn_cosine(points_[0], points_[1], points_[2]) < (is_drawn_ ? -0.5 : 0.5);
    return std::max<std::size_t>(outliers, first_is_outlier ? 1 : 0);
  }

 private:
  [[nodiscard]] bool is_impossible(std::size_t from, std::size_t to,
                                   const Sampling& sampling) const {
    constexpr double max_straight_m = 30'000;
    constexpr double sprint_m_per_s = 15;
    const double length_m = gap_m(points_[from], points_[to]);
    if (length_m > max_straight_m) return true;
    return !is_drawn_ && sampling.median_speed_m_per_s && length_m > 2 * min_detour_m &&
           speed_m_per_s(points_[from], points_[to]) >
               3 * *sampling.median_speed_m_per_s + sprint_m_per_s;
  }

  /// Returns whether the step that ends at `to` is much longer or faster than those around it.
  [[nodiscard]] bool is_leap(std::size_t to, const Sampling& sampling) const {
    return is_impossible(to - 1, to, sampling) ||
           (sampling.is_even && gap_m(points_[to - 1], points_[to]) > 2 * sampling.median_gap_m);
  }

  /// Returns whether the line keeps its direction if it goes straight from `before` to `after`.
  [[nodiscard]] bool keeps_direction(std::size_t before, std::size_t after) const {
    constexpr double gentle_turn = 0.65;  // The cosine of about 50 degrees.
    const formats::TrackPoint& from = points_[before];
    const formats::TrackPoint& to = points_[after];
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
    const double usual_m = sampling.median_gap_m;
    // A drawn route returns from a dead end to exactly the point that it left.
    if (direct_m < 1 || out_m + back_m < direct_m + min_detour_m) return false;
    const double min_ratio = sampling.is_even ? 1.3 : 2;
    if (out_m + back_m > min_ratio * std::max(direct_m, 2 * usual_m) &&
        keeps_direction(index - 1, index + 1))
      return true;
    // In a bend the road does not continue straight, so only a longer spike counts.
    const double min_spike_m = sampling.is_even ? 3 * usual_m : std::max(1000.0, 20 * usual_m);
    return std::min(out_m, back_m) > min_spike_m && direct_m < 3 * usual_m;
  }

  /// Returns whether the points from `first` up to `after`, between two leaps, are outliers.
  [[nodiscard]] bool is_excursion(std::size_t first, std::size_t after,
                                  const Sampling& sampling) const {
    const glm::dvec2 out = offset_m(points_[first - 1], points_[first]);
    const glm::dvec2 back = offset_m(points_[after - 1], points_[after]);
    // The leap back must undo the leap out. Two gaps in a winding road do not.
    constexpr double opposed = -0.45;
    if (glm::dot(out, back) >= opposed * glm::length(out) * glm::length(back)) return false;
    if (is_impossible(first - 1, first, sampling) && is_impossible(after - 1, after, sampling))
      return !is_impossible(first - 1, after, sampling);
    const double steps_m = static_cast<double>(after - first + 1) * sampling.median_gap_m;
    return sampling.is_even && gap_m(points_[first - 1], points_[after]) < 1.5 * steps_m &&
           keeps_direction(first - 1, after);
  }

  std::span<const formats::TrackPoint> points_;
  bool is_drawn_;
};

}  // namespace

std::size_t remove_outliers(formats::TrackSegment& points, bool is_drawn) {
  constexpr double min_step_m = 6;
  // The track is thinned into `moves`. Each stands for the points from its index in `starts` up to
  // the next.
  formats::TrackSegment moves;
  std::vector<std::size_t> starts;
  for (std::size_t index = 0; index < points.size(); ++index) {
    if (!moves.empty() && gap_m(moves.back(), points[index]) < min_step_m) continue;
    moves.push_back(points[index]);
    starts.push_back(index);
  }
  starts.push_back(points.size());

  std::vector<std::size_t> inliers;
  formats::TrackSegment line;
  const OutlierFinder finder(moves, is_drawn);
  for (std::size_t move = 0; move < moves.size(); ++move) {
    if (move > 0 && move + 1 < moves.size()) move += finder.run_at(move);
    inliers.push_back(move);
    line.push_back(moves[move]);
  }

  // The ends are checked last, so that an outlier near one does not discard all the points before
  // it.
  const std::size_t first = OutlierFinder(line, is_drawn).run_at_start();
  std::ranges::reverse(line);
  const std::size_t end = line.size() - OutlierFinder(line, is_drawn).run_at_start();
  formats::TrackSegment kept;
  for (std::size_t index = first; index < end; ++index)
    kept.insert(kept.end(), points.begin() + starts[inliers[index]],
                points.begin() + starts[inliers[index] + 1]);
  const std::size_t dropped = points.size() - kept.size();
  points = std::move(kept);
  return dropped;
}

}  // namespace hairpin::importer
