#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/io/byte_reader.h"
#include "core/rgba.h"

namespace hairpin::formats::nfspu {

/// A track's .bin file in the folder Sky: its horizon ring, and its weather along the road.
struct SkyFile {
  static constexpr float ring_radius_m = 400;

  struct Side {
    int cell = 0;
    bool mirrored = false;
  };
  struct Key {
    std::size_t slice = 0;
    float sky_fog_per_m = 0, world_fog_per_m = 0;
    Rgba sky_fog, world_fog;
    float rain = 0, thunder = 0, snow = 0;  ///< Each is from 0 to 1.
  };

  explicit SkyFile(const ByteReader& file);

  std::uint32_t version;
  float start_turns;
  std::uint32_t first_tint_column;
  std::uint32_t columns, rows;  ///< The picture's cells.
  float foot_m, height_m;       ///< The foot is measured from the eye.
  std::array<Side, 16> sides;
  std::vector<Key> keys;  ///< They are sorted by slice.
};

}  // namespace hairpin::formats::nfspu
