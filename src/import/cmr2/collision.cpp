#include "import/cmr2/collision.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>

#include "core/io/serialise.h"
#include "core/io/toml_value.h"
#include "core/math/to_fixed.h"
#include "formats/cmr2/stage_members.h"
#include "import/mirror.h"

namespace hairpin::importer::cmr2 {
namespace {

std::array<content::Surface, 128> surfaces_by_id() {
  std::array<content::Surface, 128> surfaces{};
  surfaces.fill(content::Surface::grass);
  const TomlValue table = TomlValue::from_asset("cmr2.toml")["surfaces"];
  for (const std::string& name : table.keys()) {
    for (const TomlValue& id : table[name].items())
      surfaces.at(id.integer()) = named<content::Surface>(name).value();
  }
  return surfaces;
}

std::array<std::uint8_t, 128> tyre_sound_sets_by_id() {
  constexpr std::size_t known_ids = 96;
  constexpr std::uint8_t grass_set = 4;
  std::array<std::uint8_t, 128> sets{};
  sets.fill(grass_set);
  std::fill_n(sets.begin(), known_ids, content::RecordedTyres::silent);
  for (const TomlValue& row : TomlValue::from_asset("cmr2.toml")["tyre_sounds"].items()) {
    for (const TomlValue& id : row["ids"].items())
      sets.at(id.integer()) = static_cast<std::uint8_t>(row["set"].integer());
  }
  return sets;
}

/// Returns nothing for the wall types that have no effect.
std::optional<content::WallKind> kind_of_wall(int type) {
  using Effect = content::WallKind::Effect;
  if (type <= 1 || (type >= 7 && type <= 11)) return std::nullopt;
  switch (type) {
    case 2: return content::wall_kinds::guard_rail;
    case 6: return content::wall_kinds::out_of_bounds;
    case 12: return content::WallKind{.friction = 0.04_fx};
    case 13: return content::wall_kinds::bank;
    case 14: return content::WallKind{.friction = 0.02_fx, .sparks = true};
    case 15: return content::WallKind{.friction = 0.05_fx, .sparks = true};
    case 17: return content::wall_kinds::tyres;
    case 18: return content::wall_kinds::stone;
    case 19:
    case 20: return content::wall_kinds::timber;
    case 23: return content::wall_kinds::kerb;
    case 24: return content::WallKind{.solid = false, .effect = Effect::recover_later};
    case 25: return content::WallKind{.friction = 0.05_fx, .effect = Effect::recover};
    default: return content::WallKind{.friction = 0.01_fx};
  }
}

std::optional<Vec2> cap_direction(std::uint8_t cap) {
  if (cap == formats::cmr2::WallRecord::no_cap) return std::nullopt;
  const Angle angle = Angle::from_turns(Fixed::ratio(cap, 200));
  return mirrored(Vec2{sin(angle), cos(angle)});
}

/// Fits an upright box round a volume that has been rotated and scaled.
void fit_box(content::Obstacle& obstacle, const formats::cmr2::ModelFile::Volume& volume,
             const formats::cmr2::ModelFile::PlacementRecord& placement) {
  const auto placed = [&](Vec3 axis, Fixed size_m) {
    constexpr Fixed longest_m = 200_fx;
    const auto scaled = [&](Vec3 row, Fixed part) {
      const Fixed length_m = to_fixed(to_double(length(row)) * to_double(part) * to_double(size_m));
      return unit(row) * limit(length_m, longest_m);
    };
    return mirrored(scaled(placement.matrix[0], axis.x) + scaled(placement.matrix[1], axis.y) +
                    scaled(placement.matrix[2], axis.z));
  };
  const Vec3 half_x = placed(volume.axes[0], volume.size.x / 2);
  const Vec3 half_y = placed(volume.axes[1], volume.size.y / 2);
  const Vec3 half_z = placed(volume.axes[2], volume.size.z / 2);
  const Vec2 along = unit(flat(abs(unit(half_x).y) < 0.95_fx ? half_x : half_y));
  const auto range_m = [&](Vec3 way) {
    return abs(dot(half_x, way)) + abs(dot(half_y, way)) + abs(dot(half_z, way));
  };
  obstacle.shape = content::Obstacle::Shape::box;
  if (along != Vec2{}) obstacle.direction = along;
  obstacle.half_length_m = range_m(at_height(obstacle.direction, 0_fx));
  obstacle.half_width_m = range_m(at_height(right_of(obstacle.direction), 0_fx));
  obstacle.height_m = range_m(world_up) * 2;
  obstacle.foot += half_y - world_up * range_m(world_up);
}

}  // namespace

void import_ground(const formats::cmr2::Archive& archive, const std::string& stem,
                   content::Stage& stage) {
  const formats::cmr2::GroundFile file = formats::cmr2::read_ground(archive.require(stem + ".hpc"));
  const auto light = archive.find(stem + ".xhi");
  std::vector<content::GroundVertex> vertices;
  for (const Vec3 position : file.vertices) {
    const std::size_t offset = 4 * vertices.size();
    const Fixed sun =
        light && offset + 4 <= light->size() ? Fixed::from_raw(light->i32(offset)) : 1_fx;
    vertices.push_back({mirrored(position),
                        static_cast<std::uint8_t>((std::clamp(sun, 0_fx, 1_fx) * 255).round())});
  }
  const auto surfaces = surfaces_by_id();
  std::vector<content::GroundTriangle> triangles;
  triangles.reserve(file.triangles.size());
  for (const auto& [corners, surface_id] : file.triangles)
    triangles.push_back({{corners[0], corners[2], corners[1]}, surfaces[surface_id]});
  stage.ground = {std::move(vertices), triangles};

  // The ground drops some triangles, and keeps the rest in order.
  const auto sound_sets = tyre_sound_sets_by_id();
  std::size_t index = 0;
  for (const content::GroundTriangle& kept : stage.ground.triangles()) {
    while (triangles[index].corners != kept.corners) ++index;
    stage.tyre_sound_sets.push_back(sound_sets[file.triangles[index++].surface_id]);
  }
}

std::vector<content::Wall> import_walls(const ByteReader& file, const LogSink& skip) {
  constexpr Fixed longest_wall_m = 2000_fx;
  std::vector<content::Wall> walls;
  // A wall is stored again for each cell that it touches, and must only be hit once.
  std::set<std::uint64_t> seen;
  for (const formats::cmr2::WallRecord& record : formats::cmr2::read_walls(file, skip)) {
    const auto kind = kind_of_wall(record.type);
    if (!kind || !seen.insert(hash_of(record.a, record.b, record.normal, record.type)).second)
      continue;
    if (distance(flat(record.a) / 2, flat(record.b) / 2) > longest_wall_m / 2) {
      skip(fmt::format("{}: a wall is longer than 2 km", file.source()));
      continue;
    }
    walls.push_back({mirrored(flat(record.a)), mirrored(flat(record.b)),
                     unit(mirrored(record.normal)), std::min(record.a.y, record.b.y),
                     std::max(record.a.y, record.b.y), record.two_sided,
                     cap_direction(record.caps[0]), cap_direction(record.caps[1]), *kind});
  }
  return walls;
}

void import_obstacles(const formats::cmr2::ModelFile& model,
                      const formats::cmr2::ModelFile::PlacementRecord& placement,
                      std::vector<content::Obstacle>& obstacles) {
  // The game tests a cylinder only while the car's bounding sphere is near its base.
  constexpr Fixed cylinder_height_m = 2.5_fx;
  using Kind = content::Obstacle::Kind;
  const Kind standing = placement.low ? Kind::low : Kind::fixed;
  for (const formats::cmr2::ModelFile::Volume& volume : model.meshes()[placement.mesh].volumes) {
    content::Obstacle obstacle{.kind = placement.movable ? Kind::movable : standing,
                               .foot = mirrored(placement.position),
                               .height_m = cylinder_height_m,
                               .half_length_m = abs(volume.size.x)};
    if (volume.box) fit_box(obstacle, volume, placement);
    obstacles.push_back(obstacle);
  }
}

}  // namespace hairpin::importer::cmr2
