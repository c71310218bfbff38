#include "scene/effects/particles.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <string>

#include "core/io/toml_value.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/effects/tick.h"

namespace hairpin::scene {
namespace {

Rgba puff_texel(glm::vec2 uv) {
  const float billow = tiling_noise(111, uv, {5, 5}, 3);
  const float body = 1 - glm::smoothstep(0.0F, 1.0F, glm::length(uv * 2.0F - 1.0F));
  return gfx::to_rgba(glm::vec3(0.96F + 0.22F * billow), body * (0.95F + 1.2F * billow));
}

/// Paints a dense cloud of round lobes, with dark creases between them.
Rgba billow_texel(glm::vec2 uv) {
  const float lobe = 1 - glm::length(worley_cell(117, uv, {4, 4}).offset);
  const float curl = tiling_noise(118, uv, {9, 9}, 3);
  const float body = 1 - glm::length(uv * 2.0F - 1.0F);
  return gfx::to_rgba(glm::vec3(0.7F + 0.36F * lobe + 0.08F * curl),
                      glm::smoothstep(0.5F, 1.15F, body + 0.75F * lobe + 0.22F * curl) *
                          glm::smoothstep(0.0F, 0.2F, body));
}

/// Paints drops that thin out from the centre, in a faint mist.
Rgba spatter_texel(glm::vec2 uv) {
  constexpr float drops_across = 22;
  const glm::ivec2 square = uv * drops_across;
  const auto random_value = [&](int seed) { return hash_noise(seed, square.x, square.y); };
  const glm::vec2 middle =
      glm::vec2(square) + 0.3F + 0.4F * glm::vec2(random_value(113), random_value(114));
  const float body = 1 - glm::length(middle / drops_across * 2.0F - 1.0F);
  const float radius = random_value(115) < 1.4F * body ? 0.14F + 0.2F * random_value(116) : 0;
  const float drop = 8 * (radius - glm::distance(uv * drops_across, middle));
  return gfx::to_rgba(glm::vec3(1), std::max(drop, 0.4F * puff_texel(uv).a / 255));
}

constexpr float billow_shading = 0.3F;
constexpr int chip_frames = 4;
constexpr float chip_frames_per_s = 14;

/// Paints a flipbook, with its frames side by side, of a chip that turns edge on and back.
Rgba chip_texel(glm::vec2 uv) {
  const float turned = std::abs(std::floor(uv.x * chip_frames) - 2) / 2;
  const glm::vec2 place = glm::abs(glm::vec2(glm::fract(uv.x * chip_frames), uv.y) * 2.0F - 1.0F);
  const float across = place.x / (0.55F + 0.45F * turned);
  const float outline =
      std::max(across + 0.45F * place.y, place.y * (1 + 0.4F * uv.y) + 0.3F * across);
  return gfx::to_rgba(glm::vec3(0.8F + 0.3F * turned - 0.5F * uv.y), outline < 0.9F ? 1 : 0);
}

Rgba spark_texel(glm::vec2 uv) {
  return gfx::to_rgba(glm::vec3(1), 1.5F - 3.2F * glm::length(uv - 0.5F));
}

gfx::Material particle_material(int texels, Rgba (*texel)(glm::vec2), gfx::Blend blend) {
  return {.texture = gfx::as_texture(gfx::paint(texels, texels, texel)),
          .shading = blend == gfx::Blend::add ? gfx::Shading::unlit : gfx::Shading::ramp,
          .blend = blend,
          .two_sided = true,
          .smooth_texture = blend != gfx::Blend::add};
}

}  // namespace

Particles::Particles(std::size_t capacity, const content::EffectTextures& textures)
    : materials_{particle_material(160, puff_texel, gfx::Blend::alpha),
                 particle_material(128, billow_texel, gfx::Blend::alpha),
                 particle_material(120, spatter_texel, gfx::Blend::alpha),
                 particle_material(96, chip_texel, gfx::Blend::alpha),
                 particle_material(16, spark_texel, gfx::Blend::add)},
      pool_(capacity) {
  const TomlValue file = TomlValue::from_asset("particles.toml");
  const std::map<std::string, Shape> shapes{
      {"puff", puff}, {"billow", billow}, {"spatter", spatter}, {"chip", chip}, {"spark", spark}};
  for (const char* name : names_of<ParticleKind>) {
    const TomlValue type = file[name];
    const std::vector<TomlValue> radius_m = type["radius_m"].items(2);
    const Shape shape = shapes.at(type["shape"].text());
    types_.push_back({shape, type["life_s"].number(), radius_m[0].number(), radius_m[1].number(),
                      type["alpha"].number(), type["spread"].number(), type["gravity"].number(),
                      type["drag"].number(), type["bounce"].number(), &materials_[shape],
                      shape == chip ? chip_frames : 1});
    const auto imported = textures.particles.find(name);
    if (imported == textures.particles.end()) continue;
    const content::Flipbook& flipbook = imported->second;
    gfx::Material& material = imported_materials_[flipbook.image.get()] = materials_[shape];
    material.texture = flipbook.image;
    material.smooth_texture = false;
    types_.back().material = &material;
    types_.back().frames = flipbook.frames;
  }
}

void Particles::emit(ParticleKind kind, glm::vec3 position, glm::vec3 velocity, glm::vec4 colour,
                     float ground_m) {
  const Type& type = types_[index_of(kind)];
  const glm::vec3 random_value(hash_noise(112, emitted_, 0), hash_noise(112, emitted_, 1),
                               hash_noise(112, emitted_, 2));
  pool_[emitted_ % pool_.size()] = {&type,
                                    position,
                                    velocity + glm::normalize(random_value - 0.5F) *
                                                   type.spread_m_per_s *
                                                   (0.5F + hash_noise(112, emitted_, 3)),
                                    colour,
                                    ground_m,
                                    0,
                                    random_value.x * 61};
  ++emitted_;
}

void Particles::advance(glm::vec3 wind_m_per_s) {
  for (Particle& particle : pool_) {
    if (particle.type == nullptr) continue;
    const Type& type = *particle.type;
    particle.velocity = glm::mix(particle.velocity, wind_m_per_s * 0.5F, type.drag);
    particle.velocity.y -= in_one_tick(type.gravity_m_per_s2);
    if (type.bounce > 0 && particle.position.y < particle.ground_m && particle.velocity.y < 0) {
      particle.velocity *= glm::vec3(0.6F, -type.bounce, 0.6F);
    }
    particle.position += in_one_tick(particle.velocity);
    particle.age_s += in_one_tick(1.0F);
    if (particle.age_s >= type.life_s) particle.type = nullptr;
  }
}

void Particles::clear() {
  std::ranges::fill(pool_, Particle{});
  emitted_ = 0;
}

void Particles::draw(float fraction, gfx::DrawList& list) const {
  for (const Shape shape : {puff, billow, spatter, chip, spark}) {
    for (std::size_t index = 0; index < pool_.size(); ++index) {
      const Particle& particle = pool_[(emitted_ + index) % pool_.size()];
      if (particle.type != nullptr && particle.type->shape == shape)
        draw_one(particle, fraction, list);
    }
  }
}

void Particles::draw_one(const Particle& particle, float fraction, gfx::DrawList& list) const {
  const Type& type = *particle.type;
  const float behind_s = in_one_tick(1 - fraction);
  const float age = std::clamp((particle.age_s - behind_s) / type.life_s, 0.0F, 1.0F);
  const bool is_cloud = type.shape == puff || type.shape == billow;
  // Most chips are small, and a few are large.
  const float lot = glm::fract(particle.turn_rad);
  const float radius_m = std::lerp(type.first_radius_m, type.last_radius_m, std::sqrt(age)) *
                         (type.shape == chip ? 0.45F + 0.85F * lot * lot * lot : 1);
  glm::vec3 position = particle.position - particle.velocity * behind_s;
  // A puff is lifted clear of the ground, which would otherwise clip it along a hard line.
  if (is_cloud) position.y += radius_m * 0.45F;

  const float depth_m = glm::dot(position - list.camera.position, list.camera.forward());
  const float proximity_fade = glm::smoothstep(
      2.0F, 3.6F, max_screen_fraction * depth_m * list.camera.vertical_fov_rad / radius_m);
  const float alpha = type.alpha * particle.colour.a * proximity_fade *
                      (is_cloud ? (1 - age) * std::sqrt(1 - age) : std::min(4 * (1 - age), 1.0F));
  if (alpha < min_alpha) return;

  const glm::mat3 axes =
      glm::mat3_cast(list.camera.orientation *
                     glm::angleAxis(particle.turn_rad + age, glm::vec3(0, 0, 1))) *
      radius_m;
  const glm::vec3 streak =
      type.shape == spark && type.bounce > 0 ? particle.velocity * 0.012F : glm::vec3(0);
  list.add_sprite(gfx::RenderQueue::transparent, *type.material, position, axes[0],
                  axes[1] + streak, gfx::to_rgba(particle.colour, alpha));
  // A cloud mostly shades itself, so it takes only some sunlight. It takes less from a low sun,
  // which would make it look like fire.
  const std::uint8_t cloud_sun =
      gfx::to_byte(std::clamp(1.4F * list.lights.sun.direction.y, 0.1F, 0.55F));
  for (gfx::Vertex& vertex : std::span(list.stream_vertices).last(6)) {
    vertex.sun = cloud_sun;
    if (!is_cloud) continue;
    // Each puff has its own shade, and is darker underneath, so that a cloud is not one flat
    // colour.
    const float light =
        0.88F + 0.2F * lot +
        billow_shading * std::min((vertex.position.y - position.y) / radius_m, 0.4F);
    vertex.colour = gfx::to_rgba(glm::vec3(particle.colour) * light, alpha);
  }
  if (type.frames == 1) return;
  // A chip tumbles round and round, and anything else plays its frames once.
  const int frame =
      type.shape == chip
          ? static_cast<int>(particle.turn_rad + particle.age_s * chip_frames_per_s) % type.frames
          : std::min(static_cast<int>(age * type.frames), type.frames - 1);
  for (gfx::Vertex& vertex : std::span(list.stream_vertices).last(6))
    vertex.uv.x = (vertex.uv.x + frame) / type.frames;
}

}  // namespace hairpin::scene
