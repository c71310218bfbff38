#include "formats/nfspu/car_article.h"

#include "formats/nfspu/article.h"

namespace hairpin::formats::nfspu {

CarRole::CarRole(const ByteReader& base)
    : option(base.u8(0x44)),
      value(base.u8(0x45)),
      drawing_order(static_cast<int>(base.u8(0x46) ^ 0x80U) - 0x80),
      mover(static_cast<Mover>(base.u8(0x4b))),
      glare_kind(base.u8(0x50)),
      is_hand(base.u8(0x52) == 1) {}

std::vector<Glare> read_glares(const ChunkList& article) {
  constexpr std::uint32_t glare_effect = 5, mirror_flag = 8, mirror_offset = 0x50;
  std::vector<Glare> glares;
  for (const Chunk& effect : article.all("ef")) {
    if (effect.data.size() > mirror_offset && effect.data.u32(0) == glare_effect)
      glares.push_back(
          {finite_vec3(effect.data, 8), (effect.data.u8(mirror_offset) & mirror_flag) != 0});
  }
  return glares;
}

std::vector<VertexDent> read_dents(const ChunkList& article, std::uint16_t level) {
  constexpr std::uint32_t damage_set = 0x8000, zone_count = 10, max_rows = 64;
  const Chunk* offsets = article.find("vt", damage_set | level);
  if (offsets == nullptr) return {};
  std::vector<VertexDent> dents = offsets->data.records(
      16, [](const ByteReader& offset) { return VertexDent{finite_vec3(offset, 0)}; });

  const Chunk* table = article.find("dz", level);
  if (table == nullptr) table = article.find("dz", damage_set | level);
  if (table == nullptr || table->data.size() < 4) return dents;
  const ByteReader& data = table->data;
  const std::uint64_t numbers = 4 + std::uint64_t{12} * data.u32(0);
  if (data.u32(0) > max_rows || numbers > data.size()) return dents;
  for (std::uint64_t row = 4; row < numbers; row += 12) {
    const std::uint64_t first = numbers + std::uint64_t{4} * data.u32(row + 8);
    const std::uint64_t end = first + std::uint64_t{4} * data.u32(row + 4);
    if (data.u32(row) >= zone_count || end > data.size()) continue;
    for (std::uint64_t at = first; at < end; at += 4) {
      if (data.u32(at) < dents.size()) dents[data.u32(at)].zones |= 1U << data.u32(row);
    }
  }
  return dents;
}

}  // namespace hairpin::formats::nfspu
