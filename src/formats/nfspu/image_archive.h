#pragma once

#include <string>
#include <vector>

#include "core/io/byte_reader.h"
#include "gfx/image.h"

namespace hairpin::formats::nfspu {

inline constexpr std::string_view image_archive_signature = "SHPI";

struct NamedImage {
  std::string name;  ///< Names are case-sensitive, and need not be unique.
  gfx::Image image;
  int x = 0, y = 0;  ///< Its position on a car's texture page.
};

/// Returns the top mip level of each image in an unpacked .fsh file. Palettes and texts are
/// skipped.
[[nodiscard]] std::vector<NamedImage> read_image_archive(const ByteReader& file);

}  // namespace hairpin::formats::nfspu
