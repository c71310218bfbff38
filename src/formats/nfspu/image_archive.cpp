#include "formats/nfspu/image_archive.h"

#include <algorithm>
#include <array>

#include "formats/nfspu/refpack.h"

namespace hairpin::formats::nfspu {
namespace {

constexpr std::uint64_t image_header_bytes = 16;
constexpr int indexed_image = 0x7b, packed_image_flag = 0x80;

/// Extracts `bits` bits of `value` at `shift`, and scales them to eight bits.
std::uint8_t widened(std::uint32_t value, int shift, int bits) {
  const std::uint32_t part = value >> shift & ((1U << bits) - 1);
  return static_cast<std::uint8_t>(part << (8 - bits) | part >> (2 * bits - 8));
}

struct TexelKind {
  int image_type, palette_type;  ///< A type of 0 means that the format has no such use.
  std::size_t bytes;
  Rgba (*decode)(std::uint32_t texel);
};

constexpr auto texel_kinds = std::to_array<TexelKind>({
    {0x7d, 0x2a, 4,
     [](std::uint32_t t) {
       return Rgba{widened(t, 16, 8), widened(t, 8, 8), widened(t, 0, 8), widened(t, 24, 8)};
     }},
    {0x7f, 0, 3,
     [](std::uint32_t t) { return Rgba{widened(t, 16, 8), widened(t, 8, 8), widened(t, 0, 8)}; }},
    {0x7e, 0x2d, 2,
     [](std::uint32_t t) {
       return Rgba{widened(t, 10, 5), widened(t, 5, 5), widened(t, 0, 5),
                   static_cast<std::uint8_t>((t >> 15) * 255)};
     }},
    {0x78, 0x29, 2,
     [](std::uint32_t t) { return Rgba{widened(t, 11, 5), widened(t, 5, 6), widened(t, 0, 5)}; }},
    {0x6d, 0, 2,
     [](std::uint32_t t) {
       return Rgba{widened(t, 8, 4), widened(t, 4, 4), widened(t, 0, 4), widened(t, 12, 4)};
     }},
    {0, 0x22, 3,
     [](std::uint32_t t) { return Rgba{widened(t, 0, 6), widened(t, 8, 6), widened(t, 16, 6)}; }},
});

const TexelKind* texel_kind(int type, int TexelKind::* use) {
  const auto found = std::ranges::find(texel_kinds, type, use);
  return type == 0 || found == texel_kinds.end() ? nullptr : &*found;
}

std::vector<Rgba> decode_texels(const ByteReader& data, std::uint64_t count,
                                const TexelKind& kind) {
  const std::string_view bytes = data.part(0, count * kind.bytes).bytes();
  std::vector<Rgba> texels(count);
  for (std::size_t index = 0; index < count; ++index) {
    std::uint32_t texel = 0;
    for (std::size_t byte = kind.bytes; byte-- > 0;)
      texel = texel << 8 | static_cast<std::uint8_t>(bytes[index * kind.bytes + byte]);
    texels[index] = kind.decode(texel);
  }
  return texels;
}

ByteReader after_header(const ByteReader& file, std::uint64_t record) {
  const std::uint64_t start = record + image_header_bytes;
  return file.part(start, file.size() - std::min<std::uint64_t>(start, file.size()));
}

/// Returns the first palette of the chain of records that begins at `record`.
std::vector<Rgba> palette_in_chain(const ByteReader& file, std::uint64_t record) {
  constexpr int longest_chain = 16;
  for (int link = 0; link < longest_chain && record + 4 <= file.size(); ++link) {
    if (const TexelKind* kind = texel_kind(file.u8(record), &TexelKind::palette_type))
      return decode_texels(after_header(file, record), std::min<int>(file.u16(record + 4), 256),
                           *kind);
    record += file.u32(record) >> 8;
  }
  return {};
}

std::vector<Rgba> looked_up(const ByteReader& indices, std::vector<Rgba> palette) {
  palette.resize(256);
  std::vector<Rgba> texels(indices.size());
  std::ranges::transform(indices.bytes(), texels.begin(),
                         [&](std::uint8_t index) { return palette[index]; });
  return texels;
}

}  // namespace

std::vector<NamedImage> read_image_archive(const ByteReader& file) {
  if (!file.bytes().starts_with(image_archive_signature))
    file.fail(0, "this is not an archive of images");
  const auto directory =
      file.part(16, std::uint64_t{8} * file.u32(8)).records(8, [](const ByteReader& entry) {
        return std::pair(std::string(entry.text(0, 4)), std::uint64_t{entry.u32(4)});
      });
  std::vector<Rgba> shared_palette;
  for (const auto& [name, record] : directory) {
    if (name == "!pal") shared_palette = palette_in_chain(file, record);
  }

  // Entries may share their texels or be compressed, so the file's size does not bound the total.
  std::uint64_t bytes_left = std::min<std::uint64_t>(std::uint64_t{64} * file.size(), 256 << 20);
  std::vector<NamedImage> images;
  for (const auto& [name, record] : directory) {
    const int type = file.u8(record) & ~packed_image_flag;
    const TexelKind* kind = texel_kind(type, &TexelKind::image_type);
    if (kind == nullptr && type != indexed_image) continue;

    gfx::Image image{file.u16(record + 4), file.u16(record + 6)};
    const std::uint64_t count = std::uint64_t{1} * image.width * image.height;
    if (count == 0 || std::max(image.width, image.height) > 4096)
      file.fail(record + 4, "the image's size is not from 1 to 4096");
    const bool packed = file.u8(record) != type;
    const std::string plain = packed ? unpack(after_header(file, record)) : "";
    if (count * sizeof(Rgba) + plain.size() > bytes_left)
      file.fail(record, "its images are too large");
    bytes_left -= count * sizeof(Rgba) + plain.size();

    const ByteReader data = packed ? ByteReader(plain, file.source()) : after_header(file, record);
    if (kind != nullptr) {
      image.pixels = decode_texels(data, count, *kind);
    } else {
      const std::vector<Rgba> own = palette_in_chain(file, record);
      image.pixels = looked_up(data.part(0, count), own.empty() ? shared_palette : own);
    }
    images.push_back(
        {name, std::move(image), file.u16(record + 12) & 0xfff, file.u16(record + 14) & 0xfff});
  }
  return images;
}

}  // namespace hairpin::formats::nfspu
