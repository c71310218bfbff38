#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "formats/nfspu/chunk_tree.h"

namespace hairpin::nfspu {

/// An `mt` chunk, with what it takes from its render method.
struct MaterialRecord {
  enum class Mixing : std::uint8_t { alpha, add, darken, multiply };
  enum class Edge : std::uint8_t { clamp, repeat, mirror };

  /// How its texture moves.
  struct Drift {
    enum class Kind : std::uint8_t { scroll, flip, sway };
    Kind kind = Kind::scroll;
    int frames = 0;
    float u_step = 0, v_step = 0;
  };

  int surface = 0;  ///< 0: not to be driven on.
  std::string method;
  std::string texture;     ///< Of a track: an image's name.
  std::uint32_t page = 0;  ///< Of a car.
  std::array<Edge, 2> edges{};
  Mixing mixing = Mixing::alpha;
  bool two_sided = true;
  bool decal = false;  ///< It lies on something else, and must be drawn over it.
  std::optional<Drift> drift;
};

/// By the numbers that batches name them by.
[[nodiscard]] std::map<std::uint32_t, MaterialRecord> read_materials(const ChunkList& root);

/// Whether one of its render methods has headlights.
[[nodiscard]] bool is_night_track(const ChunkList& root);

}  // namespace hairpin::nfspu
