#pragma once

#include <string>
#include <string_view>

#include "core/byte_reader.h"

namespace hairpin::nfspu {

/// Whether a file begins as those of any of Electronic Arts' codecs do.
[[nodiscard]] bool is_packed(std::string_view bytes);

/// What a RefPack file holds; any file that is not packed is returned as it is.
[[nodiscard]] std::string unpack(const ByteReader& file);

}  // namespace hairpin::nfspu
