#include "formats/nfspu/sky_file.h"

#include <algorithm>

#include "formats/nfspu/article.h"

namespace hairpin::formats::nfspu {
namespace {

SkyFile::Key read_weather_key(const ByteReader& key) {
  const auto fraction = [&](int at) { return std::clamp(finite_or_zero(key, at), 0.0F, 1.0F); };
  const auto colour = [&](int at) { return Rgba{key.u8(at + 2), key.u8(at + 1), key.u8(at)}; };
  return {.slice = key.u32(0),
          .sky_fog_per_m = fraction(4),
          .world_fog_per_m = fraction(8) * fraction(8) * fraction(8),
          .sky_fog = colour(0x10),
          .world_fog = colour(0x14),
          .rain = fraction(0x18),
          .thunder = fraction(0x1c),
          .snow = fraction(0x20)};
}

}  // namespace

SkyFile::SkyFile(const ByteReader& file)
    : version(file.u32(0)),
      start_turns(file.f32(4)),
      first_tint_column(file.u32(8)),
      columns(file.u32(0x0c)),
      rows(file.u32(0x10)),
      foot_m(file.f32(0x14)),
      height_m(file.f32(0x18)) {
  constexpr std::uint32_t max_cells_across = 16, first_version_with_keys = 9;
  constexpr std::size_t first_key = 0x1a5c, key_bytes = 48, max_keys = 400;
  constexpr float max_ring_m = 4000;
  if (std::min(columns, rows) == 0 || std::max(columns, rows) > max_cells_across)
    file.fail(0x0c, "the horizon's picture has no cells, or too many");
  if (height_m <= 0 || std::max(height_m, std::abs(foot_m)) > max_ring_m)
    file.fail(0x14, "the horizon's height is out of range");
  for (std::size_t side = 0; side < sides.size(); ++side)
    sides[side] = {file.u8(0x1c + 2 * side), file.u8(0x1d + 2 * side) != 0};

  for (std::size_t at = first_key; version >= first_version_with_keys && keys.size() < max_keys &&
                                   at + key_bytes <= file.size() && file.i32(at) >= 0;
       at += key_bytes)
    keys.push_back(read_weather_key(file.part(at, key_bytes)));
  std::ranges::stable_sort(keys, {}, &Key::slice);
  const auto repeated = std::ranges::unique(keys, {}, &Key::slice);
  keys.erase(repeated.begin(), repeated.end());
}

}  // namespace hairpin::formats::nfspu
