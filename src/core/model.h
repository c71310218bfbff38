#pragma once

#include <glm/glm.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/image.h"

// What things look like. Sources make these and draw lists point at them; the simulation reads
// none.

namespace hairpin {

struct Vertex {
  glm::vec3 position{};
  glm::vec3 normal{0, 1, 0};
  glm::vec2 uv{};
  Rgba colour;             ///< Multiplies the texture.
  std::uint8_t sun = 255;  ///< How much direct sunlight gets here.
  std::uint8_t sky = 255;  ///< How much of the sky is seen from here: less under plants.
  /// How far the wind moves it. If it is glossy, how much dirt it gathers; if it rises or is
  /// lively, how far it goes; if it crumbles, how much of it is there.
  std::uint8_t sway = 0;
  std::uint8_t gloss = 0;  ///< How much it mirrors the sky, with `Shading::glossy` or when wet.
};

/// Triangles, anticlockwise from the front.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  /// If there are any, the `low` quality draws these fewer triangles instead.
  std::vector<std::uint32_t> coarse_indices;
  /// For a car that has them: how far each vertex may be dented along each axis, and which way.
  std::vector<glm::vec3> dent_limits_m;
  bool is_earth = false;  ///< Solid all the way down, unlike a bridge.

  [[nodiscard]] const std::vector<std::uint32_t>& fewest_indices() const {
    return coarse_indices.empty() ? indices : coarse_indices;
  }
};

enum class Shading : std::uint8_t {
  unlit,
  ramp,  ///< From the hour's low light to its high light by `Vertex::sun`, as in CMR2.
  /// Sun and sky; gets wet. Where its texture's alpha is 0 the texture is only detail, and the
  /// vertex colour is the ground's. Where it is 1 the texture is, scaled by twice the vertex alpha.
  ground,
  matte,    ///< Sun and sky.
  foliage,  ///< Sun and sky, with light coming through from behind.
  /// With a highlight and the sky's reflection: paint and glass. A cut-out texture's alpha, from a
  /// half up, scales the gloss.
  glossy,
  water,  ///< Mirrors the sky. Its texture holds the slopes of its ripples.
  sky,    ///< The vertex colour, under clouds: the texture's alpha is their depth, and red their
          ///< light.
  baked,  ///< The vertex colour is all its light at any hour, but for headlights.
  wire,   ///< As `ramp`, for a blended tube of `wire_radius_m`, which is kept a pixel wide.
};

inline constexpr float wire_radius_m = 0.014F;

/// From afar `Shading::ground` shows its detail this many times as large, which hides its repeats.
/// So neighbouring meshes' places in the texture may differ only by multiples of it.
inline constexpr float ground_repeats_from_afar = 16;

enum class Blend : std::uint8_t {
  opaque,
  cut_out,  ///< Opaque, with holes where alpha is under a half.
  alpha,
  add,
};

struct Material {
  std::shared_ptr<const Image> texture;  ///< None: the vertex colours alone.
  Shading shading = Shading::matte;
  Blend blend = Blend::opaque;
  bool repeats = false;  ///< Otherwise the texture's edges are clamped.
  bool two_sided = false;
  bool fogged = true;
  bool decal = false;  ///< It lies on another face, and is drawn over it.
  /// Its texture is so smooth that `low` takes one texel for each pixel, and does not repeat it.
  /// The sky's only loses its smaller levels. With sides that are no power of two, it needs no
  /// shader of its own in Mesa.
  bool soft = false;
  bool rises = false;   ///< It is far land: see `Rising`.
  bool lively = false;  ///< Each copy rocks to a beat of its own, by its vertices' `sway`.
  /// If there is one, `low` shows it on distant billboards: the same leaves with fewer gaps. In
  /// software, all that is behind a gap costs nearly as much as if it were seen.
  std::shared_ptr<const Image> thick_texture;

  /// Blended ground crumbles away as `Vertex::sway` falls.
  [[nodiscard]] bool crumbles() const {
    return shading == Shading::ground && blend == Blend::alpha;
  }
};

/// One draw's worth. The renderer keeps a mesh or image uploaded for as long as it is shared.
struct Part {
  std::shared_ptr<const Mesh> mesh;
  Material material;
};

using Model = std::vector<Part>;

struct PlacedModel {
  std::string name;
  Model model;  ///< Copies share their meshes.
  glm::mat4 transform{1};
};

/// A stage, a car or a game's model as a still life, to be looked at or taken to another program.
using Assembly = std::vector<PlacedModel>;

/// One copy of a model.
struct Placement {
  glm::vec3 position{};
  float heading_rad = 0;
  glm::vec3 scale{1};
  Rgba tint;
  std::uint8_t sun = 255;  ///< Multiplies the vertices' own.
  std::uint8_t sky = 255;
  float hidden_below_m = -1e9F;  ///< In the model's space. What is lower is pressed flat.
};

}  // namespace hairpin
