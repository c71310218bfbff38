#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "gfx/draw_list.h"
#include "render/gl/commands.h"
#include "render/gl/resource_cache.h"
#include "render/pipeline.h"

namespace hairpin::render {

inline constexpr float ghost_alpha = 0.45F;

/// What a pipeline is told about a draw before it is issued.
struct DrawInfo {
  const gfx::Material& material;
  glm::mat4 transform{1};
  gfx::ObjectShading shading{};
  const gfx::ObjectList::InstancedDraw* instanced = nullptr;
};

/// Issues the draw calls of a render queue. The pipeline sets the shader and the state of each.
class ObjectDrawer {
 public:
  /// Borrows the cache.
  explicit ObjectDrawer(GpuResourceCache& resources) : resources_(resources) {
    glBindVertexArray(stream_array_);
    resources_.describe_attributes(stream_vertices_);
  }

  /// Uploads the list's per-frame vertices and indices. Call it before drawing any of its queues.
  void upload_streams(const gfx::ObjectList& list) {
    stream_to_buffer<gfx::Vertex>(GL_ARRAY_BUFFER, stream_vertices_, list.stream_vertices);
    glBindVertexArray(stream_array_);
    stream_to_buffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, culled_indices_, list.culled_indices);
  }

  /// `prepare` takes a `DrawInfo`, and returns false to skip that draw.
  void draw(const gfx::ObjectList& list, gfx::RenderQueue queue, FrameStats& stats,
            const auto& prepare) {
    for (const gfx::ObjectList::MeshDraw& draw : list.meshes) {
      if (draw.queue != queue ||
          !prepare(DrawInfo{draw.part->material, draw.transform, draw.shading}))
        continue;
      std::size_t indices = resources_.bind_mesh(draw.part->mesh);
      if (draw.count > 0) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, culled_indices_);
        indices = draw.count;
      }
      glDrawElements(GL_TRIANGLES, indices, GL_UNSIGNED_INT,
                     std::bit_cast<const void*>(draw.first * sizeof(std::uint32_t)));
      stats.count_draw(indices);
    }
    for (const gfx::ObjectList::InstancedDraw& draw : list.instanced) {
      if (draw.queue != queue ||
          !prepare(DrawInfo{.material = draw.part->material, .instanced = &draw}))
        continue;
      const std::size_t indices = resources_.bind_mesh(draw.part->mesh);
      resources_.set_instances(std::span(list.instances).subspan(draw.first, draw.count));
      glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_INT, nullptr, draw.count);
      stats.count_draw(indices, draw.count);
    }
    resources_.set_identity_instance();
    glBindVertexArray(stream_array_);
    for (const gfx::ObjectList::StreamDraw& draw : list.streams) {
      if (draw.queue != queue || !prepare(DrawInfo{*draw.material})) continue;
      glDrawArrays(GL_TRIANGLES, draw.first, draw.count);
      stats.count_draw(draw.count);
    }
  }

 private:
  GpuResourceCache& resources_;
  GlBuffer stream_vertices_, culled_indices_;
  GlVertexArray stream_array_;
};

}  // namespace hairpin::render
