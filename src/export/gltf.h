#pragma once

#include <string>

#include "core/model.h"

namespace hairpin {

/// Encodes a binary glTF file with its textures. Instances of a model share one mesh.
[[nodiscard]] std::string encode_glb(const Assembly& assembly);

}  // namespace hairpin
