#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/io/byte_reader.h"
#include "core/math/vector.h"
#include "gfx/image.h"

namespace hairpin::formats::cmr2 {

/// A PP_F model of terrain, scenery, sky or a car, in the game's left-handed space. It keeps a view
/// of the bytes, and reads a mesh's triangles on demand.
class ModelFile {
 public:
  struct Volume {
    bool box;
    std::array<Vec3, 3> axes;
    Vec3 size;  ///< A cylinder's radius is x.
  };

  struct MeshRecord {
    std::uint32_t first_vertex, vertex_count, first_polygon, polygon_count, first_level;
    bool two_sided, billboard, blended, lit_by_vertex, wraps, unlit;
    std::vector<Volume> volumes;
  };

  struct PlacementRecord {
    Vec3 position;
    std::size_t mesh;
    bool movable, low, drawn;
    std::array<Vec3, 4> matrix;  ///< Three axes, followed by the origin.
    Fixed light;
  };

  struct Object {
    int type;  ///< This identifies the part of a car.
    std::optional<std::size_t> mesh;
    glm::mat4 rest;  ///< The transform from object space to model space.
  };
  struct Corner {
    glm::vec3 position, normal;
    Rgba colour;
    glm::vec2 uv;
    float light;
  };
  struct Polygon {
    std::array<std::uint16_t, 3> corners;
    std::int32_t texture;  ///< It is negative if there is no texture.
    bool repeats;
    std::uint16_t flags;
    std::int32_t cracked_texture, broken_texture;
    bool hidden;
  };
  [[nodiscard]] static Corner read_corner(const ByteReader& record, float light);
  [[nodiscard]] static Polygon read_polygon(const ByteReader& record);
  static constexpr std::uint64_t vertex_bytes = 48, polygon_bytes = 76;

  /// With a `skip`, a mesh or a placement that cannot be true is reported to it. The mesh is then
  /// empty, and the placement is left out.
  explicit ModelFile(const ByteReader& file, const LogSink& skip = {});

  /// The terrain's meshes come first, and no placement refers to them.
  [[nodiscard]] const std::vector<MeshRecord>& meshes() const { return meshes_; }
  [[nodiscard]] std::size_t unplaced_meshes() const { return unplaced_meshes_; }
  [[nodiscard]] const std::vector<PlacementRecord>& placements() const { return placements_; }

  /// Returns the object tree in depth-first order.
  [[nodiscard]] std::vector<Object> objects() const;
  [[nodiscard]] std::size_t polygon_count() const {
    return arrays_[polygons].size() / polygon_bytes;
  }
  [[nodiscard]] std::size_t vertex_count() const { return arrays_[vertices].size() / vertex_bytes; }
  [[nodiscard]] std::size_t texture_count() const;

  [[nodiscard]] std::vector<Corner> corners_of(const MeshRecord& mesh) const;
  /// Skips polygons whose vertex indices are out of range.
  [[nodiscard]] std::vector<Polygon> polygons_of(const MeshRecord& mesh) const;
  /// Returns the name in lower case, with no folder or extension. It is empty if there is no such
  /// texture.
  [[nodiscard]] std::string texture_name(std::int32_t texture) const;

 private:
  enum Array : std::uint8_t {
    object_array,
    mesh_array,
    placement_array,
    sections,
    unknown,
    polygons,
    vertices,
    levels,
    auxiliary,
    volumes,
    slots,
    paths
  };

  void read_meshes(const LogSink& skip);
  [[nodiscard]] MeshRecord read_mesh(const ByteReader& record) const;
  [[nodiscard]] PlacementRecord read_placement(const ByteReader& record) const;

  std::vector<ByteReader> arrays_;
  std::size_t unplaced_meshes_ = 0;
  std::vector<MeshRecord> meshes_;
  std::vector<PlacementRecord> placements_;
};

/// One triangle of a .tre member: a piece of a tree's shadow on the ground. A corner's `light` is
/// the shadow's strength.
struct TreeShadow {
  glm::vec2 tree;  ///< The tree's x and z.
  std::array<ModelFile::Corner, 3> corners;
};
[[nodiscard]] std::vector<TreeShadow> read_tree_shadows(const ByteReader& file);

}  // namespace hairpin::formats::cmr2
