#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "content/car/car_spec.h"
#include "content/visuals/effect_textures.h"
#include "gfx/draw_list.h"

namespace hairpin::scene {

enum class ParticleKind : std::uint8_t {
  dust,
  powder,
  spray,
  roost,
  billow,
  grit,
  splash,
  droplet,
  drop,
  smoke,
  stone,
  shard,
  leaf,
  spark,
  fire,
  firework,
  confetti
};

constexpr auto enum_names(ParticleKind /*tag*/) {
  return std::array{"dust",   "powder",  "spray", "roost",    "billow",  "grit",
                    "splash", "droplet", "drop",  "smoke",    "stone",   "shard",
                    "leaf",   "spark",   "fire",  "firework", "confetti"};
}

/// A pool of sprite particles, such as dust, stones and sparks. assets/particles.toml defines them.
class Particles {
 public:
  /// When the pool is full, each new particle replaces the oldest.
  explicit Particles(std::size_t capacity, const content::EffectTextures& textures = {});
  Particles(const Particles&) = delete;

  /// A particle fades out as it comes to fill about this fraction of the view's height. It would
  /// hide the road, and cause much overdraw.
  float max_screen_fraction = 1;
  float min_alpha = 0;  ///< Fainter particles are not drawn.

  /// The alpha of `colour` multiplies the kind's own alpha.
  void emit(ParticleKind kind, glm::vec3 position, glm::vec3 velocity, glm::vec4 colour,
            float ground_m);
  void advance(glm::vec3 wind_m_per_s);
  void clear();
  void draw(float fraction, gfx::DrawList& list) const;

 private:
  enum Shape : std::uint8_t { puff, billow, spatter, chip, spark, shape_count };
  struct Type {
    Shape shape;
    float life_s, first_radius_m, last_radius_m, alpha, spread_m_per_s, gravity_m_per_s2, drag,
        bounce;
    const gfx::Material* material;
    int frames;  ///< They lie side by side in the texture.
  };
  struct Particle {
    const Type* type = nullptr;  ///< A dead particle has no type.
    glm::vec3 position{}, velocity{};
    glm::vec4 colour{};
    float ground_m = 0, age_s = 0, turn_rad = 0;
  };

  void draw_one(const Particle& particle, float fraction, gfx::DrawList& list) const;

  std::vector<Type> types_;
  std::array<gfx::Material, shape_count> materials_;
  std::map<const gfx::Image*, gfx::Material> imported_materials_;
  std::vector<Particle> pool_;
  int emitted_ = 0;
};

}  // namespace hairpin::scene
