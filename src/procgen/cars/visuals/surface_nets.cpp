#include "procgen/cars/visuals/surface_nets.h"

#include <array>
#include <cmath>
#include <utility>
#include <vector>

namespace hairpin::procgen {
namespace {

class SurfaceNet {
 public:
  SurfaceNet(const DistanceField& field, glm::vec3 low, glm::vec3 high, float cell_m)
      : field_(field),
        low_(low - cell_m),
        cell_m_(cell_m),
        size_((high - low) / cell_m + 4.0F),
        strides_(1, size_.x, size_.x * size_.y),
        samples_(static_cast<std::size_t>(strides_.z) * size_.z),
        vertices_(samples_.size(), none) {}

  gfx::Mesh build() && {
    sample();
    for (int at = 0; at < std::ssize(samples_); ++at) {
      for (int axis = 0; axis < 3; ++axis) add_quad_across(at, axis);
    }
    return std::move(mesh_);
  }

 private:
  static constexpr std::uint32_t none = ~0U;

  [[nodiscard]] glm::ivec3 cell_of(int at) const { return glm::ivec3(at) / strides_ % size_; }
  [[nodiscard]] glm::vec3 place_of(int at) const { return low_ + glm::vec3(cell_of(at)) * cell_m_; }

  void sample() {
    for (int at = 0; at < std::ssize(samples_); ++at) {
      // Far from the surface only the sign matters, and the last sample bounds the distance.
      const float last_m = at % size_.x == 0 ? 0 : samples_[at - 1];
      samples_[at] = std::abs(last_m) > 3 * cell_m_ ? last_m - std::copysign(1.2F * cell_m_, last_m)
                                                    : field_(place_of(at));
    }
  }

  /// Returns the vertex of a cell, which is its centre projected on to the surface.
  std::uint32_t vertex_in(int at) {
    if (vertices_[at] != none) return vertices_[at];
    gfx::Vertex vertex{.position = place_of(at) + cell_m_ / 2};
    for (int step = 0; step < 2; ++step) {
      glm::vec3 gradient(0, 1e-9F, 0);
      float distance_m = 0;
      for (const glm::vec3 corner : {glm::vec3(1, -1, -1), {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}}) {
        const float sample_m = field_(vertex.position + corner * 0.2F * cell_m_);
        gradient += corner * sample_m;
        distance_m += sample_m / 4;
      }
      vertex.normal = glm::normalize(gradient);
      vertex.position -= vertex.normal * distance_m;
    }
    vertices_[at] = mesh_.vertices.size();
    mesh_.vertices.push_back(vertex);
    return vertices_[at];
  }

  /// Joins the four cells round an edge of the grid, if the surface crosses it.
  void add_quad_across(int at, int axis) {
    const int next = at + strides_[axis];
    if (next >= std::ssize(samples_) || (samples_[at] < 0) == (samples_[next] < 0)) return;
    int first = strides_[(axis + 1) % 3], second = strides_[(axis + 2) % 3];
    if (at < first + second) return;
    if (samples_[at] >= 0) std::swap(first, second);
    const std::array corners{vertex_in(at - first - second), vertex_in(at - second), vertex_in(at),
                             vertex_in(at - first)};
    for (const int corner : {0, 1, 2, 0, 2, 3}) mesh_.indices.push_back(corners[corner]);
  }

  const DistanceField& field_;
  glm::vec3 low_;
  float cell_m_;
  glm::ivec3 size_, strides_;
  std::vector<float> samples_;
  std::vector<std::uint32_t> vertices_;
  gfx::Mesh mesh_;
};

}  // namespace

gfx::Mesh surface_net(const DistanceField& distance_m, glm::vec3 low, glm::vec3 high,
                      float cell_m) {
  return SurfaceNet(distance_m, low, high, cell_m).build();
}

}  // namespace hairpin::procgen
