#include "export/encoders.h"

#include <stb_image_write.h>

namespace hairpin::exporter {

std::string encode_png(const gfx::Image& image) {
  std::string bytes;
  const auto append = [](void* sink, void* data, int size) {
    static_cast<std::string*>(sink)->append(static_cast<const char*>(data), size);
  };
  stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0);
  return bytes;
}

}  // namespace hairpin::exporter
