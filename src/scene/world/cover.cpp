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

/// A run of points along one side of the grid. Off the grid it is empty.
struct Points {
  int first, last;
};

/// Of `count`, those after `low` and up to `high`.
inline Points points_between(float low, float high, int count) {
  const auto next_after = [count](float place) {
    return static_cast<int>(std::clamp<float>(place + 1, 0, count));
  };
  return {next_after(low), next_after(high) - 1};
}

/// The same, and the next one each way.
Points points_round(float low, float high, int count) {
  return points_between(low - 1, high + 1, count);
}

std::array<glm::vec3, 3> triangle_of(const std::vector<glm::vec3>& places,
                                     const std::uint32_t* indices) {
  return {places[indices[0]], places[indices[1]], places[indices[2]]};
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
  points_per_slope_ = glm::vec2(columns - 1, rows - 1) / (high - low);
  for (auto& row : closed_at_m_) row.fill(never_m);
  for (auto& row : open_share_) row.fill(1);
  looking_ = true;
}

inline glm::vec3 Cover::project(glm::vec3 place) const {
  const glm::vec3 seen = place - eye_;
  const float depth = glm::dot(seen, ahead_);
  const glm::vec2 slope =
      glm::vec2(glm::dot(seen, right_), seen.y) / std::max(depth, nearest_depth_m);
  return {(slope - first_slope_) * points_per_slope_, depth};
}

void Cover::project_vertices(const Mesh& mesh, glm::vec3 origin, std::optional<Rising> rising) {
  projected_.resize(mesh.vertices.size());
  std::ranges::transform(mesh.vertices, projected_.begin(), [&](const Vertex& vertex) {
    glm::vec3 place = origin + vertex.position;
    if (rising) place.y += rising->of(vertex, glm::length((place - eye_) * glm::vec3(1, 0, 1)));
    return project(place);
  });
}

void Cover::lay_ground(const Model& land, glm::vec3 origin) {
  for (const Part& part : land) {
    if (!looking_ || !part.mesh->is_earth) continue;
    project_vertices(*part.mesh, origin);
    const std::span<const std::uint32_t> indices = part.mesh->fewest_indices();
    for (std::size_t first = 0; first < indices.size(); first += 3) {
      const auto [a, b, c] = triangle_of(projected_, &indices[first]);
      if (std::min({a.z, b.z, c.z}) < nearest_depth_m || !faces_camera(a, b, c)) continue;
      // Going anticlockwise, the edges along its top run to the left.
      if (b.x < a.x) lay_edge(b, a);
      if (c.x < b.x) lay_edge(c, b);
      if (a.x < c.x) lay_edge(a, c);
    }
  }
}

void Cover::lay_edge(glm::vec3 left, glm::vec3 right) {
  const auto [first, last] = points_between(left.x, right.x, columns);
  const float depth = std::max(left.z, right.z);
  for (int column = first; column <= last; ++column) {
    const float top = left.y + (right.y - left.y) * (column - left.x) / (right.x - left.x);
    // What is closed sooner is so all the way down.
    for (int row = points_between(0, top, rows).last; row >= 0 && closed_at_m_[row][column] > depth;
         --row)
      closed_at_m_[row][column] = depth;
  }
}

std::optional<float> Cover::lay(const Silhouette& silhouette, const Placement& placement) {
  constexpr float least_scale = 0.01F;
  if (!looking_ || std::min(placement.scale.x, placement.scale.y) < least_scale)
    return silhouette.low().y;
  const glm::vec3 foot = project(placement.position);
  if (foot.z < nearest_depth_m) return silhouette.low().y;
  const glm::vec2 step_m = foot.z / (points_per_slope_ * glm::vec2(placement.scale));
  const glm::vec2 low = glm::vec2(foot) + silhouette.low() / step_m;
  const glm::vec2 high = glm::vec2(foot) + silhouette.high() / step_m;
  if (is_closed({low, foot.z}, {high, foot.z})) return {};

  // Each point stands for the square round it.
  const auto [first, last] = points_round(low.x, high.x, columns);
  const auto [bottom, top] = points_round(low.y, high.y, rows);
  for (int column = first; column <= last; ++column)
    strips_[column] = silhouette.upright_strip((column - 0.5F - foot.x) * step_m.x, step_m.x);
  std::optional<float> lowest_seen_m;
  for (int row = bottom; row <= top; ++row) {
    const float bottom_m = (row - 0.5F - foot.y) * step_m.y;
    const Silhouette::Strip level = silhouette.level_strip(bottom_m, step_m.y);
    for (int column = first; column <= last; ++column) {
      if (closed_at_m_[row][column] < foot.z) continue;
      const float painted = silhouette.painted_share(strips_[column], level);
      if (painted == 0) continue;
      // It may show lower between the points, as on a bank.
      if (!lowest_seen_m) lowest_seen_m = bottom_m - step_m.y;
      open_share_[row][column] *= 1 - painted;
      if (open_share_[row][column] < closed_share) closed_at_m_[row][column] = foot.z;
    }
  }
  return lowest_seen_m;
}

bool Cover::is_closed(glm::vec3 low, glm::vec3 high) const {
  if (high.z < 0) return true;
  if (low.z < nearest_depth_m) return false;
  const auto [first, last] = points_round(low.x, high.x, columns);
  const auto [bottom, top] = points_round(low.y, high.y, rows);
  // The top is the likeliest to be open.
  for (int row = top; row >= bottom; --row) {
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
  project_vertices(mesh, origin, part.material.rises ? std::optional(list.rising) : std::nullopt);
  seen_.clear();
  const std::span<const std::uint32_t> indices = mesh.fewest_indices();
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const auto [a, b, c] = triangle_of(projected_, &indices[first]);
    const glm::vec3 low = glm::min(a, glm::min(b, c)), high = glm::max(a, glm::max(b, c));
    if (!part.material.two_sided && low.z >= nearest_depth_m && !faces_camera(a, b, c)) continue;
    if (!is_closed(low, high)) seen_.insert(seen_.end(), &indices[first], &indices[first] + 3);
  }
  list.add(pass, part, origin, seen_);
}

}  // namespace hairpin
