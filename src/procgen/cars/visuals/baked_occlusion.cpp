#include "procgen/cars/visuals/baked_occlusion.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>

#include "gfx/colour.h"

namespace hairpin::procgen {
namespace {

constexpr int occlusion_rays = 14, occlusion_steps = 16;

/// Returns directions about +z on a Fibonacci spiral, spread by the cosine law.
std::array<glm::vec3, occlusion_rays> hemisphere_rays() {
  constexpr float golden_angle_rad = 2.39996F;
  std::array<glm::vec3, occlusion_rays> rays{};
  for (int ray = 0; ray < occlusion_rays; ++ray) {
    const float squared = (ray + 0.5F) / occlusion_rays, angle_rad = golden_angle_rad * ray;
    rays[ray] = {std::sqrt(squared) * glm::vec2(std::cos(angle_rad), std::sin(angle_rad)),
                 std::sqrt(1 - squared)};
  }
  return rays;
}

class OcclusionBaker {
 public:
  OcclusionBaker(const gfx::Mesh& mesh, const OcclusionGrid& grid, glm::vec3 eye)
      : grid_(grid), eye_(eye), mesh_(mesh) {
    openness_.reserve(mesh.vertices.size());
    for (const gfx::Vertex& vertex : mesh.vertices) openness_.push_back(openness_at(vertex));
  }

  gfx::Mesh bake() && {
    const std::vector<std::uint32_t> whole = std::exchange(mesh_.indices, {});
    for (std::size_t at = 0; at < whole.size(); at += 3)
      add_split({whole[at], whole[at + 1], whole[at + 2]});
    for (std::size_t at = 0; at < openness_.size(); ++at) {
      gfx::Vertex& vertex = mesh_.vertices[at];
      vertex.sky = gfx::to_byte(vertex.sky / 255.0F * std::lerp(0.3F, 1.0F, openness_[at]));
      // The colour is darkened too, because the shadow maps are too coarse for a crevice.
      vertex.colour =
          gfx::to_rgba(gfx::to_rgb(vertex.colour) * std::lerp(0.42F, 1.0F, openness_[at]));
    }
    return std::move(mesh_);
  }

 private:
  [[nodiscard]] bool faces_eye(const gfx::Vertex& vertex) const {
    // This is the tangent of the lowest angle at which the driver looks.
    constexpr float max_drop = 0.9F;
    const glm::vec3 sight = eye_ - vertex.position;
    return sight.y < max_drop * sight.z && glm::dot(sight, vertex.normal) > -0.1F;
  }

  [[nodiscard]] float openness_at(const gfx::Vertex& vertex) const {
    constexpr float unseen = 0.5F;
    return faces_eye(vertex) ? grid_.openness(vertex.position, vertex.normal) : unseen;
  }

  /// Returns the vertex that splits an edge, if it needs one. Both of its triangles get the same.
  std::optional<std::uint32_t> middle_of(std::uint32_t from, std::uint32_t to) {
    constexpr float min_edge_m = 0.05F, max_error = 0.22F;
    const gfx::Vertex a = mesh_.vertices[from], b = mesh_.vertices[to];
    if (glm::distance(a.position, b.position) < min_edge_m) return std::nullopt;
    const auto [known, is_new] =
        middles_.try_emplace(std::uint64_t{std::min(from, to)} << 32 | std::max(from, to));
    if (!is_new) return known->second;
    gfx::Vertex middle = a;
    middle.position = (a.position + b.position) / 2.0F;
    middle.normal = glm::normalize(a.normal + b.normal + glm::vec3(0, 1e-6F, 0));
    middle.uv = (a.uv + b.uv) / 2.0F;
    middle.sun = static_cast<std::uint8_t>((a.sun + b.sun) / 2);
    middle.sky = static_cast<std::uint8_t>((a.sky + b.sky) / 2);
    const float open = openness_at(middle);
    if (faces_eye(middle) && std::abs(open - (openness_[from] + openness_[to]) / 2) > max_error) {
      known->second = static_cast<std::uint32_t>(mesh_.vertices.size());
      mesh_.vertices.push_back(middle);
      openness_.push_back(open);
    }
    return known->second;
  }

  void add_split(std::array<std::uint32_t, 3> corners, int splits_left = 8) {
    const auto length_m = [&](int edge) {
      return glm::distance(mesh_.vertices[corners[edge]].position,
                           mesh_.vertices[corners[(edge + 1) % 3]].position);
    };
    std::array edges{0, 1, 2};
    std::ranges::stable_sort(edges, std::ranges::greater{}, length_m);
    for (const int edge : edges) {
      const std::uint32_t from = corners[edge], to = corners[(edge + 1) % 3];
      const auto middle = splits_left > 0 ? middle_of(from, to) : std::nullopt;
      if (!middle) continue;
      add_split({from, *middle, corners[(edge + 2) % 3]}, splits_left - 1);
      add_split({*middle, to, corners[(edge + 2) % 3]}, splits_left - 1);
      return;
    }
    mesh_.indices.insert(mesh_.indices.end(), corners.begin(), corners.end());
  }

  const OcclusionGrid& grid_;
  glm::vec3 eye_;
  gfx::Mesh mesh_;
  std::vector<float> openness_;
  std::unordered_map<std::uint64_t, std::optional<std::uint32_t>> middles_;
};

}  // namespace

OcclusionGrid::OcclusionGrid(glm::vec3 low, glm::vec3 high, float cell_m)
    : low_(low),
      cell_m_(cell_m),
      size_(glm::ceil((high - low) / cell_m)),
      is_filled_(static_cast<std::size_t>(size_.x) * size_.y * size_.z) {}

int OcclusionGrid::index_at(glm::vec3 place) const {
  const int x = static_cast<int>(place.x), y = static_cast<int>(place.y),
            z = static_cast<int>(place.z);
  const bool is_inside = x > 0 && y > 0 && z > 0 && x < size_.x && y < size_.y && z < size_.z;
  return is_inside ? (z * size_.y + y) * size_.x + x : -1;
}

void OcclusionGrid::add_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
  if (glm::any(glm::lessThan(glm::max(a, glm::max(b, c)), glm::vec3(0))) ||
      glm::any(glm::greaterThan(glm::min(a, glm::min(b, c)), glm::vec3(size_))))
    return;
  // Rows of samples, under a cell apart, run parallel to the edge from `b` to `c`.
  const auto steps_over = [](float cells) { return 1 + static_cast<int>(1.3F * cells); };
  const int rows = steps_over(std::max(glm::distance(a, b), glm::distance(a, c)));
  const float width = glm::distance(b, c);
  for (int row = 0; row <= rows; ++row) {
    const float along = static_cast<float>(row) / rows;
    const int columns = steps_over(along * width);
    const glm::vec3 step = (c - b) * (along / columns);
    glm::vec3 place = a + (b - a) * along;
    for (int column = 0; column <= columns; ++column, place += step) {
      if (const int index = index_at(place); index >= 0) is_filled_[index] = 1;
    }
  }
}

void OcclusionGrid::add(const gfx::Model& model) {
  for (const gfx::Part& part : model) {
    const gfx::Mesh& mesh = *part.mesh;
    const auto corner = [&](std::size_t at) {
      return (mesh.vertices[mesh.indices[at]].position - low_) / cell_m_;
    };
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3)
      add_triangle(corner(at), corner(at + 1), corner(at + 2));
  }
}

float OcclusionGrid::openness(glm::vec3 place, glm::vec3 normal) const {
  // The rays start clear of the cells that the surface itself fills.
  constexpr float clearance = 1.6F;
  static const auto rays = hemisphere_rays();
  const glm::vec3 across = glm::normalize(glm::cross(normal, glm::vec3(0.93F, 0.31F, 0.19F)));
  const glm::mat3 axes(across, glm::cross(normal, across), normal);
  const glm::vec3 start = (place - low_) / cell_m_ + normal * clearance;
  int open_steps = 0;
  for (const glm::vec3 ray : rays) {
    const glm::vec3 step = axes * ray;
    glm::vec3 on = start;
    for (int taken = 0; taken < occlusion_steps; ++taken, ++open_steps) {
      on += step;
      if (const int index = index_at(on); index >= 0 && is_filled_[index] != 0) break;
    }
  }
  return static_cast<float>(open_steps) / (occlusion_rays * occlusion_steps);
}

void bake_occlusion(gfx::Model& model, const OcclusionGrid& grid, glm::vec3 eye) {
  for (gfx::Part& part : model) {
    if (part.material.is_mirror() || part.material.shading == gfx::Shading::unlit) continue;
    part.mesh = std::make_shared<const gfx::Mesh>(OcclusionBaker(*part.mesh, grid, eye).bake());
  }
}

}  // namespace hairpin::procgen
