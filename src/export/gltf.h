#pragma once

#include <string>

#include "core/model.h"

namespace hairpin {

/// A binary glTF file with its textures. Copies of a model share one mesh.
[[nodiscard]] std::string encode_glb(const Assembly& assembly);

}  // namespace hairpin
