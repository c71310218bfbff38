#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

#include "formats/nfspu/chunk_tree.h"

// The data that only a car's articles have. Positions are in the file's space.
namespace hairpin::formats::nfspu {

/// What an article is on its car.
struct CarRole {
  /// What moves the article.
  enum class Mover : std::uint8_t {
    none = 0,
    first_wheel = 1,
    last_wheel = 4,
    steering_wheel = 5,
    bonnet = 8,
    boot = 9,
    spoiler = 0x0a,
    first_needle = 0x0b,
    second_needle = 0x0c,
    first_wheel_shadow = 0x12,
  };

  CarRole() = default;
  /// `base` is the article's `Base` chunk.
  explicit CarRole(const ByteReader& base);

  /// The article is drawn if the body style gives the option this value.
  int option = 0, value = 0;
  int drawing_order = 0;
  Mover mover = Mover::none;
  int glare_kind = 0;
  bool is_hand = false;
};

struct Glare {
  glm::vec3 position{};
  bool on_both_sides = false;
};

/// Skips each effect that is of another type, or is cut short.
[[nodiscard]] std::vector<Glare> read_glares(const ChunkList& article);

struct VertexDent {
  glm::vec3 offset_m{};     ///< The vertex's movement at full damage.
  std::uint16_t zones = 0;  ///< It has a bit for each of the ten zones that the vertex is in.
};

/// Returns a dent for each vertex of that level of detail, or none if it has no damage set. A
/// vertex that the table of zones leaves out has no zone.
[[nodiscard]] std::vector<VertexDent> read_dents(const ChunkList& article, std::uint16_t level);

}  // namespace hairpin::formats::nfspu
