#pragma once

#include <string>
#include <vector>

#include "core/byte_reader.h"
#include "core/image.h"

namespace hairpin::nfspu {

inline constexpr std::string_view image_archive_signature = "SHPI";

struct NamedImage {
  std::string name;  ///< Letter case counts, and a name may be there twice.
  Image image;
  int x = 0, y = 0;  ///< Its place on a car's texture page.
};

/// The pictures of an unpacked .fsh file at their finest level, without its palettes and texts.
[[nodiscard]] std::vector<NamedImage> read_image_archive(const ByteReader& file);

}  // namespace hairpin::nfspu
