#pragma once

#include <string_view>

#include "procgen/cars/visuals/model_builder.h"

namespace hairpin::procgen {

/// Adds a glove or a sleeve of assets/cars/kit/soft.toml in the builder's frame. It is the smooth
/// union of tapered capsules, so it has no joints.
void add_soft_shape(ModelBuilder& model, std::string_view name);

}  // namespace hairpin::procgen
