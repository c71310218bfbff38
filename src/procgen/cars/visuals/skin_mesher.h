#pragma once

#include <cstdint>
#include <functional>

#include "procgen/cars/visuals/model_builder.h"
#include "procgen/cars/visuals/skin.h"

namespace hairpin::procgen {

enum class BodySide : std::uint8_t { left, right, both };

/// Adds faces of a skin to a model, with their materials and texture coordinates. The left side is
/// the mirror image of the skin.
void add_skin_faces(ModelBuilder& model, const Skin& skin, const Skin::Region& region,
                    float length_m, BodySide side = BodySide::both);

/// Returns the faces of a skin that satisfy `wanted`.
[[nodiscard]] Skin::Region faces_where(const Skin& skin,
                                       const std::function<bool(const Skin::Face&)>& wanted);

/// Sets how readily each vertex gathers dirt, and darkens those that are low or face down.
void weather(ModelBuilder& model, const BodyDesign& body);

}  // namespace hairpin::procgen
