#include "scene/cars/blob_shadow.h"

#include <algorithm>
#include <cstddef>
#include <memory>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/effects/decal.h"

namespace hairpin::scene {
namespace {

constexpr int shadow_squares = 3;
/// The texture is large enough to look smooth when it is point-sampled.
constexpr int shadow_texels = 360;
constexpr float shadow_fades_by_m = 3;

Rgba blob_texel(glm::vec2 uv) {
  const glm::vec2 beyond = glm::max(glm::abs(uv * 2.0F - 1.0F) - glm::vec2(0.42F, 0.62F), 0.0F) /
                           glm::vec2(0.58F, 0.38F);
  return gfx::to_rgba(glm::vec3(1), 1 - glm::smoothstep(0.1F, 1.0F, glm::length(beyond)));
}

const std::shared_ptr<const gfx::Image>& blob_texture() {
  static const auto texture =
      gfx::as_texture(gfx::paint(shadow_texels / 2, shadow_texels, blob_texel));
  return texture;
}

/// Paints the car's outline with a soft edge, at the same scale as the default blob.
gfx::Image paint_outline(std::span<const glm::vec2> outline) {
  glm::vec2 range(1e-3F);
  for (const glm::vec2 point : outline) range = glm::max(range, glm::abs(point));
  return gfx::paint(shadow_texels / 2, shadow_texels, [&](glm::vec2 uv) {
    const glm::vec2 place = (uv * 2.0F - 1.0F) * glm::vec2(1.42F, -1.16F) * range;
    float nearest_m = 1e9F;
    bool inside = false;
    glm::vec2 from = outline.back();
    for (const glm::vec2 to : outline) {
      const glm::vec2 edge = to - from;
      nearest_m =
          std::min(nearest_m,
                   glm::distance(place, from + edge * glm::clamp(glm::dot(place - from, edge) /
                                                                     (glm::dot(edge, edge) + 1e-6F),
                                                                 0.0F, 1.0F)));
      inside ^= (from.y > place.y) != (to.y > place.y) &&
                place.x < from.x + edge.x * (place.y - from.y) / edge.y;
      from = to;
    }
    return gfx::to_rgba(glm::vec3(1),
                        glm::smoothstep(-0.25F, 0.15F, inside ? nearest_m : -nearest_m));
  });
}

}  // namespace

BlobShadow::BlobShadow(const content::CarVisuals& visuals)
    : hubs_(visuals.hubs),
      blob_{.texture = blob_texture(),
            .shading = gfx::Shading::unlit,
            .blend = gfx::Blend::alpha,
            .two_sided = true,
            .smooth_texture = true},
      body_(blob_) {
  if (visuals.outline.size() > 2) body_.texture = gfx::as_texture(paint_outline(visuals.outline));
}

void BlobShadow::draw(const view::CarView& car, const content::Ground& ground, bool cast,
                      gfx::DrawList& list) const {
  const auto below = ground.under(to_fixed(car.position));
  if (!below) return;
  const glm::vec3 foot(car.position.x, to_float(below->height_m), car.position.z);
  const float height_m = car.position.y - car.half_size_m.y - foot.y;
  const float nearness = 1 - glm::smoothstep(0.0F, shadow_fades_by_m, height_m);
  const glm::vec3 ahead =
      glm::normalize(car.forward() * glm::vec3(1, 0, 1) + glm::vec3(1e-4F, 0, 0));
  const glm::vec3 right(-ahead.z, 0, ahead.x);

  const auto lay = [&](glm::vec3 stretch, Rgba colour) {
    if (colour.a == 0) return;
    const glm::vec3 across =
        right * (car.half_size_m.x * 1.42F + std::abs(glm::dot(stretch, right)));
    const glm::vec3 along =
        ahead * (car.half_size_m.z * 1.16F + std::abs(glm::dot(stretch, ahead)) / 2);
    project_decal({foot + stretch, across, along, shadow_squares}, body_, colour, ground, list);
  };
  const gfx::Environment& environment = list.environment;
  if (cast) {
    const glm::vec3 away = -list.lights.sun.direction * glm::vec3(1, 0, 1) /
                           std::max(list.lights.sun.direction.y, 0.4F);
    lay(away * car.half_size_m.y * 0.8F,
        gfx::to_rgba(environment.ambient * 0.12F,
                     0.8F * list.lights.sun.colour.g * car.sun * nearness));
  }
  lay({}, gfx::to_rgba({}, 0.66F * nearness * nearness));
  for (std::size_t wheel = 0; wheel < hubs_.size(); ++wheel) {
    if (!car.wheels[wheel].touching) continue;
    const glm::vec3 tread = car.to_world(
        {hubs_[wheel].x, car.wheels[wheel].travel_m - car.half_size_m.y + 0.03F, hubs_[wheel].z});
    list.add_sprite(gfx::RenderQueue::decal, blob_, tread, car.orientation * glm::vec3(0.23F, 0, 0),
                    car.forward() * 0.38F, gfx::to_rgba({}, 0.6F));
  }
}

}  // namespace hairpin::scene
