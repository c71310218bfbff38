#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace hairpin::content {

/// What the ground is made of. assets/surfaces.toml says how each one grips.
enum class Surface : std::uint8_t {
  tarmac,
  grippy_tarmac,
  rock,
  gravel,  ///< This is packed gravel, the usual rally road.
  loose_gravel,
  deep_gravel,
  stony,
  dirt,
  soft_earth,
  grass,
  scrub,  ///< This is also the forest floor.
  mud,
  slick_mud,
  snow,
  loose_snow,
  ice,
  deep_snow,
  snow_bank,
  shallow_water,
  deep_water,
};

constexpr auto enum_names(Surface /*tag*/) {
  return std::array{"tarmac",      "grippy-tarmac", "rock",      "gravel",        "loose-gravel",
                    "deep-gravel", "stony",         "dirt",      "soft-earth",    "grass",
                    "scrub",       "mud",           "slick-mud", "snow",          "loose-snow",
                    "ice",         "deep-snow",     "snow-bank", "shallow-water", "deep-water"};
}

enum class Tyre : std::uint8_t {
  dry_tarmac,
  wet_tarmac,
  dry_dirt,
  wet_dirt,
  dry_gravel,
  wet_gravel,
  studded,
};

constexpr auto enum_names(Tyre /*tag*/) {
  return std::array{"dry-tarmac", "wet-tarmac", "dry-dirt", "wet-dirt",
                    "dry-gravel", "wet-gravel", "studded"};
}

}  // namespace hairpin::content
