#include "scene/cars/wheel_blur.h"

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "gfx/colour.h"
#include "gfx/painting.h"

namespace hairpin::scene {
namespace {

/// Each level of blur starts at one of these speeds.
constexpr std::array blur_speeds_m_per_s{3.5F, 7.0F, 13.0F, 22.0F};
/// A wheel turns this far for each m/s, during an exposure of about 1/80 s.
constexpr float blur_rad_per_m_per_s = 0.04F;

/// An orthographic picture of a rim from its outer side, with depth. It spans -1 to 1 in y and z.
class RimPicture {
 public:
  struct Sample {
    glm::vec3 colour{};
    float x_m = -1;
  };

  explicit RimPicture(const gfx::Mesh& rim) {
    for (const gfx::Vertex& vertex : rim.vertices)
      radius_m_ = std::max(radius_m_, std::hypot(vertex.position.y, vertex.position.z));
    for (std::size_t at = 0; at < rim.indices.size(); at += 3)
      rasterise(rim.vertices[rim.indices[at]], rim.vertices[rim.indices[at + 1]],
                rim.vertices[rim.indices[at + 2]]);
  }

  [[nodiscard]] float radius_m() const { return radius_m_; }
  [[nodiscard]] const Sample& at(glm::vec2 place) const {
    const glm::ivec2 texel = texel_of(place);
    return samples_[texel.y * texels + texel.x];
  }

 private:
  static constexpr int texels = 96;

  static glm::ivec2 texel_of(glm::vec2 place) {
    return glm::clamp(glm::ivec2((place + 1.0F) * (texels / 2.0F)), 0, texels - 1);
  }

  void rasterise(const gfx::Vertex& first, const gfx::Vertex& second, const gfx::Vertex& third) {
    const auto flat = [&](const gfx::Vertex& vertex) {
      return glm::vec2(vertex.position.y, vertex.position.z) / radius_m_;
    };
    const glm::vec2 a = flat(first), b = flat(second), c = flat(third);
    const glm::mat2 edges(b - a, c - a);
    if (glm::determinant(edges) < 1e-7F) return;
    const glm::mat2 to_weights = glm::inverse(edges);
    // What lies behind the spokes is in their shadow.
    const glm::vec3 colour = gfx::to_rgb(first.colour) * std::pow(first.sky / 230.0F, 2.0F);
    const glm::ivec2 low = texel_of(glm::min(a, glm::min(b, c))),
                     high = texel_of(glm::max(a, glm::max(b, c)));
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const glm::vec2 along =
            to_weights * ((glm::vec2(x, y) + 0.5F) * (2.0F / texels) - 1.0F - a);
        const glm::vec3 weights(1 - along.x - along.y, along);
        const float x_m =
            glm::dot(weights, glm::vec3(first.position.x, second.position.x, third.position.x));
        Sample& sample = samples_[y * texels + x];
        if (std::min({weights.x, weights.y, weights.z}) >= 0 && x_m > sample.x_m)
          sample = {colour, x_m};
      }
    }
  }

  float radius_m_ = 0.01F;
  std::vector<Sample> samples_ = std::vector<Sample>(std::size_t{texels} * texels);
};

glm::vec2 on_unit_circle(float angle_rad) { return {std::cos(angle_rad), std::sin(angle_rad)}; }

gfx::Image paint_blurred_rim(const RimPicture& picture, float angle_rad) {
  std::array<glm::vec2, 24> turns{};
  for (std::size_t tap = 0; tap < turns.size(); ++tap)
    turns[tap] = on_unit_circle(angle_rad * ((tap + 0.5F) / turns.size() - 0.5F));
  return gfx::paint(64, 64, [&](glm::vec2 uv) {
    glm::vec2 place = uv * 2.0F - 1.0F;
    place *= std::min(1.0F, 0.97F / glm::length(place));
    glm::vec3 sum{};
    for (const glm::vec2 turn : turns)
      sum += picture.at(place * turn.x + glm::vec2(-place.y, place.x) * turn.y).colour;
    // The average is of encoded colours, or the tone curve would make a white wheel look solid.
    return gfx::to_rgba(sum / static_cast<float>(turns.size()));
  });
}

/// Returns the surface of revolution that the rim's outermost points sweep.
gfx::Mesh swept_rim(const RimPicture& picture, const gfx::Vertex& lip) {
  constexpr std::array radii{0.0F, 0.3F, 0.6F, 0.84F, 0.95F, 1.0F};
  constexpr std::uint32_t sides = 28;
  std::array<glm::vec2, radii.size()> profile{};
  for (std::size_t ring = 0; ring < radii.size(); ++ring) {
    profile[ring] = {radii[ring] * picture.radius_m(), -1};
    for (int step = 0; step < 63; ++step) {
      const glm::vec2 place = on_unit_circle(0.1F * step) * std::min(radii[ring], 0.97F);
      profile[ring].y = std::max(profile[ring].y, picture.at(place).x_m);
    }
  }
  // The edge tucks into the tyre.
  profile.back().y = lip.position.x;
  gfx::Mesh mesh;
  for (std::uint32_t ring = 0; ring < radii.size(); ++ring) {
    const glm::vec2 slope =
        ring == 0 ? glm::vec2(1, 0) : glm::normalize(profile[ring] - profile[ring - 1]);
    for (std::uint32_t side = 0; side < sides; ++side) {
      const glm::vec2 out = on_unit_circle(glm::two_pi<float>() * side / sides);
      gfx::Vertex& vertex = mesh.vertices.emplace_back(lip);
      vertex.position = {profile[ring].y, out * profile[ring].x};
      vertex.normal = {slope.x, out * -slope.y};
      vertex.uv = 0.5F + 0.5F * radii[ring] * out;
      vertex.colour = {};
      vertex.gloss = 60;
      // The gaps between the spokes hold no dust.
      vertex.weight = 150;
      if (ring == 0) continue;
      const std::uint32_t here = ring * sides + side, next = ring * sides + (side + 1) % sides;
      mesh.indices.insert(mesh.indices.end(), {here - sides, here, next});
      if (ring > 1) mesh.indices.insert(mesh.indices.end(), {here - sides, next, next - sides});
    }
  }
  return mesh;
}

/// Draws one line across the tread's texture all the way round the tyre.
gfx::Mesh smeared_tyre(gfx::Mesh tyre) {
  const gfx::Vertex rubber = tyre.vertices.front();
  for (gfx::Vertex& vertex : tyre.vertices) {
    if (vertex.colour == rubber.colour) vertex.uv.x = rubber.uv.x - 0.01F;
  }
  return tyre;
}

}  // namespace

const gfx::Model& WheelBlur::at_speed(std::reference_wrapper<const gfx::Model> sharp,
                                      float speed_m_per_s) {
  const gfx::Model& wheel = sharp;
  const auto level = static_cast<int>(std::ranges::count_if(
      blur_speeds_m_per_s, [&](float from) { return std::abs(speed_m_per_s) >= from; }));
  if (level == 0 || wheel.size() != 2) return wheel;
  const gfx::Mesh& rim = *wheel[1].mesh;
  gfx::Model& model = blurred_[{wheel[1].mesh, level}];
  if (!model.empty()) return model;
  const RimPicture picture(rim);
  model = wheel;
  if (level > 1) model[0].mesh = std::make_shared<const gfx::Mesh>(smeared_tyre(*wheel[0].mesh));
  model[1].mesh = std::make_shared<const gfx::Mesh>(swept_rim(picture, rim.vertices.front()));
  model[1].material.texture = gfx::as_texture(
      paint_blurred_rim(picture, blur_speeds_m_per_s[level - 1] * blur_rad_per_m_per_s));
  return model;
}

}  // namespace hairpin::scene
