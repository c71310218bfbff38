#include "render/overlay/overlay_pass.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "render/gl/commands.h"

namespace hairpin::render {

OverlayPass::OverlayPass(GpuResourceCache& resources)
    : resources_(resources),
      program_("", {"common/attributes.glsl", "common/overlay.vert"}, {"common/overlay.frag"}),
      projection_(program_.uniform("projection")) {
  glBindVertexArray(array_);
  resources_.describe_attributes(vertices_);
}

void OverlayPass::draw(std::span<const gfx::DrawList> views, const FrameTarget& target,
                       FrameStats& stats) {
  for (const GLenum capability : {GL_DEPTH_TEST, GL_CULL_FACE, GL_SAMPLE_ALPHA_TO_COVERAGE})
    glDisable(capability);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(program_);
  glBindVertexArray(array_);
  glActiveTexture(GL_TEXTURE0);
  glBindSampler(0, 0);

  for (const gfx::DrawList& view : views) {
    if (view.overlay.batches.empty()) continue;
    set_gl_viewport(view.viewport, target.height);
    const glm::mat4 projection = glm::ortho<float>(0, view.viewport.width, view.viewport.height, 0);
    glUniformMatrix4fv(projection_, 1, GL_FALSE, glm::value_ptr(projection));
    stream_to_buffer<gfx::Vertex>(GL_ARRAY_BUFFER, vertices_, view.overlay.vertices);
    for (const auto& [material, first, count] : view.overlay.batches) {
      resources_.bind_texture(material->texture ? material->texture : white_, *material);
      glDrawArrays(GL_TRIANGLES, first, count);
      stats.count_draw(count);
    }
  }
}

}  // namespace hairpin::render
