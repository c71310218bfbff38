#pragma once

#include <cmath>

#include "render/gl/object.h"
#include "render/gl/program.h"

namespace hairpin::render {

/// Brightens or darkens the viewport by blending, for the photo mode. It gains at most 2.2 stops.
class ExposurePass {
 public:
  void draw(float stops) const {
    constexpr float gamma = 2.2F;
    glUseProgram(program_);
    glUniform1f(half_gain_, std::exp2(stops / gamma) / 2);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    // This gives twice the product of the two colours.
    glBlendFunc(GL_DST_COLOR, GL_SRC_COLOR);
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
  }

 private:
  GlProgram program_{"", {"basic/exposure.vert"}, {"basic/exposure.frag"}};
  GLint half_gain_ = program_.uniform("half_gain");
  GlVertexArray no_vertices_;
};

}  // namespace hairpin::render
