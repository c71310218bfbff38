#pragma once

#include <glm/vec2.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "formats/routes/route_file.h"

// Geometry for lines of GPS points. To be deterministic on every machine, this folder uses only
// arithmetic and square roots on doubles, so angles are compared by their cosines.
namespace hairpin::importer {

/// Returns the offset of `point` east and south of `origin`, in metres.
[[nodiscard]] glm::dvec2 offset_m(const formats::TrackPoint& origin,
                                  const formats::TrackPoint& point);
[[nodiscard]] double gap_m(const formats::TrackPoint& from, const formats::TrackPoint& to);
/// Returns the cosine of the turn at `corner`: 1 for straight on, and -1 for straight back.
[[nodiscard]] double turn_cosine(const formats::TrackPoint& from, const formats::TrackPoint& corner,
                                 const formats::TrackPoint& to);
/// Returns nothing unless both points have times.
[[nodiscard]] std::optional<double> speed_m_per_s(const formats::TrackPoint& from,
                                                  const formats::TrackPoint& to);

/// Statistics of how a line is sampled around one of its points.
struct Sampling {
  Sampling(std::span<const formats::TrackPoint> points, std::size_t index);

  double median_gap_m = 0;
  /// A recorder takes points at even intervals. A planner puts them only where the road bends.
  bool is_even = false;
  std::optional<double> median_speed_m_per_s;
};

}  // namespace hairpin::importer
