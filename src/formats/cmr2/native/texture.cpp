#include "formats/cmr2/media.h"

#include <squish.h>
#include <stb_image.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>

namespace hairpin::formats::cmr2 {
namespace {

gfx::Image blank_image(const ByteReader& file, std::uint32_t width, std::uint32_t height) {
  constexpr std::uint64_t max_texels_a_byte = 2;
  constexpr std::uint32_t longest_side = 4096;
  if (width == 0 || height == 0 || width > longest_side || height > longest_side)
    file.fail(12, "the image's size is not from 1 to 4096");
  if (std::uint64_t{width} * height > file.size() * max_texels_a_byte)
    file.fail(file.size(), "the data is cut short");
  return gfx::Image::filled(static_cast<int>(width), static_cast<int>(height), {});
}

gfx::Image read_dds(const ByteReader& file) {
  const std::string_view kind = file.text(84, 4);
  if (kind != "DXT5" && kind != "DXT1") file.fail(84, "the image is neither DXT5 nor DXT1");
  const int flags = kind == "DXT5" ? squish::kDxt5 : squish::kDxt1;
  gfx::Image image = blank_image(file, file.u32(16), file.u32(12));
  const ByteReader blocks =
      file.part(128, squish::GetStorageRequirements(image.width, image.height, flags));
  squish::DecompressImage(&image.pixels.front().r, image.width, image.height, blocks.bytes().data(),
                          flags);
  return image;
}

gfx::Image read_tga(const ByteReader& file) {
  const int depth = file.u8(16) / 8;
  if (file.u8(1) != 0 || file.u8(2) != 2 || (depth != 3 && depth != 4))
    file.fail(0, "this is neither a DDS nor a plain 24 or 32-bit TGA");
  gfx::Image image = blank_image(file, file.u16(12), file.u16(14));
  // stb_image pads a truncated file with black, so the size is checked here first.
  const ByteReader whole = file.part(0, 18 + file.u8(0) + image.pixels.size() * depth);
  int unused = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(whole.bytes().data()),
                            static_cast<int>(whole.size()), &unused, &unused, &unused, 4),
      stbi_image_free);
  if (!pixels) file.fail(0, "the TGA cannot be decoded");
  std::copy_n(pixels.get(), image.pixels.size() * 4, &image.pixels.front().r);
  return image;
}

}  // namespace

gfx::Image read_texture(const ByteReader& file) {
  return file.bytes().starts_with("DDS ") ? read_dds(file) : read_tga(file);
}

}  // namespace hairpin::formats::cmr2
