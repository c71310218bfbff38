#include "scene/world/cover.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>

namespace hairpin {
namespace {

constexpr float never_m = std::numeric_limits<float>::max();
constexpr float nearest_depth_m = 0.25F;
/// A few specks of sky in a wood go unnoticed.
constexpr float closed_share = 0.03F;

bool faces_camera(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
  return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
}

/// The last point at or before a place on the grid, and the first after it, of `count`.
int point_before(float at, int count) { return static_cast<int>(std::clamp<float>(at, 0, count)); }
int point_after(float at, int count) {
  return static_cast<int>(std::clamp<float>(at + 2, 0, count)) - 1;
}

}  // namespace

void Cover::look_from(const Camera& camera, const Viewport& viewport) {
  constexpr float least_level_share = 0.4F;
  looking_ = false;
  const glm::vec3 forward = camera.forward();
  if (std::hypot(forward.x, forward.z) < least_level_share) return;
  eye_ = camera.position;
  ahead_ = glm::normalize(glm::vec3(forward.x, 0, forward.z));
  right_ = {-ahead_.z, 0, ahead_.x};

  const glm::vec2 half = std::tan(camera.vertical_view_rad / 2) * glm::vec2(viewport.aspect(), 1);
  glm::vec2 low(never_m), high(-never_m);
  for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
    const glm::vec3 ray = camera.orientation * glm::vec3((corner - camera.shift) * half, -1);
    const float level = glm::dot(ray, ahead_);
    if (level < least_level_share) return;
    const glm::vec2 slope = glm::vec2(glm::dot(ray, right_), ray.y) / level;
    low = glm::min(low, slope);
    high = glm::max(high, slope);
  }
  first_slope_ = low;
  points_a_slope_ = glm::vec2(columns - 1, rows - 1) / (high - low);
  for (auto& row : closed_at_m_) row.fill(never_m);
  for (auto& row : open_share_) row.fill(1);
  looking_ = true;
}

inline glm::vec3 Cover::project(glm::vec3 place) const {
  const glm::vec3 seen = place - eye_;
  const float depth = glm::dot(seen, ahead_);
  const glm::vec2 slope =
      glm::vec2(glm::dot(seen, right_), seen.y) / std::max(depth, nearest_depth_m);
  return {(slope - first_slope_) * points_a_slope_, depth};
}

void Cover::project(const Mesh& mesh, glm::vec3 origin) {
  projected_.resize(mesh.vertices.size());
  std::ranges::transform(mesh.vertices, projected_.begin(),
                         [&](const Vertex& vertex) { return project(origin + vertex.position); });
}

void Cover::lay_ground(const Model& land, glm::vec3 origin) {
  for (const Part& part : land) {
    if (!looking_ || !part.mesh->is_earth) continue;
    project(*part.mesh, origin);
    const std::span<const std::uint32_t> indices = part.mesh->fewest_indices();
    for (std::size_t first = 0; first < indices.size(); first += 3) {
      const glm::vec3 a = projected_[indices[first]], b = projected_[indices[first + 1]],
                      c = projected_[indices[first + 2]];
      if (std::min({a.z, b.z, c.z}) < nearest_depth_m || !faces_camera(a, b, c)) continue;
      // Going anticlockwise, the edges along its top run to the left.
      if (b.x < a.x) lay_edge(b, a);
      if (c.x < b.x) lay_edge(c, b);
      if (a.x < c.x) lay_edge(a, c);
    }
  }
}

void Cover::lay_edge(glm::vec3 left, glm::vec3 right) {
  const int first = point_before(left.x + 1, columns), last = point_after(right.x - 1, columns);
  const float depth = std::max(left.z, right.z);
  for (int column = first; column <= last; ++column) {
    const float top = left.y + (right.y - left.y) * (column - left.x) / (right.x - left.x);
    // What is closed sooner is so all the way down.
    for (int row = point_after(top - 1, rows); row >= 0 && closed_at_m_[row][column] > depth; --row)
      closed_at_m_[row][column] = depth;
  }
}

std::optional<float> Cover::lay(const Silhouette& silhouette, const Placement& placement) {
  constexpr float least_scale = 0.01F;
  if (!looking_) return silhouette.low().y;
  const glm::vec3 foot = project(placement.position);
  const glm::vec2 step_m = foot.z / (points_a_slope_ * glm::vec2(placement.scale));
  if (foot.z < nearest_depth_m || placement.scale.y < least_scale) return silhouette.low().y;
  const glm::vec2 low = glm::vec2(foot) + silhouette.low() / step_m;
  const glm::vec2 high = glm::vec2(foot) + silhouette.high() / step_m;
  if (is_closed({low, foot.z}, {high, foot.z})) return {};

  // Each point stands for the square round it.
  const int first = point_before(low.x, columns), last = point_after(high.x, columns);
  for (int column = first; column <= last; ++column)
    strips_[column] = silhouette.upright_strip((column - 0.5F - foot.x) * step_m.x, step_m.x);
  std::optional<float> lowest_seen_m;
  for (int row = point_before(low.y, rows); row <= point_after(high.y, rows); ++row) {
    const float bottom_m = (row - 0.5F - foot.y) * step_m.y;
    const Silhouette::Strip level = silhouette.level_strip(bottom_m, step_m.y);
    for (int column = first; column <= last; ++column) {
      if (closed_at_m_[row][column] < foot.z) continue;
      const float painted = silhouette.painted_share(strips_[column], level);
      if (painted == 0) continue;
      // It may also show between this row and the last.
      if (!lowest_seen_m) lowest_seen_m = bottom_m - step_m.y / 2;
      open_share_[row][column] *= 1 - painted;
      if (open_share_[row][column] < closed_share) closed_at_m_[row][column] = foot.z;
    }
  }
  return lowest_seen_m;
}

bool Cover::is_closed(glm::vec3 low, glm::vec3 high) const {
  if (high.z < 0) return true;
  if (low.z < nearest_depth_m) return false;
  const int first = point_before(low.x, columns), last = point_after(high.x, columns);
  const int bottom = point_before(low.y, rows);
  // The top is the likeliest to be open.
  for (int row = point_after(high.y, rows); row >= bottom; --row) {
    for (int column = first; column <= last; ++column) {
      if (closed_at_m_[row][column] >= low.z) return false;
    }
  }
  return true;
}

bool Cover::hides(std::span<const glm::vec3> corners) const {
  if (!looking_) return false;
  CellBounds seen;
  for (const glm::vec3 corner : corners) seen.include(project(corner));
  return is_closed(seen.low, seen.high);
}

bool Cover::hides(const CellBounds& box) const {
  std::array<glm::vec3, 8> corners{};
  for (int corner = 0; corner < 8; ++corner)
    corners[corner] = glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4));
  return hides(corners);
}

void Cover::add_seen(Pass pass, const Part& part, glm::vec3 origin, DrawList& list) {
  if (!looking_) {
    list.add(pass, part, glm::translate(glm::mat4(1), origin));
    return;
  }
  const Mesh& mesh = *part.mesh;
  project(mesh, origin);
  seen_.clear();
  const std::span<const std::uint32_t> indices = mesh.fewest_indices();
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const glm::vec3 a = projected_[indices[first]], b = projected_[indices[first + 1]],
                    c = projected_[indices[first + 2]];
    const glm::vec3 low = glm::min(a, glm::min(b, c)), high = glm::max(a, glm::max(b, c));
    if (!part.material.two_sided && low.z >= nearest_depth_m && !faces_camera(a, b, c)) continue;
    if (!is_closed(low, high)) seen_.insert(seen_.end(), &indices[first], &indices[first] + 3);
  }
  list.add(pass, part, origin, seen_);
}

}  // namespace hairpin
