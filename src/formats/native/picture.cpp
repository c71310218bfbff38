#include "formats/picture.h"

#include <stb_image.h>

#include <algorithm>
#include <cstring>
#include <limits>
#include <memory>

#include "core/error.h"

namespace hairpin::formats {

gfx::Image read_picture(std::string_view bytes, const std::string& file_name) {
  constexpr int max_side = 8192;
  if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xff\xd8"))
    throw Error("{}: this is not a PNG or JPEG picture", file_name);
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  const auto size =
      static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
  int width = 0;
  int height = 0;
  // The size is checked first, as the decoder would allocate whatever the header asks for.
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) != 0 &&
      std::max(width, height) > max_side)
    throw Error("{}: a picture may have at most {} pixels a side", file_name, max_side);
  const std::unique_ptr<unsigned char, void (*)(void*)> pixels(
      stbi_load_from_memory(data, size, &width, &height, nullptr, 4), stbi_image_free);
  if (!pixels || width < 1 || height < 1) throw Error("{}: the picture is damaged", file_name);
  gfx::Image image = gfx::Image::filled(width, height, {});
  std::memcpy(&image.pixels.front().r, pixels.get(), image.pixels.size() * sizeof(Rgba));
  return image;
}

}  // namespace hairpin::formats
