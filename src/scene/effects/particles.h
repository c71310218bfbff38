#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "content/car_spec.h"
#include "draw/draw_list.h"

namespace hairpin {

enum class ParticleKind : std::uint8_t {
  dust,
  powder,
  spray,
  roost,
  splash,
  droplet,
  drop,
  smoke,
  stone,
  shard,
  leaf,
  spark,
  flame,
  fire,
  firework,
  confetti
};

template <>
inline constexpr auto names_of<ParticleKind> =
    std::array{"dust",  "powder", "spray", "roost", "splash", "droplet", "drop",     "smoke",
               "stone", "shard",  "leaf",  "spark", "flame",  "fire",    "firework", "confetti"};

/// Dust, stones, sparks and the like, as assets/particles.toml describes them.
class Particles {
 public:
  /// Once there are `capacity`, each new one replaces the oldest.
  explicit Particles(std::size_t capacity);

  /// A puff fades away as it comes to fill about this share of the picture's height, because it
  /// would hide the road and cost a whole layer of pixels.
  float largest_share = 1;
  float faintest_alpha = 0;  ///< Of those that are drawn.

  /// `colour`'s alpha scales the kind's own.
  void emit(ParticleKind kind, glm::vec3 position, glm::vec3 velocity, glm::vec4 colour,
            float ground_m);
  void advance(glm::vec3 wind_m_per_s);
  void clear();
  void draw(float share, DrawList& list) const;

 private:
  enum Shape : std::uint8_t { puff, spatter, chip, spark, shape_count };
  struct Type {
    Shape shape;
    float life_s, first_radius_m, last_radius_m, alpha, spread_m_per_s, gravity_m_per_s2, drag,
        bounce;
  };
  struct Particle {
    const Type* type = nullptr;  ///< None: it is dead.
    glm::vec3 position{}, velocity{};
    glm::vec4 colour{};
    float ground_m = 0, age_s = 0, turn_rad = 0;
  };

  void draw_one(const Particle& particle, float share, DrawList& list) const;

  std::vector<Type> types_;
  std::array<Material, shape_count> materials_;
  std::vector<Particle> pool_;
  int emitted_ = 0;
};

}  // namespace hairpin
