#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "gfx/model.h"

// What a car's surfaces are made of. assets/cars/materials.toml names the materials.

namespace hairpin::procgen {

/// Each finish is one `gfx::Material`, and so one draw call in each model that uses it.
enum class CarFinish : std::uint8_t {
  paint,
  trim,
  metal,
  lens,
  interior,
  fabric,
  carbon,
  polished,
  dial,
  mirror,
  glass
};
constexpr auto enum_names(CarFinish /*tag*/) {
  return std::array{"paint",  "trim",     "metal", "lens",   "interior", "fabric",
                    "carbon", "polished", "dial",  "mirror", "glass"};
}
inline constexpr std::size_t finish_count = 11;

/// The first 20 are squares of the texture atlas that all cars share. The rest are in the livery's.
enum class CarTile : std::uint8_t {
  plain,
  mesh,
  fluted,
  reflector,
  beam_lens,
  notices,
  thermometer,
  brake_disc,
  gravel_tread,
  tarmac_tread,
  snow_tread,
  speedometer,
  gauge,
  switch_panel,
  pace_notes,
  trip_meter,
  legends,
  cuff,
  wood,
  labels,
  first_colour,
  second_colour,
  third_colour,
  wing,
  end_plate,
  number_plate,
  mud_flap,
  body,
};
constexpr auto enum_names(CarTile /*tag*/) {
  return std::array{"plain",        "mesh",          "fluted",       "reflector",    "beam-lens",
                    "notices",      "thermometer",   "brake-disc",   "gravel-tread", "tarmac-tread",
                    "snow-tread",   "speedometer",   "gauge",        "switch-panel", "pace-notes",
                    "trip-meter",   "legends",       "cuff",         "wood",         "labels",
                    "first-colour", "second-colour", "third-colour", "wing",         "end-plate",
                    "number-plate", "mud-flap",      "body"};
}

/// A colour that a livery chooses.
enum class TeamColour : std::uint8_t { first, second, third, rims };
constexpr auto enum_names(TeamColour /*tag*/) {
  return std::array{"first", "second", "third", "rims"};
}
using TeamColours = std::array<Rgba, 4>;

struct CarMaterial {
  CarFinish finish = CarFinish::paint;
  CarTile tile = CarTile::body;
  Rgba colour;
  std::optional<TeamColour> team_colour;  ///< It replaces `colour`.
  std::uint8_t gloss = 255;
};

/// Throws an Error if there is no material of that name.
[[nodiscard]] const CarMaterial& car_material(std::string_view name);

/// Maps a point of a tile, from (0, 0) at its top left to (1, 1), into its atlas.
[[nodiscard]] glm::vec2 tile_uv(CarTile tile, glm::vec2 within);

[[nodiscard]] gfx::Material material_of(CarFinish finish,
                                        const std::shared_ptr<const gfx::Image>& livery);

}  // namespace hairpin::procgen
