#pragma once

#include <memory>

#include "content/visuals/prop.h"
#include "procgen/roadside/roadside_props.h"
#include "procgen/roadside/visuals/model_style.h"

namespace hairpin::procgen {

/// Each variant of a chevron's board stands a step higher than the last.
inline constexpr float chevron_bottom_m = 0.85F, chevron_step_m = 0.35F;

/// Returns how many variants a kind of fixture has.
[[nodiscard]] int variants_of(RoadsideProp::Kind kind);

/// Returns null for people, who are drawn as crowds.
[[nodiscard]] std::shared_ptr<const content::Prop> prop_for(const RoadsideProp& fixture,
                                                            const ModelStyle& style);

}  // namespace hairpin::procgen
