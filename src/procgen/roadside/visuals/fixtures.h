#pragma once

#include <memory>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "core/io/toml_value.h"
#include "procgen/roadside/roadside_props.h"

namespace hairpin::procgen {

/// Each variant of a chevron's board stands a step higher than the last.
inline constexpr float chevron_bottom_m = 0.85F, chevron_step_m = 0.35F;

/// Returns how many variants a kind of fixture has.
[[nodiscard]] int variants_of(RoadsideProp::Kind kind);

/// `style` is the [roadside] table of the country's land.toml.
[[nodiscard]] std::shared_ptr<const content::Prop> prop_for(const RoadsideProp& fixture,
                                                            const TomlValue& style);

/// Returns the lamps of a start gantry: five red, then two green.
[[nodiscard]] std::vector<content::StartLamp> lamps_of(const RoadsideProp& gantry);

inline constexpr float pole_height_m = 7.6F;

}  // namespace hairpin::procgen
