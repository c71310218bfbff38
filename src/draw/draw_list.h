#pragma once

#include <cstdint>
#include <glm/mat4x4.hpp>
#include <span>
#include <vector>

#include "core/model.h"
#include "draw/camera.h"

namespace hairpin {

/// The order of a frame. Within a pass, things are drawn in the order they were added.
enum class Pass : std::uint8_t {
  solid,    ///< Opaque and cut-out things.
  sky,      ///< Only where nothing has been drawn.
  decals,   ///< Shadows and marks, laid on the ground without writing depth.
  blended,  ///< Glass, dust and glows, without writing depth.
  overlay,  ///< The HUD, in pixels from the viewport's top left, over everything.
};

/// Everything drawn in one view in one frame. It borrows parts and materials until it is rendered.
class DrawList {
 public:
  struct MeshDraw {
    Pass pass;
    const Part* part;
    glm::mat4 transform;  ///< From the mesh's space to the world's.
    float sun;            ///< Multiplies the vertices' own.
  };
  struct StreamDraw {
    Pass pass;
    const Material* material;
    std::uint32_t first_vertex, vertex_count;
  };

  Viewport viewport;
  Camera camera;
  std::vector<MeshDraw> meshes;
  std::vector<StreamDraw> streams;
  std::vector<Vertex> stream_vertices;

  /// Empties the list and keeps its memory.
  void clear() {
    meshes.clear();
    streams.clear();
    stream_vertices.clear();
  }

  void add(Pass pass, const Part& part, const glm::mat4& transform, float sun = 1) {
    meshes.push_back({pass, &part, transform, sun});
  }

  /// Triangles made for this frame alone, in the world's space: three vertices each.
  void add(Pass pass, const Material& material, std::span<const Vertex> triangles) {
    if (streams.empty() || streams.back().pass != pass || streams.back().material != &material) {
      streams.push_back({pass, &material, static_cast<std::uint32_t>(stream_vertices.size()), 0});
    }
    streams.back().vertex_count += triangles.size();
    stream_vertices.insert(stream_vertices.end(), triangles.begin(), triangles.end());
  }
};

}  // namespace hairpin
