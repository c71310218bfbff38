#include "formats/cmr2/model_file.h"

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include "core/io/files.h"
#include "core/math/floats.h"
#include "formats/cmr2/odd_records.h"
#include "formats/cmr2/stage_members.h"

namespace hairpin::formats::cmr2 {
namespace {

constexpr std::uint32_t no_link = 0xffff'ffff;
constexpr std::uint64_t mesh_bytes = 288;
constexpr std::uint64_t placement_bytes = 160;
constexpr std::uint64_t object_bytes = 396;
/// Meshes may share their records, so without limits a small file could demand unbounded work.
constexpr std::uint64_t max_drawn_records = 1'500'000;
constexpr std::size_t max_volumes = 100'000;
constexpr std::uint64_t volume_bytes = 92;
constexpr std::uint64_t slot_bytes = 24;
constexpr std::uint64_t path_bytes = 260;

Vec3 read_bounded_vec(const ByteReader& record, std::size_t offset, Fixed bound) {
  return {record.fixed(offset, bound), record.fixed(offset + 4, bound),
          record.fixed(offset + 8, bound)};
}

std::array<Vec3, 3> read_axes(const ByteReader& record, std::size_t offset) {
  constexpr Fixed max_scale = 1000_fx;
  return {read_bounded_vec(record, offset, max_scale),
          read_bounded_vec(record, offset + 16, max_scale),
          read_bounded_vec(record, offset + 32, max_scale)};
}

Fixed read_light(const ByteReader& record, std::uint64_t offset) {
  return std::clamp(Fixed::from_raw(record.i32(offset)), 0_fx, 1_fx);
}

}  // namespace

ModelFile::ModelFile(const ByteReader& file, const LogSink& skip) {
  if (!file.bytes().starts_with("PP_F")) file.fail(0, "this is not a PP_F model");
  unplaced_meshes_ = file.u16(0x1a);
  const std::uint64_t placed = file.u16(0x1c);
  const std::uint64_t vertex_count = file.u32(0x14);
  const std::uint64_t textures = file.u16(0x24);
  std::uint64_t offset = 0x30;
  for (const std::uint64_t size : std::initializer_list<std::uint64_t>{
           file.u16(0x18) * object_bytes, (unplaced_meshes_ + placed) * mesh_bytes,
           placed * placement_bytes, file.u16(0x1e) * 136U, file.u16(0x28) * 28U,
           file.u32(0x20) * polygon_bytes, vertex_count * vertex_bytes, vertex_count * 4,
           file.u32(0x10) * std::uint64_t{20}, file.u16(0x26) * volume_bytes, textures * slot_bytes,
           textures * path_bytes}) {
    arrays_.push_back(file.part(offset, size));
    offset += size;
  }
  read_meshes(skip);
  for (std::uint64_t at = 0; at < arrays_[placement_array].size(); at += placement_bytes) {
    const ByteReader record = arrays_[placement_array].part(at, placement_bytes);
    if (record.u32(0x0c) != no_link)
      read_or_skip(skip, [&] { placements_.push_back(read_placement(record)); });
  }
  std::uint64_t drawn = 0;
  std::size_t solid = 0;
  const auto tally = [&](const MeshRecord& mesh) {
    drawn += std::uint64_t{mesh.vertex_count} + mesh.polygon_count;
    solid += mesh.volumes.size();
  };
  std::ranges::for_each(std::span(meshes_).first(unplaced_meshes_), tally);
  for (const PlacementRecord& placement : placements_) tally(meshes_[placement.mesh]);
  if (drawn > max_drawn_records || solid > max_volumes)
    file.fail(0, "its meshes are too many or too large to be true");
}

void ModelFile::read_meshes(const LogSink& skip) {
  meshes_ = arrays_[mesh_array].records(mesh_bytes, [&](const ByteReader& record) {
    MeshRecord checked{};
    read_or_skip(skip, [&] {
      MeshRecord mesh = read_mesh(record);
      // One wild count would otherwise put the whole model over its limit.
      if (skip && (mesh.vertex_count > vertex_count() || mesh.polygon_count > polygon_count()))
        record.fail(0x10, "a mesh has more vertices or polygons than its model");
      checked = std::move(mesh);
    });
    return checked;
  });
}

ModelFile::MeshRecord ModelFile::read_mesh(const ByteReader& record) const {
  const auto flag = [&](std::uint32_t bit) { return (record.u32(0x30) & bit) != 0; };
  const bool drawn = record.u32(0x24) != no_link && record.u32(0x0c) != no_link;
  MeshRecord mesh{record.u32(0x0c), drawn ? record.u32(0x10) : 0,
                  record.u32(0x24), drawn ? record.u32(0x28) : 0,
                  record.u32(0x34), flag(0x1),
                  flag(0x2),        flag(0x8),
                  flag(0x80),       flag(0x1000),
                  flag(0x20)};
  // Only scenery uses collision volumes. In other models these fields may hold garbage.
  std::uint32_t link = arrays_[placement_array].size() == 0 ? no_link : record.u32(0x10c);
  for (int left = record.u8(0x110); left > 0 && link != no_link; --left) {
    constexpr Fixed max_m = 1000_fx;
    const ByteReader volume = arrays_[volumes].part(link, volume_bytes);
    const Fixed width_m = volume.fixed(0x44, max_m);
    mesh.volumes.push_back(
        volume.u8(0) == 0 ? Volume{true,
                                   read_axes(volume, 4),
                                   {width_m, volume.fixed(0x4c, max_m), volume.fixed(0x48, max_m)}}
                          : Volume{.box = false, .size = {width_m}});
    link = volume.u32(0x58);
  }
  return mesh;
}

ModelFile::PlacementRecord ModelFile::read_placement(const ByteReader& record) const {
  const std::size_t mesh = unplaced_meshes_ + record.u32(0x0c) / mesh_bytes;
  if (mesh >= meshes_.size()) record.fail(0x0c, "a placement names a mesh that is not there");
  const std::array axes = read_axes(record, 0x18);
  return {read_vec(record, 0),
          mesh,
          (record.u32(0x10) & 0x0200'1000) != 0,
          (record.u32(0x10) & 0x4000) != 0,
          record.u8(0x14) != 0,
          {axes[0], axes[1], axes[2], read_vec(record, 0x48)},
          read_light(record, 0x9c)};
}

std::size_t ModelFile::texture_count() const { return arrays_[slots].size() / slot_bytes; }

std::vector<ModelFile::Object> ModelFile::objects() const {
  constexpr std::size_t max_objects = 64;
  constexpr float furthest_m = 2000;
  std::vector<Object> tree;
  std::vector<std::pair<std::uint32_t, glm::mat4>> waiting{
      {arrays_[object_array].size() == 0 ? no_link : 0, glm::mat4(1)}};
  while (!waiting.empty()) {
    const auto [link, parent] = waiting.back();
    waiting.pop_back();
    if (link == no_link) continue;
    const ByteReader record = arrays_[object_array].part(link, object_bytes);
    const std::array axes = read_axes(record, 0x58);
    const glm::mat4 rest =
        parent * glm::mat4(glm::mat4x3(to_float(axes[0]), to_float(axes[1]), to_float(axes[2]),
                                       to_float(read_vec(record, 0x88))));
    if (tree.size() == max_objects || glm::length(rest * glm::vec4(1)) > furthest_m)
      record.fail(0, "its objects go round in a loop, or are out of range");
    const std::size_t mesh = record.u32(0x0c) / mesh_bytes;
    tree.push_back(
        {record.u8(0x30), mesh < unplaced_meshes_ ? std::optional(mesh) : std::nullopt, rest});
    waiting.emplace_back(record.u32(0), parent);
    waiting.emplace_back(record.u32(4), rest);
  }
  return tree;
}

ModelFile::Corner ModelFile::read_corner(const ByteReader& record, float light) {
  constexpr float furthest_m = 16'000;
  // A field that the game does not use for this mesh may hold garbage.
  const auto loose = [&](std::uint64_t offset, float bound) {
    const auto value = std::bit_cast<float>(record.u32(offset));
    return std::abs(value) <= bound ? value : 0;
  };
  const glm::vec3 position(record.f32(0), record.f32(4), record.f32(8));
  if (glm::any(glm::greaterThan(glm::abs(position), glm::vec3(furthest_m))))
    record.fail(0, "a vertex is out of range");
  return {position,
          {loose(0x0c, 2), loose(0x10, 2), loose(0x14, 2)},
          {record.u8(0x1a), record.u8(0x19), record.u8(0x18)},
          {loose(0x20, 1e4F), loose(0x24, 1e4F)},
          light};
}

ModelFile::Polygon ModelFile::read_polygon(const ByteReader& record) {
  const int kind = record.u8(0) & 0x7f;
  return {{record.u16(0x40), record.u16(0x42), record.u16(0x44)},
          record.i32(4),
          kind >= 0x70 && kind <= 0x74 && kind != 0x72,
          record.u16(0),
          record.i32(4 + 4 * 3),
          record.i32(4 + 4 * 5),
          record.u8(0x37) <= 10};
}

std::vector<ModelFile::Corner> ModelFile::corners_of(const MeshRecord& mesh) const {
  if (mesh.vertex_count == 0) return {};
  std::uint64_t level = mesh.first_level;
  return arrays_[vertices]
      .part(mesh.first_vertex, mesh.vertex_count * vertex_bytes)
      .records(vertex_bytes, [&](const ByteReader& record) {
        const Fixed light = mesh.first_level == no_link
                                ? 1_fx
                                : read_light(arrays_[levels], std::exchange(level, level + 4));
        return read_corner(record, to_float(light));
      });
}

std::vector<ModelFile::Polygon> ModelFile::polygons_of(const MeshRecord& mesh) const {
  if (mesh.polygon_count == 0) return {};
  auto all = arrays_[polygons]
                 .part(mesh.first_polygon, mesh.polygon_count * polygon_bytes)
                 .records(polygon_bytes, read_polygon);
  for (Polygon& polygon : all) polygon.repeats = polygon.repeats && mesh.wraps;
  std::erase_if(all, [&](const Polygon& polygon) {
    return std::ranges::max(polygon.corners) >= mesh.vertex_count;
  });
  return all;
}

std::string ModelFile::texture_name(std::int32_t texture) const {
  if (texture < 0 || texture * slot_bytes >= arrays_[slots].size()) return {};
  std::string_view path =
      arrays_[paths].text(arrays_[slots].u16(texture * slot_bytes + 0x14) * path_bytes, path_bytes);
  path.remove_prefix(path.find_last_of("\\/") + 1);
  return lower_case(path.substr(0, path.rfind('.')));
}

}  // namespace hairpin::formats::cmr2
