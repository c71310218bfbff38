#include "scene/culling/occlusion_buffer.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>

namespace hairpin::scene {
namespace {

constexpr float no_occluder_m = std::numeric_limits<float>::max();
constexpr float nearest_depth_m = 0.25F;
/// A sample that lets less than this through is opaque. A few specks of sky in a wood go unnoticed.
constexpr float opaque_transmittance = 0.03F;

bool faces_camera(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
  return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
}

/// An inclusive range of samples along one axis of the grid. It is empty if it is off the grid.
struct SampleSpan {
  int first, last;
};

/// Returns the samples, out of `count`, that lie after `low` and up to `high`.
inline SampleSpan samples_between(float low, float high, int count) {
  const auto next_after = [count](float place) {
    return static_cast<int>(std::clamp<float>(place + 1, 0, count));
  };
  return {next_after(low), next_after(high) - 1};
}

/// Returns the same range with one more sample at each end, to be conservative.
SampleSpan samples_around(float low, float high, int count) {
  return samples_between(low - 1, high + 1, count);
}

std::array<glm::vec3, 3> triangle_of(const std::vector<glm::vec3>& places,
                                     const std::uint32_t* indices) {
  return {places[indices[0]], places[indices[1]], places[indices[2]]};
}

}  // namespace

void OcclusionBuffer::begin(const gfx::Camera& camera, const gfx::Viewport& viewport) {
  constexpr float min_level_fraction = 0.4F;
  active_ = false;
  const glm::vec3 forward = camera.forward();
  if (std::hypot(forward.x, forward.z) < min_level_fraction) return;
  eye_ = camera.position;
  ahead_ = glm::normalize(glm::vec3(forward.x, 0, forward.z));
  right_ = {-ahead_.z, 0, ahead_.x};

  const glm::vec2 half = std::tan(camera.vertical_fov_rad / 2) * glm::vec2(viewport.aspect(), 1);
  glm::vec2 low(no_occluder_m), high(-no_occluder_m);
  for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
    const glm::vec3 ray = camera.orientation * glm::vec3((corner - camera.shift) * half, -1);
    const float level = glm::dot(ray, ahead_);
    if (level < min_level_fraction) return;
    const glm::vec2 slope = glm::vec2(glm::dot(ray, right_), ray.y) / level;
    low = glm::min(low, slope);
    high = glm::max(high, slope);
  }
  first_slope_ = low;
  samples_per_slope_ = glm::vec2(columns - 1, rows - 1) / (high - low);
  for (auto& row : depth_m_) row.fill(no_occluder_m);
  for (auto& row : transmittance_) row.fill(1);
  active_ = true;
}

inline glm::vec3 OcclusionBuffer::project(glm::vec3 place) const {
  const glm::vec3 seen = place - eye_;
  const float depth = glm::dot(seen, ahead_);
  const glm::vec2 slope =
      glm::vec2(glm::dot(seen, right_), seen.y) / std::max(depth, nearest_depth_m);
  return {(slope - first_slope_) * samples_per_slope_, depth};
}

void OcclusionBuffer::project_vertices(const gfx::Mesh& mesh, glm::vec3 origin,
                                       std::optional<gfx::TerrainMorph> terrain_morph) {
  projected_.resize(mesh.vertices.size());
  std::ranges::transform(mesh.vertices, projected_.begin(), [&](const gfx::Vertex& vertex) {
    glm::vec3 place = origin + vertex.position;
    if (terrain_morph)
      place.y += terrain_morph->rise_m(vertex, glm::length((place - eye_) * glm::vec3(1, 0, 1)));
    return project(place);
  });
}

void OcclusionBuffer::add_terrain(const gfx::Model& land, glm::vec3 origin) {
  for (const gfx::Part& part : land) {
    if (!active_ || !part.mesh->is_solid_ground) continue;
    project_vertices(*part.mesh, origin);
    const std::span<const std::uint32_t> indices = part.mesh->coarsest_indices();
    for (std::size_t first = 0; first < indices.size(); first += 3) {
      const auto [a, b, c] = triangle_of(projected_, &indices[first]);
      if (std::min({a.z, b.z, c.z}) < nearest_depth_m || !faces_camera(a, b, c)) continue;
      // In anticlockwise order, a triangle's top edges are those that run to the left.
      if (b.x < a.x) rasterise_edge(b, a);
      if (c.x < b.x) rasterise_edge(c, b);
      if (a.x < c.x) rasterise_edge(a, c);
    }
  }
}

void OcclusionBuffer::rasterise_edge(glm::vec3 left, glm::vec3 right) {
  const auto [first, last] = samples_between(left.x, right.x, columns);
  const float depth = std::max(left.z, right.z);
  for (int column = first; column <= last; ++column) {
    const float top = left.y + (right.y - left.y) * (column - left.x) / (right.x - left.x);
    // Below a nearer sample of the ground, every sample is nearer too, so the loop can stop.
    for (int row = samples_between(0, top, rows).last; row >= 0 && depth_m_[row][column] > depth;
         --row)
      depth_m_[row][column] = depth;
  }
}

std::optional<float> OcclusionBuffer::add_billboard(const content::OccluderMask& mask,
                                                    const gfx::Instance& instance) {
  constexpr float min_scale = 0.01F;
  if (!active_ || std::min(instance.scale.x, instance.scale.y) < min_scale) return mask.low().y;
  const glm::vec3 foot = project(instance.position);
  if (foot.z < nearest_depth_m) return mask.low().y;
  const glm::vec2 step_m = foot.z / (samples_per_slope_ * glm::vec2(instance.scale));
  const glm::vec2 low = glm::vec2(foot) + mask.low() / step_m;
  const glm::vec2 high = glm::vec2(foot) + mask.high() / step_m;
  if (is_rect_hidden({low, foot.z}, {high, foot.z})) return {};

  // Each sample represents the square around it.
  const auto [first, last] = samples_around(low.x, high.x, columns);
  const auto [bottom, top] = samples_around(low.y, high.y, rows);
  for (int column = first; column <= last; ++column)
    strips_[column] = mask.column_strip((column - 0.5F - foot.x) * step_m.x, step_m.x);
  std::optional<float> lowest_visible_m;
  for (int row = bottom; row <= top; ++row) {
    const float bottom_m = (row - 0.5F - foot.y) * step_m.y;
    const content::OccluderMask::Strip level = mask.row_strip(bottom_m, step_m.y);
    for (int column = first; column <= last; ++column) {
      if (depth_m_[row][column] < foot.z) continue;
      const float painted = mask.opaque_fraction(strips_[column], level);
      if (painted == 0) continue;
      // One more row is kept, because the billboard may show between samples, as on a bank.
      if (!lowest_visible_m) lowest_visible_m = bottom_m - step_m.y;
      transmittance_[row][column] *= 1 - painted;
      if (transmittance_[row][column] < opaque_transmittance) depth_m_[row][column] = foot.z;
    }
  }
  return lowest_visible_m;
}

bool OcclusionBuffer::is_rect_hidden(glm::vec3 low, glm::vec3 high) const {
  if (high.z < 0) return true;
  if (low.z < nearest_depth_m) return false;
  const auto [first, last] = samples_around(low.x, high.x, columns);
  const auto [bottom, top] = samples_around(low.y, high.y, rows);
  // The search starts at the top, which is the likeliest part to be visible.
  for (int row = top; row >= bottom; --row) {
    for (int column = first; column <= last; ++column) {
      if (depth_m_[row][column] >= low.z) return false;
    }
  }
  return true;
}

bool OcclusionBuffer::hides(std::span<const glm::vec3> corners) const {
  if (!active_) return false;
  content::CellBounds seen;
  for (const glm::vec3 corner : corners) seen.include(project(corner));
  return is_rect_hidden(seen.low, seen.high);
}

bool OcclusionBuffer::hides(const content::CellBounds& box) const {
  std::array<glm::vec3, 8> corners{};
  for (int corner = 0; corner < 8; ++corner)
    corners[corner] = glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4));
  return hides(corners);
}

void OcclusionBuffer::submit_visible(gfx::RenderQueue queue, const gfx::Part& part,
                                     glm::vec3 origin, gfx::DrawList& list) {
  if (!active_) {
    list.add(queue, part, glm::translate(glm::mat4(1), origin));
    return;
  }
  const gfx::Mesh& mesh = *part.mesh;
  project_vertices(mesh, origin,
                   part.material.morphs() ? std::optional(list.terrain_morph) : std::nullopt);
  visible_.clear();
  const std::span<const std::uint32_t> indices = mesh.coarsest_indices();
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const auto [a, b, c] = triangle_of(projected_, &indices[first]);
    const glm::vec3 low = glm::min(a, glm::min(b, c)), high = glm::max(a, glm::max(b, c));
    if (!part.material.two_sided && low.z >= nearest_depth_m && !faces_camera(a, b, c)) continue;
    if (!is_rect_hidden(low, high))
      visible_.insert(visible_.end(), &indices[first], &indices[first] + 3);
  }
  list.add(queue, part, origin, visible_);
}

}  // namespace hairpin::scene
