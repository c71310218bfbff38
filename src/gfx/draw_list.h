#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gfx/camera.h"
#include "gfx/lens.h"
#include "gfx/lighting.h"
#include "gfx/model.h"
#include "gfx/overlay.h"
#include "gfx/terrain_morph.h"

namespace hairpin::gfx {

/// Says what kind of object a draw is. A pipeline builds its own passes from these queues. Within a
/// queue it draws meshes, then instances, then streams, each in the order in which they were added.
enum class RenderQueue : std::uint8_t {
  shadow_caster,  ///< Objects that are drawn only into the sun's shadow maps.
  opaque,         ///< Opaque and alpha-tested objects, roughly from front to back.
  terrain,        ///< Opaque objects that the first ones mostly hide.
  distant,        ///< Opaque objects that are too far away to receive shadows.
  sky,            ///< Objects at infinite depth.
  decal,          ///< Shadows and marks that lie on the ground.
  transparent,    ///< Glass, dust and glows, in the order in which they are to be blended.
  ghost,          ///< Solid objects of which only the nearest surface shows, faintly.
};

/// Per-object changes to a material's look.
struct ObjectShading {
  float sun = 1;        ///< Multiplies `Vertex::sun`.
  glm::vec4 dirt{};     ///< The colour and amount of the dirt on a glossy surface.
  bool chrome = false;  ///< A glossy surface becomes a clean mirror.
  float opacity = 1;    ///< Only for `RenderQueue::ghost`.
  bool is_car = false;  ///< It keeps up with the camera, so motion blur leaves it sharp.
};

struct BillboardMode {
  bool faces_camera = false;  ///< If not, each instance keeps its own heading.
  /// If above 0, the billboards are small on the screen and appear at about this scale. A pipeline
  /// may then point-sample one mipmap level for all of them.
  float pixels_per_m = 0;
};

/// Objects to draw. It borrows their parts and materials until it is rendered.
struct ObjectList {
  struct MeshDraw {
    RenderQueue queue;
    const Part* part;
    glm::mat4 transform;  ///< From the mesh's space to world space.
    ObjectShading shading;
    /// A range of `culled_indices`. If it is empty, the whole mesh is drawn.
    std::uint32_t first = 0, count = 0;
  };
  struct InstancedDraw {
    RenderQueue queue;
    const Part* part;
    BillboardMode billboard;
    std::uint32_t first, count;  ///< A range of `instances`.
  };
  /// Draws geometry that is made anew in each frame.
  struct StreamDraw {
    RenderQueue queue;
    const Material* material;
    std::uint32_t first, count;  ///< A range of `stream_vertices`.
  };

  std::vector<MeshDraw> meshes;
  std::vector<std::uint32_t> culled_indices;  ///< The triangles that occlusion culling has kept.
  std::vector<InstancedDraw> instanced;
  std::vector<Instance> instances;
  std::vector<StreamDraw> streams;
  std::vector<Vertex> stream_vertices;

  /// Empties the list and keeps its memory.
  void clear();

  void add(RenderQueue queue, const Part& part, const glm::mat4& transform,
           const ObjectShading& shading = {});

  /// Adds only the triangles in `indices`, which may be empty.
  void add(RenderQueue queue, const Part& part, glm::vec3 origin,
           std::span<const std::uint32_t> indices);

  /// Adds instances of a model, in world space.
  void add(RenderQueue queue, const Model& model, BillboardMode billboard,
           std::span<const Instance> added);

  /// Adds triangles in world space for this frame only, with three vertices for each.
  void add(RenderQueue queue, const Material& material, std::span<const Vertex> triangles);

  void add_quad(RenderQueue queue, const Material& material, const std::array<Vertex, 4>& corners);

  /// Adds a textured rectangle centred on `middle`, whose half sides are `right` and `up`.
  void add_sprite(RenderQueue queue, const Material& material, glm::vec3 middle, glm::vec3 right,
                  glm::vec3 up, Rgba colour);
};

/// The contents of a texture that a pipeline keeps from frame to frame.
struct CachedView {
  bool dirty = false;  ///< The texture must be redrawn. Otherwise `objects` is empty.
  ObjectList objects;

  void clear() {
    dirty = false;
    objects.clear();
  }
};

struct ShadowCascade : CachedView {
  ShadowView view;
};

/// A cube map of the surroundings of the viewer's car.
struct ReflectionProbe {
  glm::vec3 position{};
  std::array<CachedView, 6> faces;  ///< They look along +x, -x, +y, -y, +z and -z.

  [[nodiscard]] Camera camera(std::size_t face) const;
};

/// The land round the camera as seen from above, on which a pipeline scatters grass and stones.
struct GroundMap : CachedView {
  static constexpr float half_width_m = 96;
  glm::vec3 centre{};
};

/// Where a car or a platform presses the grass flat.
struct Clearing {
  glm::vec3 centre{};
  float radius_m = 0;
};

/// One view of one frame: a camera, lights, an environment, objects and an overlay.
struct DrawList : ObjectList {
  Viewport viewport;
  Camera camera;
  glm::vec3 camera_velocity{};  ///< In metres a second, for motion blur.
  /// If it is above 0, the camera stands still, and pans with something at this distance that has
  /// `camera_velocity`.
  float pan_distance_m = 0;
  std::optional<Lens> lens;
  Lights lights;
  Environment environment;
  /// They are in order of size. `RenderQueue::shadow_caster` adds to the first, and to any other
  /// that is dynamic.
  std::vector<ShadowCascade> cascades;
  ShadowCascade hill_shadows;  ///< It has only the far terrain.
  ReflectionProbe probe;
  GroundMap ground_map;
  Clearing clearing;
  TerrainMorph terrain_morph;
  /// Foliage between the camera and this point is cut away.
  std::optional<glm::vec3> cutaway_target;
  Overlay overlay;

  /// Returns false for a list that has no models, such as one that holds only a menu.
  [[nodiscard]] bool shows_world() const { return !meshes.empty() || !instanced.empty(); }

  /// Empties the list and keeps its memory.
  void clear();
};

}  // namespace hairpin::gfx
