#include "procgen/landmarks/visuals/part_shapes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include "content/visuals/people/figure.h"
#include "content/visuals/stage_visuals.h"
#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"

namespace hairpin::procgen {
namespace {

using VertexRing = std::vector<glm::vec3>;

constexpr float half_turn_rad = std::numbers::pi_v<float>;

/// Returns a ring round each of `points`, whose w is its radius. The rings are carried along by
/// parallel transport, so that the tube does not twist.
std::vector<VertexRing> rings_along(std::span<const glm::vec4> points, int sides) {
  std::vector<VertexRing> rings;
  glm::vec3 first{};
  for (std::size_t index = 0; index < points.size(); ++index) {
    const glm::vec3 along = glm::normalize(glm::vec3(
        points[std::min(index + 1, points.size() - 1)] - points[index == 0 ? 0 : index - 1]));
    if (index == 0) first = std::abs(along.y) > 0.9F ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0);
    first = glm::normalize(first - along * glm::dot(first, along));
    VertexRing& ring = rings.emplace_back();
    for (int side = 0; side < sides; ++side) {
      const float angle_rad = half_turn_rad * (2 * side + 1) / sides;
      const glm::vec3 out =
          first * std::cos(angle_rad) + glm::cross(along, first) * std::sin(angle_rad);
      ring.push_back(glm::vec3(points[index]) + out * points[index].w);
    }
  }
  return rings;
}

glm::vec3 ring_middle(const VertexRing& ring) {
  glm::vec3 sum{};
  for (const glm::vec3 point : ring) sum += point;
  return sum / static_cast<float>(ring.size());
}

/// Tessellates one part.
class ShapeTessellator {
 public:
  ShapeTessellator(PartMesher& mesher, const ModelPart& part, const Palette& palette)
      : mesher_(mesher),
        shape_(*part.shape),
        size_(to_float(shape_.size)),
        radius_m_(to_float(shape_.radius_m)),
        paint_(palette[part.paint]),
        accent_(shape_.accent.empty() ? paint_ : palette[shape_.accent]),
        seed_(mix_seed(part.frame.origin.x.raw() + part.frame.origin.y.raw(),
                       part.frame.origin.z.raw() + part.frame.x.x.raw())) {
    mesher.part = to_matrix(part.frame);
    mesher.paint = paint_;
  }

  void add_box() {
    const auto corners = [](glm::vec2 size, float y) {
      const glm::vec2 half = size / 2.0F;
      return VertexRing{
          {-half.x, y, half.y}, {half.x, y, half.y}, {half.x, y, -half.y}, {-half.x, y, -half.y}};
    };
    const std::vector rings{corners({size_.x, size_.z}, 0), corners(to_float(shape_.top), size_.y)};
    add_facets(rings);
    add_caps(rings);
  }

  void add_roof() {
    constexpr float eaves_m = 0.5F, thickness_m = 0.22F;
    const float half_m = size_.z / 2;
    const float low_m = -eaves_m * size_.y / half_m;
    const float edge_m = half_m + eaves_m;
    // The ridge is along x, so the outlines are extruded in a frame that is turned a quarter.
    mesher_.part *= glm::mat4({0, 0, -1, 0}, {0, 1, 0, 0}, {1, 0, 0, 0}, {0, 0, 0, 1});
    extrude({{0, size_.y},
             {edge_m, low_m},
             {edge_m, low_m + thickness_m},
             {0, size_.y + thickness_m},
             {-edge_m, low_m + thickness_m},
             {-edge_m, low_m}},
            size_.x + 2 * eaves_m);
    mesher_.paint = accent_;
    for (const float way : {1.0F, -1.0F}) {
      const float z = way * size_.x / 2;
      mesher_.polygon(VertexRing{{-way * half_m, 0, z}, {way * half_m, 0, z}, {0, size_.y, z}});
    }
  }

  void add_arch() {
    const int segments = mesher_.is_detailed() ? 12 : 6;
    const glm::vec3 half = size_ / 2.0F;
    const auto on_arc = [&](int segment, float radius_m, float z) {
      const float angle_rad = half_turn_rad * segment / segments;
      return glm::vec3(-radius_m * std::cos(angle_rad), radius_m * std::sin(angle_rad), z);
    };
    const auto above = [&](glm::vec3 point) { return glm::vec3(point.x, size_.y, point.z); };
    const VertexRing top{{-half.x, size_.y, half.z},
                         {half.x, size_.y, half.z},
                         {half.x, size_.y, -half.z},
                         {-half.x, size_.y, -half.z}};
    mesher_.polygon(top);
    const float ring_m = radius_m_ + std::min(0.4F + 0.08F * radius_m_, half.x - radius_m_);
    for (int face = 0; face < 2; ++face) {
      mesher_.paint = paint_;
      mesher_.quad({half.x, 0, half.z}, {half.x, 0, -half.z}, top[2], top[1]);
      for (const glm::vec2 pier : {glm::vec2(-half.x, -radius_m_), {radius_m_, half.x}}) {
        const glm::vec3 from(pier[0], 0, half.z), to(pier[1], 0, half.z);
        mesher_.quad(from, to, above(to), above(from));
      }
      for (int segment = 0; segment < segments; ++segment) {
        const glm::vec3 from = on_arc(segment, radius_m_, half.z);
        const glm::vec3 to = on_arc(segment + 1, radius_m_, half.z);
        mesher_.paint = paint_;
        mesher_.quad(from, to, above(to), above(from));
        mesher_.paint = {accent_.finish, accent_.colour * (segment % 2 == 0 ? 1 : 0.92F)};
        const float z = half.z + 0.08F;
        const glm::vec3 lip_from = on_arc(segment, radius_m_, z),
                        lip_to = on_arc(segment + 1, radius_m_, z);
        mesher_.quad(lip_from, lip_to, on_arc(segment + 1, ring_m, z), on_arc(segment, ring_m, z));
        mesher_.quad(on_arc(segment, radius_m_, 0), on_arc(segment + 1, radius_m_, 0), lip_to,
                     lip_from);
      }
      mesher_.part *= glm::mat4({-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}, {0, 0, 0, 1});
    }
  }

  void add_prism() {
    std::vector<glm::vec2> outline;
    outline.reserve(shape_.points.size());
    for (const PartShape::Point& point : shape_.points)
      outline.emplace_back(to_float(point.position));
    extrude(outline, size_.z);
  }

  void add_lathe() {
    std::vector<VertexRing> rings;
    const int count = sides();
    for (const PartShape::Point& point : shape_.points) {
      const glm::vec3 profile = to_float(point.position);
      VertexRing& ring = rings.emplace_back();
      for (int side = 0; side < count; ++side) {
        const float angle_rad = half_turn_rad * (2 * side + 1) / count;
        ring.emplace_back(profile.x * std::sin(angle_rad), profile.y,
                          profile.x * std::cos(angle_rad));
      }
    }
    add_surface(rings, count <= 8 || !shape_.accent.empty(), !shape_.accent.empty());
  }

  void add_tube() {
    std::vector<glm::vec4> points;
    points.reserve(shape_.points.size() + 1);
    for (const PartShape::Point& point : shape_.points)
      points.emplace_back(to_float(point.position), to_float(point.radius_m));
    add_footing(points.front());
    add_surface(rings_along(points, sides()), false, false);
  }

  void add_lattice() {
    std::vector<glm::vec2> levels{glm::vec2(to_float(shape_.points.front().position))};
    for (std::size_t end = 1; end < shape_.points.size(); ++end) {
      const glm::vec2 from = levels.back(), to(to_float(shape_.points[end].position));
      const int bays =
          std::clamp<int>(std::lround((to.y - from.y) / (from.x + to.x) * 0.8F), 1, 12);
      for (int bay = 1; bay <= bays; ++bay) levels.push_back(glm::mix(from, to, 1.0F * bay / bays));
    }
    const auto corner = [&](std::size_t level, int which, float thickness) {
      const glm::vec2 way =
          std::array<glm::vec2, 4>{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}}[which % 4];
      return glm::vec4(way.x * levels[level].x, levels[level].y, way.y * levels[level].x,
                       radius_m_ * thickness);
    };
    for (int side = 0; side < 4; ++side) {
      std::vector<glm::vec4> leg;
      for (std::size_t level = 0; level < levels.size(); ++level) {
        leg.push_back(corner(level, side, 1));
        if (level == 0) continue;
        const auto brace = [&](std::size_t from_level, int from, int to) {
          add_open_tube(mesher_,
                        std::array{corner(from_level, from, 0.6F), corner(level, to, 0.6F)}, 3);
        };
        brace(level - 1, side + level % 2, side + 1 - level % 2);
        if (!mesher_.is_detailed()) continue;
        brace(level, side, side + 1);
        if (levels[level].x > 0.7F) brace(level - 1, side + 1 - level % 2, side + level % 2);
      }
      add_footing(leg.front());
      add_open_tube(mesher_, leg, 4);
    }
  }

  void add_cards() {
    // A distant cloud of cards has half as many, which are larger.
    const int count = mesher_.is_detailed() ? shape_.count : (shape_.count + 1) / 2;
    const float half_m = radius_m_ * (mesher_.is_detailed() ? 1 : 1.2F);
    for (int card = 0; card < count; ++card) {
      const auto direction = [&](int which) {
        const glm::vec3 point(hash_noise(seed_, card, which), hash_noise(seed_, card, which + 1),
                              hash_noise(seed_, card, which + 2));
        return glm::normalize(point - 0.499F);
      };
      const glm::vec3 out = direction(0);
      const float depth = 0.45F + 0.55F * hash_noise(seed_, card, 3);
      const glm::vec3 facing = glm::normalize(out * 0.7F + direction(4));
      const glm::vec3 right = glm::normalize(glm::cross(facing, direction(7)));
      mesher_.card(out * size_ * depth, right * half_m, glm::cross(facing, right) * half_m,
                   out + glm::vec3(0, 0.4F, 0), 0.62F + 0.22F * depth + 0.16F * out.y);
    }
  }

  void add_person() {
    constexpr std::array<Rgba, 3> skins{{{226, 180, 150}, {198, 146, 112}, {128, 88, 64}}};
    const content::Figure figure{.coat = gfx::to_rgba(paint_.colour),
                                 .trousers = {44, 52, 72},
                                 .skin = skins[seed_ % skins.size()],
                                 .hat = {58, 42, 30}};
    const content::Pose pose{shape_.count > 1 ? content::arms::raised : content::arms::in_pocket,
                             shape_.count > 0 ? content::arms::raised : content::arms::in_pocket};
    for (const gfx::Part& part :
         content::build_figure(figure, pose, content::FigureDetail::distant))
      mesher_.coloured(*part.mesh);
  }

 private:
  /// Distant shapes have fewer sides, unless that would change their stripes or their noise.
  [[nodiscard]] int sides() const {
    const bool keeps_all = mesher_.is_detailed() || shape_.rough > 0_fx || !shape_.accent.empty();
    return keeps_all ? shape_.count : std::min(shape_.count, 10);
  }

  /// Continues a leg that begins on the floor down to the ground.
  void add_footing(glm::vec4 foot) {
    const glm::mat4 part = mesher_.part;
    const glm::vec3 place = part * glm::vec4(glm::vec3(foot), 1);
    if (mesher_.foundation_m == 0 || std::abs(place.y) > 0.005F) return;
    const float radius_m = foot.w * glm::length(part[0]);
    mesher_.part = glm::mat4(1);
    add_open_tube(mesher_,
                  std::array{glm::vec4(place.x, -mesher_.foundation_m, place.z, radius_m),
                             glm::vec4(place.x, radius_m / 2, place.z, radius_m)},
                  std::max(shape_.count, 4));
    mesher_.part = part;
  }

  void extrude(const std::vector<glm::vec2>& outline, float depth_m) {
    std::vector<VertexRing> rings(2);
    for (const glm::vec2 point : outline) {
      rings[0].emplace_back(point, -depth_m / 2);
      rings[1].emplace_back(point, depth_m / 2);
    }
    add_facets(rings);
    add_caps(rings);
  }

  void add_caps(const std::vector<VertexRing>& rings) {
    VertexRing bottom = rings.front();
    std::reverse(bottom.begin() + 1, bottom.end());
    mesher_.polygon(bottom);
    mesher_.polygon(rings.back());
  }

  void add_facets(const std::vector<VertexRing>& rings, bool striped = false) {
    for (std::size_t row = 1; row < rings.size(); ++row) {
      const VertexRing &low = rings[row - 1], &high = rings[row];
      for (std::size_t side = 0; side < low.size(); ++side) {
        const std::size_t next = (side + 1) % low.size();
        if (striped) mesher_.paint = side / 2 % 2 == 0 ? paint_ : accent_;
        mesher_.quad(low[side], low[next], high[next], high[side]);
      }
    }
  }

  /// Adds a smooth surface that has a crease wherever its profile turns sharply.
  void add_smooth(const std::vector<VertexRing>& rings) {
    constexpr float crease_cosine = 0.72F;
    const auto direction = [&](std::size_t row) {
      return glm::normalize(rings[row][0] - rings[row - 1][0]);
    };
    for (std::size_t first = 0, last = 1; last < rings.size(); ++last) {
      if (last + 1 < rings.size() && glm::dot(direction(last), direction(last + 1)) > crease_cosine)
        continue;
      mesher_.sleeve(last - first + 1, rings[0].size(),
                     [&](int row, int column) { return rings[first + row][column]; });
      first = last;
    }
  }

  /// Adds rings between the given ones, and moves all their points in or out by fractal noise.
  [[nodiscard]] std::vector<VertexRing> roughened(const std::vector<VertexRing>& rings) const {
    std::vector<VertexRing> rough{rings.front()};
    for (std::size_t row = 1; row < rings.size(); ++row) {
      const VertexRing &low = rings[row - 1], &high = rings[row];
      const float side_m = std::max(glm::distance(low[0], low[1]), glm::distance(high[0], high[1]));
      const int steps = std::clamp<int>(std::lround(glm::distance(low[0], high[0]) / side_m), 1, 6);
      for (int step = 1; step <= steps; ++step) {
        VertexRing& ring = rough.emplace_back(low);
        for (std::size_t side = 0; side < low.size(); ++side)
          ring[side] = glm::mix(low[side], high[side], 1.0F * step / steps);
      }
    }
    for (std::size_t row = 0; row < rough.size(); ++row) {
      const glm::vec3 middle = ring_middle(rough[row]);
      for (std::size_t side = 0; side < rough[row].size(); ++side) {
        const glm::vec2 uv(1.0F * side / rough[row].size(), row % 64 / 64.0F);
        const float noise = tiling_noise(seed_, uv, {4, 24}) + hash_noise(seed_, row, side) - 0.5F;
        rough[row][side] += (rough[row][side] - middle) * noise * to_float(shape_.rough);
      }
    }
    return rough;
  }

  void add_surface(std::vector<VertexRing> rings, bool faceted, bool striped) {
    if (shape_.rough > 0_fx) rings = roughened(rings);
    if (faceted || (shape_.rough > 0_fx && paint_.finish == Finish::rock)) {
      add_facets(rings, striped);
    } else {
      add_smooth(rings);
    }
    mesher_.paint = striped ? paint_ : accent_;
    add_caps(rings);
  }

  PartMesher& mesher_;
  const PartShape& shape_;
  glm::vec3 size_;
  float radius_m_;
  Paint paint_, accent_;
  std::uint64_t seed_;
};

}  // namespace

glm::mat4 to_matrix(const PartFrame& frame) {
  return {glm::vec4(to_float(frame.x), 0), glm::vec4(to_float(frame.y), 0),
          glm::vec4(to_float(frame.z), 0), glm::vec4(to_float(frame.origin), 1)};
}

float apparent_size_m(const ModelPart& part) {
  using Kind = PartShape::Kind;
  const PartShape& shape = *part.shape;
  glm::vec3 size = to_float(shape.size);
  if (shape.kind == Kind::cards) size = 2.0F * (size + to_float(shape.radius_m));
  if (shape.kind == Kind::figure) size = {0.5F, 1.8F, 0.3F};
  content::CellBounds bounds;
  for (const PartShape::Point& point : shape.points) {
    const glm::vec3 position = to_float(point.position);
    if (shape.kind == Kind::lathe || shape.kind == Kind::lattice) {
      bounds.include({0, position.y, 0}, {position.x, 0, position.x});
    } else {
      bounds.include(position, glm::vec3(to_float(point.radius_m)) + size / 2.0F);
    }
    if (&point == &shape.points.back()) size = bounds.high - bounds.low;
  }
  size *= to_float(Vec3{length(part.frame.x), length(part.frame.y), length(part.frame.z)});
  return std::sqrt(std::max({size.x * size.y, size.y * size.z, size.z * size.x}));
}

void add_model_part(PartMesher& mesher, const ModelPart& part, const Palette& palette) {
  using Kind = PartShape::Kind;
  if (part.shape->kind == Kind::lamp || part.shape->kind == Kind::cable) return;
  ShapeTessellator tessellator(mesher, part, palette);
  switch (part.shape->kind) {
    case Kind::box: tessellator.add_box(); break;
    case Kind::roof: tessellator.add_roof(); break;
    case Kind::arch: tessellator.add_arch(); break;
    case Kind::prism: tessellator.add_prism(); break;
    case Kind::lathe: tessellator.add_lathe(); break;
    case Kind::lattice: tessellator.add_lattice(); break;
    case Kind::tube: tessellator.add_tube(); break;
    case Kind::cards: tessellator.add_cards(); break;
    case Kind::figure: tessellator.add_person(); break;
    case Kind::lamp:
    case Kind::cable: break;
  }
}

void add_open_tube(PartMesher& mesher, std::span<const glm::vec4> points, int sides) {
  const std::vector<VertexRing> rings = rings_along(points, sides);
  mesher.sleeve(rings.size(), sides, [&](int row, int column) { return rings[row][column]; });
}

}  // namespace hairpin::procgen
