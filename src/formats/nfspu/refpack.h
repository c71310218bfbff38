#pragma once

#include <string>
#include <string_view>

#include "core/io/byte_reader.h"

namespace hairpin::formats::nfspu {

/// Returns whether a file has the signature of any of Electronic Arts' codecs.
[[nodiscard]] bool is_packed(std::string_view bytes);

/// Decompresses a RefPack file. A file that is not compressed is returned unchanged.
[[nodiscard]] std::string unpack(const ByteReader& file);

}  // namespace hairpin::formats::nfspu
