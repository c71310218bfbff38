#include "formats/cmr2/model_file.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/math/floats.h"

namespace hairpin::formats::cmr2 {

std::vector<TreeShadow> read_tree_shadows(const ByteReader& file) {
  constexpr std::uint64_t node_bytes = 20;
  constexpr std::uint64_t item_bytes = 48;
  // The file stores one kind of array for all the nodes before the next kind begins.
  std::uint64_t offset = 0x32;
  const auto next = [&](std::uint64_t size) {
    return file.part(std::exchange(offset, offset + size), size);
  };
  const auto whole = [](const ByteReader& record) { return record; };
  const std::vector<ByteReader> nodes =
      next(file.u16(0x30) * node_bytes).records(node_bytes, whole);
  const auto array_for_each = [&](std::span<const ByteReader> owners, auto size_of) {
    std::vector<ByteReader> arrays;
    arrays.reserve(owners.size());
    for (const ByteReader& owner : owners) arrays.push_back(next(size_of(owner)));
    return arrays;
  };
  const auto items =
      array_for_each(nodes, [](const ByteReader& node) { return node.u16(2) * item_bytes; });
  const std::vector<ByteReader> blocks = next(nodes.size() * node_bytes).records(node_bytes, whole);
  const auto vertices = array_for_each(
      blocks, [](const ByteReader& block) { return block.u32(4) * ModelFile::vertex_bytes; });
  const auto polygons = array_for_each(
      blocks, [](const ByteReader& block) { return block.u32(0) * ModelFile::polygon_bytes; });
  const auto levels = array_for_each(
      blocks, [](const ByteReader& block) { return block.u32(4) * std::uint64_t{4}; });

  std::vector<TreeShadow> shadows;
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (const ModelFile::Polygon& polygon :
         polygons[node].records(ModelFile::polygon_bytes, ModelFile::read_polygon)) {
      // The texture field holds the index of the polygon's item.
      const std::uint64_t item = static_cast<std::uint32_t>(polygon.texture) * item_bytes;
      if (item >= items[node].size() || std::ranges::max(polygon.corners) >= blocks[node].u32(4))
        continue;
      TreeShadow& shadow = shadows.emplace_back(
          TreeShadow{to_float(Vec2{items[node].fixed(item), items[node].fixed(item + 4)})});
      std::ranges::transform(polygon.corners, shadow.corners.begin(), [&](std::uint64_t corner) {
        return ModelFile::read_corner(
            vertices[node].part(corner * ModelFile::vertex_bytes, ModelFile::vertex_bytes),
            to_float(Fixed::from_raw(levels[node].i32(4 * corner))));
      });
    }
  }
  return shadows;
}

}  // namespace hairpin::formats::cmr2
