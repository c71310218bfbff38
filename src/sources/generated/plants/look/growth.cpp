#include "sources/generated/plants/look/growth.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <limits>
#include <vector>

#include "core/colour.h"
#include "sources/generated/plants/look/wood.h"

namespace hairpin::botany {
namespace {

/// Where one spray of foliage goes.
struct Card {
  glm::vec3 root;    ///< The middle of its bottom edge.
  glm::vec3 along;   ///< From there to its top edge.
  glm::vec3 across;  ///< Its whole width.
  glm::vec3 curl{};  ///< How far its tip is bent aside.
};

/// A species' `cards`, and the mesh that they are added to.
class Foliation {
 public:
  Foliation(const Species& species, const Atlas& atlas, Dice& dice)
      : crown(species),
        count(species.traits.get("cards", "count").integer()),
        aspect(species.traits.get("cards", "aspect").number()),
        atlas_(atlas),
        dice_(dice) {}

  /// Its normals also lean away from `heart` by `bulge`, which rounds a clump within the crown.
  void add(Card card, glm::vec3 heart, float bulge) {
    const auto spray = static_cast<std::size_t>(dice_.random.below(Atlas::sprays));
    const Rgba tone = to_rgba(glm::vec3(dice_.between(0.82F, 1)));
    if (dice_.chance(0.5F)) card.across = -card.across;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Rung& rung : atlas_.cut(spray)) {
      const float out = 1 - rung.v;
      for (const float u : {rung.left, rung.right}) {
        const glm::vec3 position =
            card.root + (card.along + card.curl * out) * out + card.across * (u - 0.5F);
        Vertex& vertex = mesh.vertices.emplace_back(crown.vertex_at(position));
        vertex.normal = glm::normalize(vertex.normal + glm::normalize(position - heart) * bulge);
        vertex.uv = Atlas::spray_uv(spray, {u, rung.v});
        vertex.colour = tone;
      }
    }
    for (std::uint32_t left = first; left + 2 < mesh.vertices.size(); left += 2) {
      mesh.indices.insert(mesh.indices.end(),
                          {left, left + 2, left + 1, left + 1, left + 2, left + 3});
    }
  }

  Mesh mesh;
  Crown crown;
  int count;
  float aspect;  ///< A card's width over its length.

 private:
  const Atlas& atlas_;
  Dice& dice_;
};

glm::vec2 pitch_range_rad(const Species& species) {
  const std::vector<Table> degrees = species.traits.get("cards", "pitch").items(2);
  return glm::radians(glm::vec2(degrees[0].number(), degrees[1].number()));
}

/// A card that leaves `root` at a pitch above the level, and is rolled about its own spine.
Card bough(glm::vec3 root, glm::vec3 outward, glm::vec2 size_m, float pitch_rad, float roll_rad) {
  const glm::vec3 along = outward * std::cos(pitch_rad) + up * std::sin(pitch_rad);
  const glm::vec3 level = glm::cross(up, outward);
  const glm::vec3 across =
      level * std::cos(roll_rad) + glm::cross(along, level) * std::sin(roll_rad);
  return {root, along * size_m.y, across * size_m.x};
}

/// Places in the crown, well apart and mostly near its surface, the highest first.
std::vector<glm::vec3> scatter_clumps(const Crown& crown, int count, Dice& dice) {
  constexpr int candidates = 4;  // More would be too even.
  std::vector<glm::vec3> clumps{up * crown.height_at(0.95F)};
  while (std::ssize(clumps) < count) {
    glm::vec3 best{};
    float widest_gap_m = -1;
    for (int candidate = 0; candidate < candidates; ++candidate) {
      const float rise = dice.between(0, 0.92F);
      const float out_m = crown.radius_at(rise) * std::sqrt(dice.between(0.1F, 1));
      const glm::vec3 place =
          level_direction(dice.angle_rad()) * out_m + up * crown.height_at(rise);
      float gap_m = std::numeric_limits<float>::max();
      for (const glm::vec3 other : clumps) gap_m = std::min(gap_m, glm::distance(place, other));
      if (gap_m <= widest_gap_m) continue;
      widest_gap_m = gap_m;
      best = place;
    }
    clumps.push_back(best);
  }
  std::ranges::stable_sort(clumps, std::greater{}, [](glm::vec3 at) { return glm::length(at); });
  return clumps;
}

/// Cards that cross at `centre`, each tipped its own way so that some show from every side.
void add_clump(Foliation& foliation, glm::vec3 centre, float length_m, glm::vec2 pitch_rad,
               Dice& dice) {
  const float facing_rad = dice.angle_rad();
  for (int index = 0; index < foliation.count; ++index) {
    const float share = (index + dice.share()) / foliation.count;
    const glm::vec3 outward = level_direction(facing_rad + index * golden_angle_rad);
    const glm::vec2 size_m =
        glm::vec2(foliation.aspect, 1) * (length_m * dice.between(0.8F, 1.15F));
    Card card = bough(centre, outward, size_m, glm::mix(pitch_rad.x, pitch_rad.y, share),
                      dice.within(0.3F));
    card.root += dice.in_cube() * (0.12F * length_m) - card.along * 0.45F;
    foliation.add(card, centre - up * (0.15F * length_m), 0.7F);
  }
}

}  // namespace

Mesh grow_clumps(const Species& species, const Atlas& atlas, Dice& dice) {
  Foliation foliation(species, atlas, dice);
  const float length_m = species.traits.get("cards", "length_m").number();
  const glm::vec2 pitch_rad = pitch_range_rad(species);
  Wood wood(species, dice);
  for (glm::vec3 clump :
       scatter_clumps(foliation.crown, species.traits.get("crown", "clumps").integer(), dice)) {
    clump += wood.trunk_at(clump.y) * glm::vec3(1, 0, 1);
    wood.reach(clump, dice);
    add_clump(foliation, clump, length_m, pitch_rad, dice);
  }
  if (species.traits.has("bark")) wood.add_to(foliation.mesh, foliation.crown);
  return foliation.mesh;
}

Mesh grow_spire(const Species& species, const Atlas& atlas, Dice& dice) {
  Foliation foliation(species, atlas, dice);
  const Crown& crown = foliation.crown;
  const glm::vec2 pitch_rad = pitch_range_rad(species);
  const float curl = species.traits.get("cards", "curl").number();
  const Wood wood(species, dice);
  if (species.traits.has("bark")) wood.add_to(foliation.mesh, crown);

  // From the top down, because upper boughs hide lower ones. They are smaller, and so closer.
  for (int index = 0; index < foliation.count; ++index) {
    const float rise = 0.95F * (1 - std::pow(static_cast<float>(index) / foliation.count, 1.35F));
    const float pitch = glm::mix(pitch_rad.x, pitch_rad.y, rise * rise) + dice.within(0.14F);
    const float length_m = crown.radius_at(rise) / std::cos(pitch) * dice.between(0.8F, 1.2F);
    const glm::vec3 outward = level_direction(index * golden_angle_rad + dice.within(0.4F));
    const float roll_rad = (index % 2 == 0 ? 1 : -1) * dice.between(0.35F, 1.1F);
    Card card = bough(wood.trunk_at(crown.height_at(rise)), outward,
                      {length_m * foliation.aspect, length_m}, pitch, roll_rad);
    card.curl = up * (curl * length_m);
    foliation.add(card, card.root - up, 0.2F);
  }

  // The leading shoot: two crossed cards.
  const glm::vec3 neck = wood.trunk_at(crown.height_at(0.88F));
  const float leader_m = crown.height_at(1.02F) - neck.y;
  for (const glm::vec3 across : {glm::vec3(1, 0, 0), glm::vec3(0, 0, 1)}) {
    foliation.add({neck, up * leader_m, across * (1.5F * crown.radius_at(0.9F))}, neck - up, 0.2F);
  }
  return foliation.mesh;
}

Mesh grow_tuft(const Species& species, const Atlas& atlas, Dice& dice) {
  Foliation foliation(species, atlas, dice);
  const glm::vec2 pitch_rad = pitch_range_rad(species);
  const float length_m = species.traits.get("cards", "length_m").number();
  const float curl = species.traits.get("cards", "curl").number();
  const float scatter_m = species.traits.get("cards", "scatter_m").number();
  const glm::vec3 heart = up * foliation.crown.height_at(0);
  if (species.traits.has("bark")) Wood(species, dice).add_to(foliation.mesh, foliation.crown);

  for (int index = 0; index < foliation.count; ++index) {
    const float outermost = (index + 0.5F) / foliation.count;
    const glm::vec3 outward = level_direction(index * golden_angle_rad + dice.within(0.4F));
    const glm::vec2 size_m = glm::vec2(foliation.aspect, 1) * (length_m * dice.between(0.7F, 1.1F));
    const glm::vec3 root = heart + outward * (scatter_m * outermost) - up * (0.06F * length_m);
    Card card = bough(root, outward, size_m, glm::mix(pitch_rad.y, pitch_rad.x, outermost), 0);
    card.curl = up * (curl * size_m.y);
    // It is lit much as the ground is, and so belongs to it.
    foliation.add(card, heart - up * 10.0F, 2);
  }
  return foliation.mesh;
}

}  // namespace hairpin::botany
