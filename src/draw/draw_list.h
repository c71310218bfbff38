#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/model.h"
#include "core/rising.h"
#include "draw/camera.h"
#include "draw/lighting.h"

namespace hairpin {

/// The order of a frame. Within a pass: meshes, then copies, then streams, each as they were added.
enum class Pass : std::uint8_t {
  shadow,    ///< What casts the sun's shadows.
  solid,     ///< Opaque and cut-out things, near to far.
  land,      ///< The same, for what is mostly hidden by those.
  far_land,  ///< The same, beyond the reach of shadows.
  sky,       ///< Only where nothing has been drawn.
  decals,    ///< Shadows and marks, laid on the ground without writing depth.
  blended,   ///< Glass, dust and glows, without writing depth.
  ghost,     ///< Solid things, of which only the nearest face shows, and that faintly.
  overlay,   ///< The HUD, in pixels from the viewport's top left, over everything.
};

/// How the copies of a model are shown.
struct Billboarding {
  bool faces_camera = false;  ///< Otherwise as they were placed.
  /// If above 0, they are billboards that show at about this scale, and small enough for each pixel
  /// to take one texel.
  float pixels_per_m = 0;
};

/// Everything drawn in one view in one frame. It borrows parts and materials until it is rendered.
struct DrawList {
  struct MeshDraw {
    Pass pass;
    const Part* part;
    glm::mat4 transform;  ///< From the mesh's space to the world's.
    float sun;            ///< Multiplies the vertices' own.
    glm::vec4 dirt;       ///< Its colour and amount, on a glossy thing. An amount of -1 is chrome.
    float presence = 1;   ///< Of a ghost: it fades away towards 0.
    std::uint32_t first = 0, count = 0;  ///< In `chosen_indices`. None: the whole mesh is drawn.
  };
  struct CopiesDraw {
    Pass pass;
    const Part* part;
    Billboarding billboarding;
    std::uint32_t first, count;
  };
  struct StreamDraw {
    Pass pass;
    const Material* material;
    std::uint32_t first, count;
  };

  Viewport viewport;
  Camera camera;
  Lighting lighting;
  SunView sun_view;
  Rising rising;
  /// Leaves between this place and the camera are cut away.
  std::optional<glm::vec3> kept_in_sight;
  std::vector<MeshDraw> meshes;
  std::vector<std::uint32_t> chosen_indices;
  std::vector<CopiesDraw> copies;
  std::vector<Placement> placements;
  std::vector<StreamDraw> streams;
  std::vector<Vertex> stream_vertices;

  /// Otherwise it is only an overlay.
  [[nodiscard]] bool shows_world() const { return !meshes.empty() || !copies.empty(); }

  /// Empties the list and keeps its memory.
  void clear();

  void add(Pass pass, const Part& part, const glm::mat4& transform, float sun = 1,
           glm::vec4 dirt = {});

  /// Only some of its triangles, which may be none.
  void add(Pass pass, const Part& part, glm::vec3 origin, std::span<const std::uint32_t> indices);

  void add_ghost(const Part& part, const glm::mat4& transform, float presence);

  /// Many copies of a model, placed in the world's space.
  void add(Pass pass, const Model& model, Billboarding billboarding,
           std::span<const Placement> places);

  /// Triangles made for this frame alone, in the world's space: three vertices each.
  void add(Pass pass, const Material& material, std::span<const Vertex> triangles);

  void add_quad(Pass pass, const Material& material, const std::array<Vertex, 4>& corners);

  /// A textured rectangle round `middle`, whose half sides are `right` and `up`.
  void add_sprite(Pass pass, const Material& material, glm::vec3 middle, glm::vec3 right,
                  glm::vec3 up, Rgba colour);
};

}  // namespace hairpin
