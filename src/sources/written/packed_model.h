#pragma once

#include <string>
#include <string_view>

#include "core/model.h"

// A car's model as a replay carries it. docs/modding/formats.md describes the bytes.
//
// The glTF file itself is not carried: exporters write paths and authors' names into it, and it can
// name other files.

namespace hairpin {

/// Takes what `assembly_of` makes of a car, whose transforms only move and turn. It keeps which
/// nodes are wheels, and scales the textures down until it fits in
/// `PackedCar::max_model_bytes`. Throws an Error if the meshes alone are too large.
[[nodiscard]] std::string pack_model(const Assembly& model);

/// The model at an arbitrary scale. Throws an Error if the bytes are not a whole one.
[[nodiscard]] Assembly unpack_model(std::string_view bytes);

}  // namespace hairpin
