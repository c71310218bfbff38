#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "formats/nfspu/chunk_tree.h"

namespace hairpin::formats::nfspu {

/// An `mt` chunk, combined with the settings of its render method.
struct MaterialRecord {
  enum class BlendMode : std::uint8_t { alpha, add, darken, multiply };
  enum class WrapMode : std::uint8_t { clamp, repeat, mirror };

  /// The texture's animation.
  struct UvAnimation {
    enum class Kind : std::uint8_t { scroll, flip, sway };
    Kind kind = Kind::scroll;
    int frames = 0;
    float u_step = 0, v_step = 0;
  };

  int surface = 0;  ///< It is 0 if the material is not drivable.
  std::string method;
  std::string texture;     ///< In a track, this is an image's name.
  std::uint32_t page = 0;  ///< In a car, this is a texture page's index.
  std::array<WrapMode, 2> edges{};
  BlendMode blend_mode = BlendMode::alpha;
  bool two_sided = true;
  int depth_bias = 0;  ///< It is negative if the material lies on another, and is drawn over it.
  std::optional<UvAnimation> uv_animation;
};

/// The materials are keyed by the indices that batches use.
[[nodiscard]] std::map<std::uint32_t, MaterialRecord> read_materials(const ChunkList& root);

/// Returns whether any of the track's render methods has headlights.
[[nodiscard]] bool is_night_track(const ChunkList& root);

}  // namespace hairpin::formats::nfspu
