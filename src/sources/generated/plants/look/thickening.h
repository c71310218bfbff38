#pragma once

#include "core/image.h"

namespace hairpin::botany {

/// A plant's picture with shade in the gaps of its crown, and with the same outline.
[[nodiscard]] Image thickened(Image picture);

}  // namespace hairpin::botany
