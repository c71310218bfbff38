#pragma once

#include "core/byte_reader.h"
#include "core/image.h"

namespace hairpin::cmr2 {

/// Reads a DDS (DXT5 or DXT1) or TGA image. The format is detected from the content.
[[nodiscard]] Image read_texture(const ByteReader& file);

}  // namespace hairpin::cmr2
