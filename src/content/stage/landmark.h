#pragma once

#include <array>
#include <cstdint>

#include "content/stage/pace_note.h"
#include "core/names.h"

namespace hairpin::content {

/// A large object beside or over the road, by which a player remembers a stage.
struct Landmark {
  /// Replays store these by number, so new kinds go last.
  enum class Kind : std::uint8_t {
    church,
    chapel,
    monastery,
    castle,
    watchtower,
    temple,
    standing_stones,
    aqueduct,
    viaduct,
    windmill,
    watermill,
    wind_pump,
    wind_turbine,
    lighthouse,
    water_tower,
    fire_tower,
    radio_mast,
    observatory,
    pylons,
    cable_car,
    ski_jump,
    sawmill,
    grain_silos,
    mine_headframe,
    train,
    plane_wreck,
    balloon,
    campsite,
    bonfire,
    rock_arch,
    giant_tree,
    pagoda,
  };

  Kind kind = Kind::church;
  Fixed at_m;
  Side side = Side::right;
};

constexpr auto enum_names(Landmark::Kind /*tag*/) {
  return std::array{"church",       "chapel",      "monastery",       "castle",
                    "watchtower",   "temple",      "standing-stones", "aqueduct",
                    "viaduct",      "windmill",    "watermill",       "wind-pump",
                    "wind-turbine", "lighthouse",  "water-tower",     "fire-tower",
                    "radio-mast",   "observatory", "pylons",          "cable-car",
                    "ski-jump",     "sawmill",     "grain-silos",     "mine-headframe",
                    "train",        "plane-wreck", "balloon",         "campsite",
                    "bonfire",      "rock-arch",   "giant-tree",      "pagoda"};
}

}  // namespace hairpin::content
