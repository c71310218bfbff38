#include "procgen/landmarks/visuals/part_mesher.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"

namespace hairpin::procgen {
namespace {

constexpr glm::vec3 lying_snow_colour{0.96F, 0.97F, 1};

bool is_on_floor(glm::vec3 point) { return std::abs(point.y) < 0.005F; }

/// Joins the last `rows` x `columns` vertices of a mesh.
void index_last_grid(gfx::Mesh& mesh, int rows, int columns, bool flipped = false) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size() - rows * columns);
  for (int row = 1; row < rows; ++row) {
    for (int column = 1; column < columns; ++column) {
      const std::uint32_t here = first + row * columns + column;
      std::uint32_t below = here - columns, left = here - 1;
      const std::uint32_t opposite = below - 1;
      if (flipped) std::swap(below, left);
      mesh.indices.insert(mesh.indices.end(), {opposite, below, here, opposite, here, left});
    }
  }
}

}  // namespace

glm::vec3 PartMesher::in_structure(glm::vec3 point) const { return part * glm::vec4(point, 1); }

bool PartMesher::is_mirrored() const { return glm::determinant(glm::mat3(part)) < 0; }

gfx::Vertex PartMesher::vertex_at(glm::vec3 point, glm::vec3 normal, glm::vec2 uv) const {
  gfx::Vertex vertex{.position = structure * glm::vec4(point, 1),
                     .normal = glm::normalize(glm::mat3(structure) * normal),
                     .uv = uv};
  glm::vec3 colour = paint.colour;
  if (paint.finish < Finish::leaves) {
    // Stains run down walls, and along the strata of rock.
    const glm::vec2 stretch =
        paint.finish == Finish::rock ? glm::vec2(0.3F, 2) : glm::vec2(1, 0.4F);
    const glm::vec2 place = glm::vec2(point.x + point.z * 0.7F, point.y) * stretch / 128.0F;
    const float stain = tiling_noise(94, glm::fract(place), {24, 24}, 2);
    colour *=
        1.0F + stain * (paint.finish == Finish::plain ? 0.4F : 1) * glm::vec3(0.15F, 0.16F, 0.2F);
    if (foundation_m > 0) {
      const float dry = glm::smoothstep(-1.0F, 3.0F, point.y);
      colour *= glm::mix(glm::vec3(0.84F, 0.85F, 0.8F), glm::vec3(1), dry);
      vertex.sky = gfx::to_byte(0.8F + 0.2F * dry);
    }
  }
  vertex.colour = gfx::to_rgba(colour);
  return vertex;
}

void PartMesher::add_flat(std::span<const glm::vec3> corners, bool subdivides) {
  constexpr float cell_m = 4.5F;
  glm::vec3 normal{};
  for (std::size_t corner = 2; corner < corners.size(); ++corner)
    normal += glm::cross(corners[corner - 1] - corners[0], corners[corner] - corners[0]);
  if (glm::length(normal) < 1e-6F) return;
  normal = glm::normalize(normal);
  if (normal.y < -0.99F && foundation_m > 0 && is_on_floor(corners[0])) return;

  const Paint own = paint;
  if (has_snow_ && normal.y > 0.62F && paint.finish < Finish::leaves)
    paint = {Finish::plain, lying_snow_colour};
  const glm::vec3 across = std::abs(normal.y) > 0.999F
                               ? glm::vec3(1, 0, 0)
                               : glm::normalize(glm::vec3(normal.z, 0, -normal.x));
  const glm::vec3 down = glm::cross(across, normal);
  gfx::Mesh& mesh = meshes_[paint.finish];
  const auto add = [&](glm::vec3 point) {
    const glm::vec2 uv(glm::dot(point, across), glm::dot(point, down));
    mesh.vertices.push_back(vertex_at(point, normal, uv / texture_size_m(paint.finish)));
  };
  if (subdivides) {
    const auto lines = [&](int a, int b) {
      return 2 + static_cast<int>(glm::distance(corners[a], corners[b]) / cell_m);
    };
    const int columns = std::min(lines(0, 1), lines(3, 2)), rows = lines(0, 3);
    for (int index = 0; index < rows * columns; ++index) {
      const int row = index / columns;
      const float along = (index % columns) / (columns - 1.0F);
      add(glm::mix(glm::mix(corners[0], corners[1], along), glm::mix(corners[3], corners[2], along),
                   row / (rows - 1.0F)));
    }
    index_last_grid(mesh, rows, columns);
  } else {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    std::ranges::for_each(corners, add);
    for (std::uint32_t corner = 2; corner < corners.size(); ++corner)
      mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
  }
  paint = own;
}

void PartMesher::add_foundation(glm::vec3 from, glm::vec3 to) {
  if (foundation_m == 0 || !is_on_floor(from) || !is_on_floor(to)) return;
  const glm::vec3 depth(0, foundation_m, 0);
  add_flat(std::array{from - depth, to - depth, to, from}, is_detailed_);
}

void PartMesher::polygon(std::span<const glm::vec3> corners) {
  std::vector<glm::vec3> placed;
  placed.reserve(corners.size());
  for (const glm::vec3 corner : corners) placed.push_back(in_structure(corner));
  if (is_mirrored()) std::reverse(placed.begin() + 1, placed.end());
  add_flat(placed, is_detailed_ && placed.size() == 4);
  if (std::ranges::none_of(placed, [](glm::vec3 corner) { return corner.y > 0.005F; })) return;
  for (std::size_t corner = 0; corner < placed.size(); ++corner)
    add_foundation(placed[corner], placed[(corner + 1) % placed.size()]);
}

void PartMesher::quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d) {
  polygon(std::array{a, b, c, d});
}

void PartMesher::sleeve(int rows, int columns, const Grid& point) {
  std::vector<glm::vec3> points;
  points.reserve(rows * columns);
  for (int index = 0; index < rows * columns; ++index)
    points.push_back(in_structure(point(index / columns, index % columns)));
  const auto at = [&](int row, int column) {
    return points[std::clamp(row, 0, rows - 1) * columns + (column + columns) % columns];
  };
  const float size_m = texture_size_m(paint.finish);
  float girth_m = 0;
  for (int row = 0; row < rows; ++row)
    girth_m = std::max(girth_m, glm::distance(at(row, 0), at(row, 1)) * columns);
  const float repeats = std::max(std::round(girth_m / size_m), 1.0F);
  const bool mirrored = is_mirrored();

  gfx::Mesh& mesh = meshes_[paint.finish];
  float along_m = 0;
  for (int row = 0; row < rows; ++row) {
    along_m += glm::distance(at(row - 1, 0), at(row, 0));
    for (int column = 0; column <= columns; ++column) {
      glm::vec3 normal = glm::cross(at(row, column + 1) - at(row, column - 1),
                                    at(row + 1, column) - at(row - 1, column));
      normal = normal == glm::vec3(0) ? glm::vec3(0, 1, 0)
                                      : glm::normalize(normal) * (mirrored ? -1.0F : 1.0F);
      gfx::Vertex& vertex = mesh.vertices.emplace_back(
          vertex_at(at(row, column), normal, {repeats * column / columns, -along_m / size_m}));
      if (has_snow_ && normal.y > 0.8F && paint.finish < Finish::leaves)
        vertex.colour = gfx::to_rgba(lying_snow_colour);
    }
  }
  index_last_grid(mesh, rows, columns + 1, mirrored);
  for (int column = 0; column < columns; ++column)
    add_foundation(at(0, mirrored ? column + 1 : column), at(0, mirrored ? column : column + 1));
}

void PartMesher::card(glm::vec3 middle, glm::vec3 right, glm::vec3 up, glm::vec3 normal,
                      float light) {
  gfx::Mesh& mesh = meshes_[paint.finish];
  for (const glm::vec2 uv : {glm::vec2(0, 1), {1, 1}, {0, 0}, {1, 0}}) {
    const glm::vec3 corner = middle + right * (2 * uv.x - 1) + up * (1 - 2 * uv.y);
    gfx::Vertex& vertex =
        mesh.vertices.emplace_back(vertex_at(in_structure(corner), glm::mat3(part) * normal, uv));
    vertex.colour = gfx::to_rgba(paint.colour * light);
  }
  index_last_grid(mesh, 2, 2);
}

void PartMesher::coloured(const gfx::Mesh& mesh) {
  gfx::Mesh& plain = meshes_[Finish::plain];
  const auto first = static_cast<std::uint32_t>(plain.vertices.size());
  const glm::mat4 frame = structure * part;
  for (gfx::Vertex vertex : mesh.vertices) {
    vertex.position = frame * glm::vec4(vertex.position, 1);
    vertex.normal = glm::normalize(glm::mat3(frame) * vertex.normal);
    plain.vertices.push_back(vertex);
  }
  for (const std::uint32_t index : mesh.indices) plain.indices.push_back(first + index);
  if (is_mirrored())
    std::reverse(plain.indices.end() - std::ssize(mesh.indices), plain.indices.end());
}

gfx::Model PartMesher::take(FinishMaterials& materials) {
  gfx::Model model;
  for (auto& [finish, mesh] : std::exchange(meshes_, {}))
    model.push_back({std::make_shared<const gfx::Mesh>(std::move(mesh)), materials[finish]});
  return model;
}

}  // namespace hairpin::procgen
