#include "import/user_files/livery_picture.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "core/error.h"
#include "core/io/byte_reader.h"
#include "core/io/serialise.h"
#include "formats/picture.h"
#include "import/user_files/packed_model.h"
#include "procgen/cars/visuals/livery_layout.h"

namespace hairpin::importer {
namespace {

constexpr std::string_view livery_magic = "LIVR";
constexpr std::size_t livery_header_bytes = 8, livery_run_bytes = 5;
constexpr int max_livery_width = 2 * procgen::livery_size.x - 1;

std::string run_length_encoded(const gfx::Image& picture) {
  constexpr std::size_t max_run = 255;
  std::string bytes(livery_magic);
  append_bytes(bytes, static_cast<std::uint16_t>(picture.width),
               static_cast<std::uint16_t>(picture.height));
  for (std::size_t at = 0; at < picture.pixels.size();) {
    const Rgba pixel = picture.pixels[at];
    std::size_t run = 1;
    while (run < max_run && at + run < picture.pixels.size() && picture.pixels[at + run] == pixel)
      ++run;
    append_bytes(bytes, static_cast<std::uint8_t>(run), pixel.r, pixel.g, pixel.b, pixel.a);
    at += run;
  }
  return bytes;
}

}  // namespace

gfx::Image read_livery_picture(const std::string& name, const formats::ReadBeside& beside) {
  gfx::Image picture = formats::read_picture(beside(name), name);
  if (std::abs(picture.width - 2 * picture.height) > 1)
    throw Error(
        "{}: it is {} by {} pixels, but must be twice as wide as it is high, like the template "
        "from `hairpin livery`",
        name, picture.width, picture.height);
  // Paint programs leave the colour of erased pixels in the file.
  for (Rgba& pixel : picture.pixels) {
    if (pixel.a == 0) pixel = {0, 0, 0, 0};
  }
  while (picture.width > max_livery_width) picture = downsample_by_two(picture);
  return picture;
}

std::string pack_livery_picture(gfx::Image picture) {
  constexpr std::size_t max_bytes = 3 << 20;
  for (;; picture = downsample_by_two(picture)) {
    std::string bytes = run_length_encoded(picture);
    if (bytes.size() <= max_bytes) return bytes;
  }
}

bool is_packed_livery_picture(std::string_view bytes) { return bytes.starts_with(livery_magic); }

gfx::Image unpack_livery_picture(std::string_view bytes) {
  const ByteReader reader(bytes, "a replay's livery");
  gfx::Image picture{reader.u16(4), reader.u16(6)};
  if (std::min(picture.width, picture.height) < 1 ||
      std::max(picture.width, picture.height) > max_livery_width)
    reader.fail(4, "its size is out of range");
  const std::size_t count = static_cast<std::size_t>(picture.width) * picture.height;
  std::size_t at = livery_header_bytes;
  for (; picture.pixels.size() < count; at += livery_run_bytes) {
    picture.pixels.insert(
        picture.pixels.end(), reader.u8(at),
        Rgba{reader.u8(at + 1), reader.u8(at + 2), reader.u8(at + 3), reader.u8(at + 4)});
  }
  if (picture.pixels.size() != count || at != bytes.size())
    reader.fail(at, "it has too many pixels");
  return picture;
}

}  // namespace hairpin::importer
