#pragma once

#include <glm/glm.hpp>

#include <span>

#include "procgen/landmarks/landmark_model.h"
#include "procgen/landmarks/visuals/part_mesher.h"

namespace hairpin::procgen {

[[nodiscard]] glm::mat4 to_matrix(const PartFrame& frame);

/// Returns about how large a part looks, by which distant levels of detail leave it out.
[[nodiscard]] float apparent_size_m(const ModelPart& part);

/// Tessellates a part. Lamps and cable anchors have no faces.
void add_model_part(PartMesher& mesher, const ModelPart& part, const Palette& palette);

/// Adds an uncapped tube through points whose w is the radius there.
void add_open_tube(PartMesher& mesher, std::span<const glm::vec4> points, int sides);

}  // namespace hairpin::procgen
