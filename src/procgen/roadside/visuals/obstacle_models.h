#pragma once

#include "procgen/roadside/roadside_props.h"
#include "procgen/roadside/visuals/model_style.h"

// The things that cars hit. Each stands on its origin, faces -z and fills its `PropVolume`. Those
// that may stand beside a ditch or a drop reach well below their origin.

namespace hairpin::procgen {

[[nodiscard]] gfx::Model build_boulder(const ModelStyle& style, int variant);
[[nodiscard]] gfx::Model build_post(const ModelStyle& style);
[[nodiscard]] gfx::Model build_old_tree(const ModelStyle& style, int variant);
/// In the distant level of detail the logs are square, and only the outer ones have bark.
[[nodiscard]] gfx::Model build_log_pile(const ModelStyle& style, bool distant);
/// `kind` is a gate post or a bridge pillar.
[[nodiscard]] gfx::Model build_pillar(const ModelStyle& style, RoadsideProp::Kind kind);
[[nodiscard]] gfx::Model build_round_bale(const ModelStyle& style);
[[nodiscard]] gfx::Model build_bale_wall(const ModelStyle& style, RoadsideProp::Signal signal,
                                         bool distant);
[[nodiscard]] gfx::Model build_tyre_stack(const ModelStyle& style, int variant);
[[nodiscard]] gfx::Model build_concrete_block(int variant);

}  // namespace hairpin::procgen
