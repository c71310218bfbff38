#pragma once

#include <glm/vec2.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "formats/routes/route_file.h"

// The geometry of a line of GPS points. In this folder doubles are only added, multiplied, divided
// and rooted, which every machine does alike, so angles are compared by their cosines.
namespace hairpin {

/// East and south of `origin`, in metres.
[[nodiscard]] glm::dvec2 offset_m(const TrackPoint& origin, const TrackPoint& point);
[[nodiscard]] double gap_m(const TrackPoint& from, const TrackPoint& to);
/// The cosine of the turn at `corner`: 1 for straight on, and -1 for straight back.
[[nodiscard]] double turn_cosine(const TrackPoint& from, const TrackPoint& corner,
                                 const TrackPoint& to);
/// None unless both have times.
[[nodiscard]] std::optional<double> speed_m_per_s(const TrackPoint& from, const TrackPoint& to);

/// How a line is sampled round one of its points.
struct Sampling {
  Sampling(std::span<const TrackPoint> points, std::size_t index);

  double usual_gap_m = 0;
  /// A recorder takes points at even intervals. A planner puts them only where the road bends.
  bool is_even = false;
  std::optional<double> usual_speed_m_per_s;
};

}  // namespace hairpin
