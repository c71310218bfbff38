#pragma once

#include <array>
#include <cstdint>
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

/// The kinds of segment in the road grammar.
enum class SegmentKind : std::uint8_t {
  fast,
  technical,
  sweep,  ///< An easy bend in the woods, followed by a blind crest.
  jump,
  lakeside,
  village,
  bridge,
  ford,
  cliff_shelf,
  hairpin_ladder,
  start,
  finish,
};

constexpr auto enum_names(SegmentKind /*tag*/) {
  return std::array{"fast",   "technical", "sweep",       "jump",           "lakeside", "village",
                    "bridge", "ford",      "cliff-shelf", "hairpin-ladder", "start",    "finish"};
}

/// An interval from which values are drawn uniformly.
struct Interval {
  Fixed low, high;

  [[nodiscard]] Fixed sample(Random& random) const { return random.between(low, high); }
};

/// The distribution of bends and straights in a country's fast or technical segments.
struct CurveProfile {
  Interval length_m;
  Interval width_m;
  /// One is picked uniformly, so a repeated grade is more likely.
  std::vector<int> grades;
  Interval turn_deg;
  Interval straight_m;
  Fixed link_chance;     ///< The chance that one bend runs into the next.
  Fixed crest_chance;    ///< The chance that a straight goes over a crest.
  Fixed hairpin_chance;  ///< The chance that a bend is a hairpin.
};

/// The parameters of a country's roads, from assets/countries/COUNTRY/roads.toml.
struct RoadStyle {
  Interval length_m;
  std::vector<content::Surface> surfaces;  ///< The first is the main surface.
  content::Surface village_surface = content::Surface::tarmac;
  std::vector<content::Verge> verges;  ///< The usual verges, for a road that names none.
  /// The chance of each setting. Otherwise the terrain's noise decides.
  Fixed woods, open;
  Interval slope;  ///< The mean slope of a segment, up or down.
  /// The chance of changing between climbing and descending after a segment.
  Fixed slope_reversal;
  Fixed undulation;  ///< The amplitude of the noise that is added to the slope.
  CurveProfile fast, technical;
  std::vector<SegmentKind> required_pieces;  ///< Every stage has these set pieces.
  std::vector<SegmentKind> optional_pieces;  ///< A stage may also have these.
};

[[nodiscard]] RoadStyle road_style(content::Country country);

}  // namespace hairpin::procgen
