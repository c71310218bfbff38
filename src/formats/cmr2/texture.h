#pragma once

#include "core/byte_reader.h"
#include "core/image.h"

namespace hairpin::cmr2 {

/// A DDS (DXT5 or DXT1) or a TGA image, told apart by its content.
[[nodiscard]] Image read_texture(const ByteReader& file);

}  // namespace hairpin::cmr2
