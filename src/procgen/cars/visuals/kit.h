#pragma once

#include <glm/glm.hpp>

#include <string_view>

#include "core/io/toml_value.h"
#include "procgen/cars/visuals/model_builder.h"

// The kit of parts in assets/cars/kit. docs/internals/car-models.md describes its shapes.

namespace hairpin::procgen {

/// Adds one shape in the builder's frame. It may name a part of the kit.
void add_shape(ModelBuilder& model, const TomlValue& shape);

/// Adds a part of the kit in the builder's frame.
void add_kit_part(ModelBuilder& model, std::string_view name);

/// Returns the transform that a table's `at`, `turn` and `scale` give.
[[nodiscard]] glm::mat4 placement_of(const TomlValue& table);

}  // namespace hairpin::procgen
