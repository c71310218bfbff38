#pragma once

#include <optional>

#include "content/stage/landmark.h"
#include "content/stage/road_features.h"

namespace hairpin::importer {

/// Something that written notes say about the road, but that the co-driver does not read out, such
/// as "width 4.5" or "church".
struct RoadDetail {
  Fixed after_m;  ///< Its distance along the straight before the call that holds it.

  // Each of these lasts until the next of its kind.
  std::optional<Fixed> slope, width_m;
  std::optional<content::RoadClass> road;

  std::optional<content::Landmark::Kind> landmark;
  content::Side side = content::Side::none;  ///< The landmark's side, if it is written.
  bool banked = false;                       ///< The nearest bend leans the helpful way.
};

}  // namespace hairpin::importer
