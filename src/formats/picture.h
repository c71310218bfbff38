#pragma once

#include <string>
#include <string_view>

#include "gfx/image.h"

namespace hairpin::formats {

/// Decodes a PNG or JPEG file. Throws an Error that names the file.
[[nodiscard]] gfx::Image read_picture(std::string_view bytes, const std::string& file_name);

}  // namespace hairpin::formats
