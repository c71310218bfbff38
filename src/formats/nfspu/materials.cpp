#include "formats/nfspu/materials.h"

#include <algorithm>

namespace hairpin::formats::nfspu {
namespace {

/// A table of constants, keyed by the stream that each one feeds. Their data follows the table.
struct Constants {
  ByteReader chunk;
  std::uint64_t table, count;

  /// A material may identify a stream by its `rank` among the streams of its method.
  [[nodiscard]] std::optional<ByteReader> find(std::uint32_t stream, std::uint32_t rank,
                                               std::size_t size) const {
    const std::uint64_t end = table + 16 * count;
    for (std::uint64_t row = table; row < end; row += 16) {
      if ((chunk.u32(row) == stream || chunk.u32(row) == rank) && chunk.u32(row + 8) >= size)
        return chunk.part(end + chunk.u32(row + 4), size);
    }
    return std::nullopt;
  }
};

struct RenderMethod {
  explicit RenderMethod(const ByteReader& data) : constants{data, 0, data.u32(0x18)} {
    constexpr std::uint32_t max_rows = 256;
    if (std::max(data.u32(0x14), data.u32(0x18)) > max_rows)
      data.fail(0x14, "a render method is too large");
    const std::uint64_t layers = 0x1c + std::uint64_t{16} * data.u32(0x10);
    constants.table = layers + 16 * data.u32(0x14);
    for (std::uint64_t row = layers; row < constants.table; row += 16) {
      streams.push_back(data.u32(row));
      stream_by_layer_type[data.u32(row + 4)] = data.u32(row);
    }
    std::ranges::sort(streams);
    streams.erase(std::ranges::unique(streams).begin(), streams.end());
  }

  /// Returns a material's own value for a stream, or else the method's.
  [[nodiscard]] std::optional<ByteReader> value(const Constants& own, std::uint32_t stream,
                                                std::size_t size) const {
    const auto found = std::ranges::find(streams, stream);
    const std::optional<ByteReader> value =
        own.find(stream, found == streams.end() ? stream : found - streams.begin(), size);
    return value ? value : constants.find(stream, stream, size);
  }

  Constants constants;
  std::vector<std::uint32_t> streams;
  std::map<std::uint32_t, std::uint32_t> stream_by_layer_type;
};

template <class Enum>
Enum at_most(Enum last, std::uint32_t value) {
  return static_cast<Enum>(value <= static_cast<std::uint32_t>(last) ? value : 0);
}

void apply_method(const RenderMethod& method, const Constants& own, MaterialRecord& material) {
  constexpr std::uint32_t moving_layer = 0x8001;
  if (const auto state = method.value(own, chunk_id("Rs", 1), 24)) {
    material.blend_mode = at_most(MaterialRecord::BlendMode::multiply, state->u32(8));
    material.two_sided = state->u32(12) == 0;
    material.depth_bias = state->i32(16);
  }
  const auto moving = method.stream_by_layer_type.find(moving_layer);
  if (moving == method.stream_by_layer_type.end()) return;
  if (const auto uv_animation = method.value(own, moving->second, 20))
    material.uv_animation = {at_most(MaterialRecord::UvAnimation::Kind::sway, uv_animation->u32(0)),
                             uv_animation->i32(8), uv_animation->i32(12) / 128.0F,
                             uv_animation->i32(16) / 128.0F};
}

}  // namespace

std::map<std::uint32_t, MaterialRecord> read_materials(const ChunkList& root) {
  constexpr std::uint64_t first_texture = 0x20, texture_bytes = 0x2c;
  std::map<std::string, RenderMethod> methods;
  for (const Chunk& chunk : root.all("RMth")) methods.emplace(chunk.data.text(0, 16), chunk.data);

  std::map<std::uint32_t, MaterialRecord> materials;
  for (const Chunk& chunk : root.all("mt")) {
    const ByteReader& data = chunk.data;
    MaterialRecord& material = materials[chunk.index()];
    material.surface = data.u8(0) & 0x0f;
    material.method = data.text(0x10, 16);
    if (data.u16(8) > 0) {
      material.texture = data.text(0x28, 4);
      material.page = data.u32(0x28);
      material.edges = {at_most(MaterialRecord::WrapMode::mirror, data.u32(0x44)),
                        at_most(MaterialRecord::WrapMode::mirror, data.u32(0x48))};
    }
    if (const auto method = methods.find(material.method); method != methods.end())
      apply_method(method->second,
                   {data, first_texture + texture_bytes * data.u16(8), data.u16(10)}, material);
  }
  return materials;
}

bool is_night_track(const ChunkList& root) {
  return std::ranges::any_of(root.all("RMth"), [](const Chunk& chunk) {
    const auto types = RenderMethod(chunk.data).stream_by_layer_type;
    return types.contains(0x8002) || types.contains(0x8003) || types.contains(0x8011);
  });
}

}  // namespace hairpin::formats::nfspu
