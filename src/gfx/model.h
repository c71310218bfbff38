#pragma once

#include <glm/glm.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "gfx/image.h"

// Meshes and materials, independent of any render pipeline. Sources make them and draw lists point
// at them. The simulation never reads them.

namespace hairpin::gfx {

/// How much of the ground at a vertex each thing covers, from 0 to 255. The rest is bare earth.
struct GroundCover {
  std::uint8_t grass = 0, rock = 0, woods = 0;
  std::uint8_t water = 0;  ///< Ice, or a lake that is too far away to have a mesh of its own.
};

struct Vertex {
  glm::vec3 position{};
  glm::vec3 normal{0, 1, 0};
  glm::vec2 uv{};
  Rgba colour;             ///< Multiplies the texture.
  std::uint8_t sun = 255;  ///< Baked visibility of the sun.
  std::uint8_t sky = 255;  ///< Baked visibility of the sky: ambient occlusion.
  /// The strength here of the effect that `Material::vertex_weight` names.
  std::uint8_t weight = 0;
  /// The specular strength of paint, of a wet road and of leaves. Bark has none.
  std::uint8_t gloss = 0;
  GroundCover cover;
};

/// An artist's dent at one vertex of a car: a morph target that the damage of its zones blends in.
struct ZoneDent {
  glm::vec3 offset_m{};     ///< The movement at full damage.
  std::uint16_t zones = 0;  ///< It has a bit for each `content::DentZone` that the vertex is in.
};

/// An indexed triangle list. Front faces wind anticlockwise.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  /// An optional lower level of detail, over the same vertices.
  std::vector<std::uint32_t> coarse_indices;
  /// For a car that has them: how far each vertex may be dented along each axis, and which way.
  std::vector<glm::vec3> dent_limits_m;
  /// Everything below the surface is solid, unlike a bridge, so the mesh can be an occluder.
  bool is_solid_ground = false;
  /// If there is one for each vertex, they replace the procedural dents.
  std::vector<ZoneDent> zone_dents;

  [[nodiscard]] const std::vector<std::uint32_t>& coarsest_indices() const {
    return coarse_indices.empty() ? indices : coarse_indices;
  }
};

/// The shading model, which is a material's type.
enum class Shading : std::uint8_t {
  unlit,
  ramp,     ///< Blends from the ambient light to full sunlight by `Vertex::sun`, as CMR2 does.
  ground,   ///< Diffuse terrain and road, which get darker and reflective in the rain.
  matte,    ///< Diffuse.
  foliage,  ///< Diffuse, with light passing through from behind.
  glossy,   ///< Diffuse, with a specular highlight and the sky's reflection: paint and glass.
  water,    ///< Reflects the sky. The texture's red and green are the slopes of the ripples.
  sky,      ///< The vertex colour behind a layer of cloud. The texture's red is the cloud's light.
  baked,    ///< The vertex colour holds all of the lighting except the headlights.
  wire,     ///< As `ramp`, for a blended tube of `wire_radius_m` that stays a pixel wide.
};

inline constexpr float wire_radius_m = 0.014F;
/// An impostor's depth runs this far to each side of its billboard.
inline constexpr float impostor_depth_m = 5;

/// In the distance `Shading::ground` blends to its own texture at this many times the scale, to
/// hide tiling. So the texture coordinates of neighbouring meshes may differ only by multiples of
/// it.
inline constexpr float ground_macro_scale = 16;

enum class Blend : std::uint8_t {
  opaque,
  cut_out,  ///< Alpha-tested against one half.
  alpha,
  add,
};

/// A movement of the vertices, other than the wind that moves all foliage.
enum class VertexAnimation : std::uint8_t {
  none,
  terrain_morph,  ///< See `TerrainMorph`.
  cheer,          ///< Each instance rocks from side to side at its own rate.
};

/// What `Vertex::weight` means under a material.
enum class VertexWeight : std::uint8_t {
  unused,
  wind,           ///< How far the wind moves the vertex.
  dirt,           ///< How readily a car gathers dirt here.
  terrain_morph,  ///< The fraction of `TerrainMorph::max_m` by which the vertex rises.
  cheer,          ///< How far the vertex rocks.
  height_blend,   ///< How much of the layer shows. Its lightest texels appear first.
};

/// What the alpha of a material's texture means.
enum class TextureAlpha : std::uint8_t {
  opacity,
  /// At 0 the texture is only detail, tinted by the vertex colour. At 1 it is the road's own
  /// colour, and twice the vertex alpha is the road's brightness.
  road_mask,
  /// Below one half is a hole. From three quarters to 1 the surface goes from matt to glossy.
  gloss_mask,
  cloud_density,
};

/// The fine structure of a surface, which a pipeline may add to its texture.
enum class Grain : std::uint8_t {
  none,
  gravel,
  mud,
  tarmac,
  snow,
  rock,
  weathered,
  // These are a car's, and are fixed in the mesh's own space.
  moulded,
  fabric,
  carbon,
  wheel,
};

struct Material {
  std::shared_ptr<const Image> texture;  ///< The albedo. Without one, the vertex colours are used.
  Shading shading = Shading::matte;
  Blend blend = Blend::opaque;
  bool repeats = false;  ///< If not, the texture is clamped at its edges.
  bool two_sided = false;
  bool fogged = true;
  bool decal = false;  ///< The surface lies on another one, and is drawn over it.
  /// The texture has no sharp detail, so a pipeline may skip mipmaps or use point sampling.
  bool smooth_texture = false;
  VertexAnimation animation = VertexAnimation::none;

  // Only a physically based pipeline reads the rest.
  float roughness = 0.8F;  ///< Perceptual roughness. That of a glossy surface is under its coat.
  float metallic = 0;
  float emission = 0;         ///< At 1 the surface glows with its own colour as brightly as a lamp.
  Grain grain = Grain::none;  ///< For the ground it is that of the road, or of bare earth.
  /// A road's wheel tracks lie this fraction of the way to each side of its texture.
  float wheel_tracks = 0;
  /// For an impostor: the normal's x and y (rg), the depth (b), and the ambient occlusion (a).
  std::shared_ptr<const Image> normal_map;

  [[nodiscard]] VertexWeight vertex_weight() const {
    if (animation == VertexAnimation::terrain_morph) return VertexWeight::terrain_morph;
    if (animation == VertexAnimation::cheer) return VertexWeight::cheer;
    if (shading == Shading::foliage) return VertexWeight::wind;
    if (shading == Shading::glossy) return VertexWeight::dirt;
    return shading == Shading::ground && blend == Blend::alpha ? VertexWeight::height_blend
                                                               : VertexWeight::unused;
  }

  [[nodiscard]] TextureAlpha texture_alpha() const {
    if (shading == Shading::ground) return TextureAlpha::road_mask;
    if (shading == Shading::sky) return TextureAlpha::cloud_density;
    return shading == Shading::glossy && blend == Blend::cut_out ? TextureAlpha::gloss_mask
                                                                 : TextureAlpha::opacity;
  }

  [[nodiscard]] bool is_height_blended() const {
    return vertex_weight() == VertexWeight::height_blend;
  }
  [[nodiscard]] bool is_mirror() const { return roughness == 0 && metallic == 1; }
  [[nodiscard]] bool morphs() const { return vertex_weight() == VertexWeight::terrain_morph; }
};

/// A mesh with its material: one draw call. The renderer keeps a mesh or an image uploaded for as
/// long as something else holds a pointer to it.
struct Part {
  std::shared_ptr<const Mesh> mesh;
  Material material;
};

using Model = std::vector<Part>;

struct PlacedModel {
  std::string name;
  Model model;  ///< Several placed models may share meshes.
  glm::mat4 transform{1};
};

/// A static snapshot of a stage, a car or a game's model, for previews and export.
using Assembly = std::vector<PlacedModel>;

/// The per-instance data of an instanced draw.
struct Instance {
  glm::vec3 position{};
  float heading_rad = 0;
  glm::vec3 scale{1};
  Rgba tint;
  std::uint8_t sun = 255;  ///< Multiplies `Vertex::sun`.
  std::uint8_t sky = 255;  ///< Multiplies `Vertex::sky`.
  /// How much is left out, up to 255 for all, while one level of detail fades into the next.
  std::uint8_t dissolve = 0;
  /// Vertices below this height in the model's space are raised to it, which clips the model.
  float clip_below_m = -1e9F;
};

}  // namespace hairpin::gfx
