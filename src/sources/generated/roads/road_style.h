#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "content/country.h"
#include "content/surface.h"
#include "core/random.h"

namespace hairpin {

/// The kinds of passage that a stage is composed of.
enum class Phrase : std::uint8_t {
  fast,
  technical,
  sweep,  ///< An easy bend in the woods, and a crest that hides what comes next.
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

template <>
inline constexpr auto names_of<Phrase> =
    std::array{"fast",   "technical", "sweep",       "jump",           "lakeside", "village",
               "bridge", "ford",      "cliff-shelf", "hairpin-ladder", "start",    "finish"};

/// The limits of something that is drawn at random.
struct Spread {
  Fixed low, high;

  [[nodiscard]] Fixed draw(Random& random) const { return random.between(low, high); }
};

/// How a country's roads wind in their fast or their technical parts.
struct Tempo {
  Spread length_m;
  Spread width_m;
  std::vector<int> grades;  ///< Each is as likely as any other, so repeats add weight.
  Spread turn_deg;
  Spread straight_m;
  Fixed linked;    ///< The chance that one bend runs into the next.
  Fixed crests;    ///< The chance that a straight goes over a crest.
  Fixed hairpins;  ///< The chance that a bend is a hairpin.
};

/// A country's roads: assets/countries/COUNTRY/roads.toml.
struct RoadStyle {
  Spread length_m;
  std::vector<Surface> surfaces;  ///< The first is the usual one.
  Surface village_surface = Surface::tarmac;
  Fixed woods, open;  ///< The chance of each setting; the rest is left to the landscape.
  Spread slope;       ///< Of a passage as a whole, up or down.
  Fixed turnover;     ///< The chance that a climb gives way to a descent after a passage.
  Fixed roll;         ///< The slope that small hills add.
  Tempo fast, technical;
  std::vector<Phrase> signature;  ///< Set pieces that every stage has.
  std::vector<Phrase> extras;     ///< Those that it may have.
};

[[nodiscard]] RoadStyle road_style(Country country);

}  // namespace hairpin
