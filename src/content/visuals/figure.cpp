#include "content/visuals/figure.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"

namespace hairpin::content {
namespace {

constexpr float upper_arm_m = 0.29F, forearm_m = 0.26F;
/// With fewer sides than this, a figure has no face, shoes or fingers.
constexpr int close_up_sides = 5;

/// A level, elliptical section of a trunk or a head.
struct BodyRing {
  float height_m, half_width_m, half_depth_m;
  float back_m = 0;
  float tilt_m = 0;  ///< The front is this much higher than the middle.
};

/// The seam is at the back.
glm::vec2 round_body(int column, int sides) {
  const float angle_rad = 2 * std::numbers::pi_v<float> * column / sides;
  return {std::sin(angle_rad), std::cos(angle_rad)};
}

void add_rings(gfx::MeshBuilder& mesh, std::initializer_list<BodyRing> rings, int sides) {
  mesh.skin(rings.size(), sides + 1, [&](int row, int column) {
    const BodyRing& ring = rings.begin()[row];
    const glm::vec2 out = round_body(column, sides);
    return glm::vec3(out.x * ring.half_width_m, ring.height_m - out.y * ring.tilt_m,
                     out.y * ring.half_depth_m + ring.back_m);
  });
}

/// Adds a smooth tube through `joints`, whose w is the radius.
void add_limb(gfx::MeshBuilder& mesh, std::initializer_list<glm::vec4> joints, int sides) {
  const std::span<const glm::vec4> path(joints);
  std::vector<glm::vec3> points;
  glm::vec3 across(0.8F, 0.1F, 0.6F);
  for (std::size_t joint = 0; joint < path.size(); ++joint) {
    const glm::vec3 along = glm::normalize(glm::vec3(path[std::min(joint + 1, path.size() - 1)] -
                                                     path[std::max<std::size_t>(joint, 1) - 1]));
    // Each ring starts from the last one's axis, so that the tube does not twist.
    across = glm::normalize(across - along * glm::dot(across, along));
    for (int column = 0; column <= sides; ++column) {
      const glm::vec2 out = round_body(column, sides) * path[joint].w;
      points.push_back(glm::vec3(path[joint]) + across * out.x + glm::cross(across, along) * out.y);
    }
  }
  mesh.skin(path.size(), sides + 1,
            [&](int row, int column) { return points[row * (sides + 1) + column]; });
}

Rgba dimmed(Rgba colour, float light) { return gfx::to_rgba(gfx::to_rgb(colour) * light); }

/// Adds a shape in the pen's colour, times `light`.
void add_dimmed(gfx::MeshBuilder& mesh, glm::vec3 light, const auto& add) {
  const Rgba colour = mesh.pen.colour;
  mesh.pen.colour = gfx::to_rgba(gfx::to_rgb(colour) * light);
  add();
  mesh.pen.colour = colour;
}

/// Suggests folds in the cloth from vertex `first` on, by tilting normals and shading the hollows.
void crease_cloth(gfx::MeshBuilder& mesh, std::size_t first) {
  for (gfx::Vertex& vertex : mesh.vertices().subspan(first)) {
    // The noise is smooth, so that a moving arm does not flicker.
    const glm::vec3 place = vertex.position;
    const float fold = tiling_noise(
        152, glm::fract(glm::vec2(place.x + place.z, place.y + place.x) / 2.0F), {14, 22});
    vertex.normal = glm::normalize(vertex.normal + glm::vec3(0, 0.7F * fold, 0));
    vertex.colour = dimmed(vertex.colour, 0.9F + 0.2F * std::min(fold, 0.5F));
  }
}

glm::vec3 shoulder_of(float side) { return {side * 0.178F, 1.385F, 0.005F}; }

glm::vec3 elbow_of(const Arm& arm, float side) {
  return shoulder_of(side) + glm::normalize(arm.upper) * glm::vec3(side, 1, 1) * upper_arm_m;
}

void add_sleeve(gfx::MeshBuilder& mesh, Top top, const Arm& arm, float side, int sides) {
  const glm::vec3 shoulder = shoulder_of(side), elbow = elbow_of(arm, side);
  const glm::vec3 wrist = arm.wrist(side), root(side * 0.08F, 1.44F, 0.005F);
  if (sides < close_up_sides) {
    add_limb(mesh, {{shoulder, 0.08F}, {elbow, 0.07F}, {glm::mix(elbow, wrist, 1.2F), 0.045F}},
             sides);
  } else if (top == Top::tee_shirt) {
    add_limb(mesh, {{root, 0.06F}, {shoulder, 0.066F}, {glm::mix(shoulder, elbow, 0.6F), 0.057F}},
             sides);
  } else {
    add_limb(mesh,
             {{root, 0.06F},
              {shoulder, 0.07F},
              {glm::mix(shoulder, elbow, 0.5F), 0.063F},
              {elbow, 0.057F},
              {glm::mix(elbow, wrist, 0.6F), 0.05F},
              {wrist, 0.036F}},
             sides);
  }
}

void add_jacket_trim(gfx::MeshBuilder& mesh) {
  add_dimmed(mesh, glm::vec3(0.8F),
             [&] { mesh.ball({0, 1.47F, 0.085F}, {0.11F, 0.075F, 0.07F}, 6); });
  add_dimmed(mesh, glm::vec3(0.3F), [&] {
    add_limb(mesh,
             {{0, 0.86F, -0.131F, 0.008F},
              {0, 1.08F, -0.134F, 0.008F},
              {0, 1.3F, -0.138F, 0.008F},
              {0, 1.43F, -0.1F, 0.008F},
              {0, 1.52F, -0.066F, 0.008F}},
             3);
  });
}

void add_face(gfx::MeshBuilder& mesh) {
  const auto mark = [&](glm::vec3 light, glm::vec3 middle, glm::vec2 half_m) {
    // Each mark follows the curve of the face.
    const glm::vec3 right(-half_m.x, 0, -half_m.x * middle.x * 14), up(0, half_m.y, 0);
    add_dimmed(mesh, light, [&] {
      mesh.quad(
          {middle - right - up, middle + right - up, middle + right + up, middle - right + up});
    });
  };
  for (const float side : {-1.0F, 1.0F}) {
    mark(glm::vec3(0.25F), {side * 0.033F, 1.662F, -0.098F}, {0.011F, 0.0055F});
    mark(glm::vec3(0.45F), {side * 0.034F, 1.681F, -0.098F}, {0.018F, 0.0035F});
    mesh.ball({side * 0.08F, 1.648F, 0.004F}, {0.01F, 0.027F, 0.017F}, 4);
    const glm::vec3 bridge(0, 1.672F, -0.1F), tip(0, 1.626F, -0.124F);
    const glm::vec3 wing(side * 0.019F, 1.62F, -0.098F);
    mesh.triangle(bridge, side > 0 ? wing : tip, side > 0 ? tip : wing);
  }
  mark({0.72F, 0.48F, 0.48F}, {0, 1.594F, -0.103F}, {0.021F, 0.005F});
}

}  // namespace

Arm Arm::towards(const Arm& other, float fraction) const {
  // An arm that swings between opposite directions goes round by the front.
  const auto swing = [fraction](glm::vec3 from, glm::vec3 to) {
    from = glm::normalize(from);
    to = glm::normalize(to);
    const float ahead = 2 * fraction * (1 - fraction) * std::max(-glm::dot(from, to), 0.0F);
    return glm::mix(from, to, fraction) - glm::vec3(0, 0, ahead);
  };
  return {swing(upper, other.upper), swing(fore, other.fore)};
}

glm::vec3 Arm::wrist(float side) const {
  return elbow_of(*this, side) + glm::normalize(fore) * glm::vec3(side, 1, 1) * forearm_m;
}

void add_legs(gfx::MeshBuilder& mesh, float stride, int sides) {
  for (const float side : {-1.0F, 1.0F}) {
    const float swing = stride * side, lift = std::max(-swing, 0.0F);
    const glm::vec3 hip(side * 0.085F, 0.93F, 0);
    const glm::vec3 knee(side * 0.11F, 0.5F + 0.05F * std::abs(swing), -0.02F - 0.24F * swing);
    const glm::vec3 ankle(side * 0.125F, 0.05F + 0.2F * lift,
                          0.02F + 0.03F * side - 0.22F * swing + 0.2F * lift);
    if (sides < close_up_sides) {
      add_limb(mesh, {{ankle - glm::vec3(0, 0.2F, 0), 0.065F}, {knee, 0.08F}, {hip, 0.115F}},
               sides);
      continue;
    }
    const std::size_t first = mesh.vertices().size();
    add_limb(mesh,
             {{ankle, 0.052F},
              {glm::mix(ankle, knee, 0.6F), 0.066F},
              {knee, 0.066F},
              {glm::mix(knee, hip, 0.6F), 0.092F},
              {hip, 0.098F}},
             sides);
    crease_cloth(mesh, first);
    add_dimmed(mesh, glm::vec3(0.45F), [&] {
      mesh.ball(ankle + glm::vec3(side * 0.01F, -0.04F, -0.045F), {0.058F, 0.075F, 0.14F}, 6);
    });
  }
}

void add_top(gfx::MeshBuilder& mesh, Top top, const Arm& left, const Arm& right, int sides) {
  const std::size_t first = mesh.vertices().size();
  if (sides < close_up_sides) {
    add_rings(
        mesh,
        {{0.85F, 0.21F, 0.14F}, {1.22F, 0.2F, 0.15F}, {1.44F, 0.22F, 0.12F}, {1.54F, 0.04F, 0.04F}},
        sides + 2);
  } else {
    const float collar_m = top == Top::tee_shirt ? 1.495F : 1.54F;
    add_rings(mesh,
              {{0.84F, 0.192F, 0.128F},
               {0.95F, 0.192F, 0.134F},
               {1.08F, 0.174F, 0.128F, -0.005F},
               {1.2F, 0.18F, 0.132F, -0.003F},
               {1.22F, 0.182F, 0.133F, -0.003F},
               {1.3F, 0.19F, 0.135F},
               {1.32F, 0.191F, 0.132F},
               {1.42F, 0.17F, 0.104F, 0.008F},
               {1.485F, 0.085F, 0.075F, 0.005F},
               {collar_m, 0.066F, 0.068F}},
              sides + 3);
  }
  for (gfx::Vertex& vertex : mesh.vertices().subspan(first)) {
    const float height_m = vertex.position.y - mesh.frame[3].y;
    const bool is_dark = (top == Top::two_tone && height_m > 1.31F) ||
                         (top == Top::striped && height_m > 1.21F && height_m < 1.31F);
    if (is_dark) vertex.colour = dimmed(vertex.colour, 0.4F);
  }
  if (sides >= close_up_sides && top != Top::tee_shirt) add_jacket_trim(mesh);
  add_sleeve(mesh, top, left, -1, sides);
  add_sleeve(mesh, top, right, 1, sides);
  if (sides >= close_up_sides) crease_cloth(mesh, first);
}

void add_hands(gfx::MeshBuilder& mesh, Top top, const Arm& left, const Arm& right, int sides) {
  for (const auto& [arm, side] : {std::pair{left, -1.0F}, {right, 1.0F}}) {
    const glm::vec3 elbow = elbow_of(arm, side), wrist = arm.wrist(side);
    const auto along = [&](float fraction) { return glm::mix(elbow, wrist, fraction); };
    add_limb(mesh,
             {{along(0.95F), 0.025F},
              {along(1.2F), 0.04F},
              {along(1.42F), 0.03F},
              {along(1.5F), 0.004F}},
             std::min(sides, close_up_sides));
    if (top != Top::tee_shirt) continue;
    add_limb(mesh,
             {{glm::mix(shoulder_of(side), elbow, 0.5F), 0.047F},
              {elbow, 0.041F},
              {along(0.35F), 0.041F},
              {wrist, 0.027F}},
             sides);
  }
}

void add_head(gfx::MeshBuilder& mesh, int sides) {
  if (sides < close_up_sides) {
    add_rings(mesh, {{1.5F, 0.05F, 0.06F}, {1.61F, 0.085F, 0.1F, -0.01F}, {1.71F, 0.085F, 0.1F}},
              sides + 2);
    return;
  }
  add_rings(mesh,
            {{1.46F, 0.055F, 0.055F},
             {1.55F, 0.047F, 0.052F, 0.002F, -0.012F},
             {1.575F, 0.06F, 0.078F, -0.018F, -0.022F},
             {1.61F, 0.073F, 0.092F, -0.012F},
             {1.665F, 0.08F, 0.098F, -0.004F},
             {1.72F, 0.074F, 0.092F, -0.002F}},
            sides + 3);
  add_face(mesh);
}

void add_headwear(gfx::MeshBuilder& mesh, Headwear headwear, int sides) {
  const float top_m = headwear == Headwear::woolly_hat ? 1.81F : 1.78F;
  if (sides < close_up_sides) {
    add_rings(
        mesh,
        {{1.655F, 0.097F, 0.112F, 0.004F, 0.045F}, {1.75F, 0.08F, 0.09F}, {top_m, 0.002F, 0.002F}},
        sides + 2);
    return;
  }
  const bool is_hair = headwear < Headwear::cap;
  add_rings(mesh,
            {is_hair ? BodyRing{1.655F, 0.083F, 0.097F, 0.002F, 0.06F}
                     : BodyRing{1.675F, 0.088F, 0.106F, -0.002F, 0.024F},
             {1.712F, 0.089F, 0.107F, 0, 0.022F},
             {top_m - 0.024F, 0.064F, 0.08F, 0.002F, 0.006F},
             {top_m, 0.002F, 0.002F}},
            sides + 3);
  switch (headwear) {
    case Headwear::long_hair: mesh.ball({0, 1.6F, 0.045F}, {0.098F, 0.16F, 0.08F}, sides); break;
    case Headwear::cap: mesh.ball({0, 1.706F, -0.105F}, {0.074F, 0.01F, 0.085F}, 6); break;
    case Headwear::woolly_hat: mesh.ball({0, top_m + 0.015F, 0}, glm::vec3(0.03F), 5); break;
    case Headwear::short_hair: break;
  }
}

void add_figure(gfx::MeshBuilder& mesh, const Figure& figure) {
  mesh.pen.colour = figure.trousers;
  add_legs(mesh, figure.stride, figure.sides);
  mesh.pen.colour = figure.coat;
  add_top(mesh, figure.top, figure.left, figure.right, figure.sides);
  mesh.pen.colour = figure.skin;
  add_hands(mesh, figure.top, figure.left, figure.right, figure.sides);
  add_head(mesh, figure.sides);
  mesh.pen.colour = figure.hat;
  add_headwear(mesh, figure.headwear, figure.sides);
}

}  // namespace hairpin::content
