#pragma once

#include <string>

#include "core/image.h"

namespace hairpin {

[[nodiscard]] std::string encode_png(const Image& image);

}  // namespace hairpin
