#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "content/country.h"
#include "content/stage/road_features.h"
#include "content/stage/surface.h"
#include "core/math/fixed.h"
#include "core/math/random.h"
#include "core/names.h"

namespace hairpin::procgen {

inline constexpr int fastest_grade = 6;

[[nodiscard]] constexpr bool is_paved(content::Surface surface) {
  return surface == content::Surface::tarmac || surface == content::Surface::grippy_tarmac;
}

/// Returns the radius of a typical bend of `grade`, from 1 (the slowest) to 6. Tarmac grips better,
/// so a bend that is taken at the same speed is tighter there.
[[nodiscard]] constexpr Fixed bend_radius_m(int grade, content::Surface surface) {
  constexpr std::array loose_radii_m{16_fx, 27_fx, 44_fx, 64_fx, 93_fx, 128_fx};
  return loose_radii_m[grade - 1] * (is_paved(surface) ? 0.6_fx : 1_fx);
}

/// The kinds of segment in the road grammar. docs/modding/countries.md describes each.
enum class SegmentKind : std::uint8_t {
  bends,  ///< The road's ordinary bends and straights.
  straight,
  sweep,
  long_bend,
  esses,
  tightens,
  bad_camber,
  slippery_bend,
  hairpin,
  hairpin_ladder,
  blind_crest,
  crests,
  dip,
  small_jump,
  jump,
  big_jump,
  jump_into_bend,
  chicane,
  gate,
  cutting,
  bridge,
  ford,
  tunnel,
  lakeside,
  cliff_shelf,
  village,
  farmyard,
  over_crossroads,
  // At these the route turns on to the segment's road.
  turn_off,
  t_junction,
  crossroads,
  fork,
  acute,
  // Every stage has one of each of these.
  start,
  finish,
};

constexpr auto enum_names(SegmentKind /*tag*/) {
  return std::array{"bends",
                    "straight",
                    "sweep",
                    "long-bend",
                    "esses",
                    "tightens",
                    "bad-camber",
                    "slippery-bend",
                    "hairpin",
                    "hairpin-ladder",
                    "blind-crest",
                    "crests",
                    "dip",
                    "small-jump",
                    "jump",
                    "big-jump",
                    "jump-into-bend",
                    "chicane",
                    "gate",
                    "cutting",
                    "bridge",
                    "ford",
                    "tunnel",
                    "lakeside",
                    "cliff-shelf",
                    "village",
                    "farmyard",
                    "over-crossroads",
                    "turn-off",
                    "t-junction",
                    "crossroads",
                    "fork",
                    "acute",
                    "start",
                    "finish"};
}

/// An interval from which values are drawn uniformly.
struct Interval {
  Fixed low, high;

  [[nodiscard]] Fixed sample(Random& random) const { return random.between(low, high); }
};

/// One kind of road in a country, such as its main roads or its forest tracks. One item of a list
/// is picked uniformly, so a repeated item is more likely.
struct RoadType {
  std::string name;
  content::RoadClass road_class = content::RoadClass::lane;
  content::Surface surface = content::Surface::gravel;
  Interval width_m;
  std::vector<content::Verge> verges;  ///< The first also lines the slow corners.
  std::vector<int> grades;
  Interval turn_deg;
  Interval straight_m;
  Fixed link_chance;   ///< The chance that one bend runs into the next.
  Fixed crest_chance;  ///< The chance that a straight goes over a crest or through a dip.
  Fixed max_fast_m;    ///< After this distance without a slow corner, the next bend is one.
  std::vector<SegmentKind> pieces;  ///< The set pieces of a stage that has no road book.
};

/// The parameters of a country's roads, from assets/countries/COUNTRY/roads.toml.
struct RoadStyle {
  Interval length_m;  ///< The length of a stage that has no road book.
  /// The first is the usual surface. The others lie in patches on slippery bends.
  std::vector<content::Surface> surfaces;
  content::Surface village_surface = content::Surface::tarmac;
  content::Surface yard_surface = content::Surface::dirt;
  std::vector<content::Verge> verges;  ///< The verges of circuits, stage files and recorded roads.
  std::vector<content::Hazard::Kind> hazards;
  /// The chance of each setting. Otherwise the terrain's noise decides.
  Fixed woods, open;
  Interval slope;    ///< The mean slope of a road, up or down.
  Fixed undulation;  ///< The amplitude of the noise that is added to the slope.
  std::vector<RoadType> roads;
};

[[nodiscard]] RoadStyle road_style(content::Country country);

}  // namespace hairpin::procgen
