#pragma once

#include <memory>

#include "content/visuals/people/clothes.h"
#include "content/visuals/people/head.h"
#include "content/visuals/people/pose.h"

// People's bodies, lofted over a `Pose`, with ambient occlusion in their vertices. Each piece takes
// the pen's colour, so that a white one can be tinted.

namespace hairpin::content {

/// The shoes reach a little into the ground.
void add_legs(gfx::MeshBuilder& mesh, const Pose& pose, FigureDetail detail);
void add_top(gfx::MeshBuilder& mesh, Top top, const Pose& pose, FigureDetail detail);
/// Adds the hands, and as much of the arms as `top` leaves bare.
void add_hands(gfx::MeshBuilder& mesh, Top top, const Pose& pose, FigureDetail detail);

/// What a whole person looks like. The textures are optional.
struct Figure {
  Rgba coat, trousers, skin, hat;
  Top top = Top::jacket;
  Headwear headwear = Headwear::short_hair;
  std::shared_ptr<const gfx::Image> top_texture, trousers_texture, face_texture, hat_texture;
};

/// Builds a part for each piece. `frame` is as for a `MeshBuilder`.
[[nodiscard]] gfx::Model build_figure(const Figure& figure, const Pose& pose, FigureDetail detail,
                                      const glm::mat4& frame = glm::mat4(1));

}  // namespace hairpin::content
