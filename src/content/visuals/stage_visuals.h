#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "content/visuals/crowd.h"
#include "content/visuals/effect_textures.h"
#include "content/visuals/prop.h"
#include "content/visuals/set_piece.h"
#include "content/visuals/sky.h"
#include "content/visuals/sky_effects.h"
#include "gfx/terrain_morph.h"

namespace hairpin::content {

/// An axis-aligned bounding box, such as that of everything drawn in one cell of a stage.
struct CellBounds {
  glm::vec3 low{1e9F}, high{-1e9F};

  void include(glm::vec3 point, glm::vec3 range_m = {}) {
    low = glm::min(low, point - range_m);
    high = glm::max(high, point + range_m);
  }
  CellBounds& include(const gfx::Mesh& mesh) {
    for (const gfx::Vertex& vertex : mesh.vertices) include(vertex.position);
    return *this;
  }
  [[nodiscard]] glm::vec3 middle() const { return (low + high) / 2.0F; }
};

/// Returns bounds that enclose the part at any stage of the terrain morph.
[[nodiscard]] inline CellBounds morphed_bounds(const gfx::Part& part) {
  CellBounds bounds = CellBounds().include(*part.mesh);
  if (part.material.morphs()) bounds.high.y += gfx::TerrainMorph::max_m;
  return bounds;
}

enum class Detail : std::uint8_t {
  near,    ///< The exact triangles that cars drive on, and all ground cover.
  middle,  ///< A coarser grid, with shrubs and trees.
  far,     ///< The coarsest grid, with trees, out to `StageVisuals::cell_range_m`.
};

/// Everything drawn in one cell. Positions are measured from `origin`.
struct CellVisuals {
  glm::vec3 origin{};
  gfx::Model land;
  /// Baked shadow decals. They are white, and are tinted and faded to suit the light.
  gfx::Model shadows;
  std::vector<PropGroup> props;

  void place(const std::shared_ptr<const Prop>& prop, const gfx::Instance& instance) {
    auto group = std::ranges::find(props, prop, &PropGroup::prop);
    if (group == props.end()) group = props.insert(group, {prop, {}});
    group->instances.push_back(instance);
  }
};

/// A prop that can be knocked over. It belongs to no cell, and is placed in world space.
struct MovableProp {
  std::uint32_t obstacle = 0;  ///< An index into `Stage::obstacles`.
  std::shared_ptr<const Prop> prop;
  gfx::Instance instance;
};

/// One lamp of the start gantry.
struct StartLamp {
  glm::vec3 position{};
  glm::vec3 facing{};
  float radius_m = 0;
  /// A red lamp is lit for this many seconds before the start. 0 is a green lamp, lit after it.
  int lit_from_s = 0;
  float fade_s = 0;                             ///< How long it takes to light up or go out.
  std::shared_ptr<const gfx::Material> sprite;  ///< It optionally replaces the usual glow.
};

/// A bank of lamps on an arena's mast. It is lit from dusk.
struct Floodlight {
  glm::vec3 position{};
  glm::vec3 facing{};  ///< A level unit vector towards the road.
};

/// An imported sky. Its models surround the camera, and are tinted for the time of day.
struct ImportedSky {
  gfx::Model dome, backdrop;
  std::array<gfx::Model, 3> clouds;  ///< They are ordered from light to heavy.
};

/// Everything that is drawn of a stage apart from its cells.
struct Surroundings {
  /// The terrain out to the horizon, in world space, which shows where the cells end.
  gfx::Model far_terrain;
  /// Impostors of rows of trees on the far terrain, for distant views from the ground.
  gfx::Model far_forest;
  gfx::Model overview;  ///< What the map shows of a stage that has no far terrain.

  Sky sky;
  ImportedSky imported_sky;
  /// The heading of the sun at noon.
  float noon_heading_rad = 0;
  bool sun_turns_left = false;     ///< It does so in the southern hemisphere.
  glm::vec3 ground_colour{0.45F};  ///< The land's mean colour.
  float valley_floor_m = 0;        ///< The height at which mist lies.

  std::vector<MovableProp> movables;
  std::vector<Crowd> crowds;
  std::vector<StartLamp> start_lamps;
  std::vector<SetPiece> set_pieces;
  std::vector<Occluder> occluders;
  std::vector<glm::vec3> street_lamps;  ///< They glow after dark.
  std::vector<Floodlight> floodlights;
  std::optional<SkyEffects> sky_effects;
  EffectTextures effect_textures;
};

/// A stage's render data, which is built one cell at a time as the camera comes near.
class StageVisuals {
 public:
  virtual ~StageVisuals() = default;

  /// Refines the plants, hedges and cliffs, and adds villagers, as `SceneSettings::fine_plants`
  /// asks. Call it once, before anything else.
  virtual void refine_plants() {}

  [[nodiscard]] virtual const Surroundings& surroundings() const = 0;
  [[nodiscard]] virtual std::span<const CellBounds> cells() const = 0;
  /// Cells further from the camera than this are not drawn.
  [[nodiscard]] virtual float cell_range_m() const = 0;
  /// This is a pure function, so its result can be cached, dropped and rebuilt. Several threads may
  /// call it at once.
  [[nodiscard]] virtual CellVisuals build(std::size_t cell, Detail detail) const = 0;
};

}  // namespace hairpin::content
