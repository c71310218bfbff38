#pragma once

#include <string>
#include <string_view>

#include "gfx/model.h"

// Serialises a car's model for a replay. docs/modding/formats.md gives the format. The glTF file
// itself is not embedded, because exporters write paths and authors' names into it, and it can
// refer to other files.

namespace hairpin::importer {

/// Packs the result of `assembly_of`, whose transforms must be rigid. It records which nodes are
/// wheels, and downscales the textures until the model fits in `PackedCar::max_model_bytes`. Throws
/// an Error if the meshes alone are too large.
[[nodiscard]] std::string pack_model(const gfx::Assembly& model);

/// Returns the model at an arbitrary scale. Throws an Error if the bytes are not a complete model.
[[nodiscard]] gfx::Assembly unpack_model(std::string_view bytes);

/// Downsamples with a box filter.
[[nodiscard]] gfx::Image downsample_by_two(const gfx::Image& image);

}  // namespace hairpin::importer
