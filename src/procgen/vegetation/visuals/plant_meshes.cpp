#include "procgen/vegetation/visuals/plant_meshes.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <limits>
#include <span>
#include <vector>

#include "gfx/colour.h"
#include "procgen/vegetation/visuals/branch_skeleton.h"

namespace hairpin::procgen::plants {
namespace {

/// A foliage card: one textured strip that shows a spray.
struct Card {
  glm::vec3 root;    ///< The middle of the card's bottom edge.
  glm::vec3 along;   ///< The vector from the root to the top edge.
  glm::vec3 across;  ///< The vector across the whole width.
  glm::vec3 curl{};  ///< How far the tip is bent aside.
};

/// Builds a mesh of foliage cards from a species' `cards` table.
class FoliageCards {
 public:
  FoliageCards(const Species& species, const Atlas& atlas, FloatRandom& random)
      : crown(species),
        count(species.traits.get("cards", "count").integer()),
        aspect(species.traits.get("cards", "aspect").number()),
        atlas_(atlas),
        random_(random) {}

  /// The card's normals are bent away from `normal_origin` by `bulge`, which rounds a clump within
  /// the crown.
  void add(Card card, glm::vec3 normal_origin, float bulge) {
    const auto spray = static_cast<std::size_t>(random_.generator.below(Atlas::sprays));
    const Rgba tone = gfx::to_rgba(glm::vec3(random_.between(0.82F, 1)));
    if (random_.chance(0.5F)) card.across = -card.across;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const OutlineRow& row : atlas_.outline(spray)) {
      const float out = 1 - row.v;
      for (const float u : {row.left, row.right}) {
        const glm::vec3 position =
            card.root + (card.along + card.curl * out) * out + card.across * (u - 0.5F);
        gfx::Vertex& vertex = mesh.vertices.emplace_back(crown.vertex_at(position));
        vertex.normal =
            glm::normalize(vertex.normal + glm::normalize(position - normal_origin) * bulge);
        vertex.uv = Atlas::spray_uv(spray, {u, row.v});
        vertex.colour = tone;
        vertex.gloss = 255;
      }
    }
    for (std::uint32_t left = first; left + 2 < mesh.vertices.size(); left += 2) {
      mesh.indices.insert(mesh.indices.end(),
                          {left, left + 2, left + 1, left + 1, left + 2, left + 3});
    }
  }

  gfx::Mesh mesh;
  Crown crown;
  int count;
  float aspect;  ///< A card's width divided by its length.

 private:
  const Atlas& atlas_;
  FloatRandom& random_;
};

glm::vec2 pitch_range_rad(const Species& species) {
  const std::vector<TomlValue> degrees = species.traits.get("cards", "pitch").items(2);
  return glm::radians(glm::vec2(degrees[0].number(), degrees[1].number()));
}

/// Returns a card that leaves `root` at a pitch above the horizontal, rolled about its own spine.
Card bough(glm::vec3 root, glm::vec3 outward, glm::vec2 size_m, float pitch_rad, float roll_rad) {
  const glm::vec3 along = outward * std::cos(pitch_rad) + up * std::sin(pitch_rad);
  const glm::vec3 level = glm::cross(up, outward);
  const glm::vec3 across =
      level * std::cos(roll_rad) + glm::cross(along, level) * std::sin(roll_rad);
  return {root, along * size_m.y, across * size_m.x};
}

/// Best-candidate sampling: returns points in the crown that are well apart and mostly near its
/// surface. Those furthest from the plant's foot come first.
std::vector<glm::vec3> scatter_clumps(const Crown& crown, int count, FloatRandom& random) {
  constexpr int candidates = 4;  // More candidates would space the clumps too evenly.
  std::vector<glm::vec3> clumps{up * crown.height_at(0.95F)};
  while (std::ssize(clumps) < count) {
    glm::vec3 best{};
    float best_gap_m = -1;
    for (int candidate = 0; candidate < candidates; ++candidate) {
      const float rise = random.between(0, 0.92F);
      const float out_m = crown.radius_at(rise) * std::sqrt(random.between(0.1F, 1));
      const glm::vec3 place =
          level_direction(random.angle_rad()) * out_m + up * crown.height_at(rise);
      float gap_m = std::numeric_limits<float>::max();
      for (const glm::vec3 other : clumps) gap_m = std::min(gap_m, glm::distance(place, other));
      if (gap_m <= best_gap_m) continue;
      best_gap_m = gap_m;
      best = place;
    }
    clumps.push_back(best);
  }
  std::ranges::stable_sort(clumps, std::greater{}, [](glm::vec3 at) { return glm::length(at); });
  return clumps;
}

/// Adds cards that cross at `centre`, each tilted differently so that some show from every side.
void add_clump(FoliageCards& cards, glm::vec3 centre, float length_m, glm::vec2 pitch_rad,
               FloatRandom& random) {
  const float facing_rad = random.angle_rad();
  for (int index = 0; index < cards.count; ++index) {
    const float fraction = (index + random.fraction()) / cards.count;
    const glm::vec3 outward = level_direction(facing_rad + index * golden_angle_rad);
    const glm::vec2 size_m = glm::vec2(cards.aspect, 1) * (length_m * random.between(0.8F, 1.15F));
    Card card = bough(centre, outward, size_m, glm::mix(pitch_rad.x, pitch_rad.y, fraction),
                      random.within(0.3F));
    card.root += random.in_cube() * (0.12F * length_m) - card.along * 0.45F;
    cards.add(card, centre - up * (0.15F * length_m), 0.7F);
  }
}

/// Fills the same space as `add_clump` with several smaller clumps, which gives it depth.
void add_fine_clump(FoliageCards& cards, glm::vec3 centre, float length_m, glm::vec2 pitch_rad,
                    FloatRandom& random) {
  constexpr int pieces = 5;
  const float mean_pitch_rad = (pitch_rad.x + pitch_rad.y) / 2;
  const float width = std::max(std::cos(mean_pitch_rad), 0.85F * cards.aspect);
  const glm::vec3 spread_m = glm::vec3(width, std::sin(mean_pitch_rad), width) * (0.3F * length_m);
  for (int piece = 0; piece < pieces; ++piece) {
    const glm::vec3 offset = random.in_cube() * spread_m;
    const std::size_t first = cards.mesh.vertices.size();
    add_clump(cards, centre + offset, 0.56F * length_m, pitch_rad, random);
    for (gfx::Vertex& vertex : std::span(cards.mesh.vertices).subspan(first))
      vertex.normal = glm::normalize(vertex.normal + (vertex.position - centre) / length_m);
  }
}

}  // namespace

gfx::Mesh grow_clumps(const Species& species, const Atlas& atlas, FloatRandom& random) {
  FoliageCards cards(species, atlas, random);
  const float length_m = species.traits.get("cards", "length_m").number();
  const glm::vec2 pitch_rad = pitch_range_rad(species);
  BranchSkeleton skeleton(species, random);
  for (glm::vec3 clump :
       scatter_clumps(cards.crown, species.traits.get("crown", "clumps").integer(), random)) {
    clump += skeleton.trunk_at(clump.y) * glm::vec3(1, 0, 1);
    skeleton.grow_limb_to(clump, random);
    (atlas.is_fine() ? add_fine_clump : add_clump)(cards, clump, length_m, pitch_rad, random);
  }
  if (species.traits.has("bark")) skeleton.add_to(cards.mesh, cards.crown);
  return cards.mesh;
}

gfx::Mesh grow_spire(const Species& species, const Atlas& atlas, FloatRandom& random) {
  FoliageCards cards(species, atlas, random);
  const Crown& crown = cards.crown;
  const glm::vec2 pitch_rad = pitch_range_rad(species);
  const float curl = species.traits.get("cards", "curl").number();
  const BranchSkeleton skeleton(species, random);
  if (species.traits.has("bark")) skeleton.add_to(cards.mesh, crown);

  if (atlas.is_fine()) {
    cards.count = cards.count * 5 / 2;
    cards.aspect *= 0.66F;
  }
  // Boughs are added from the top down, because upper ones hide lower ones. The upper ones are
  // smaller, so they are closer together.
  for (int index = 0; index < cards.count; ++index) {
    const float rise = 0.95F * (1 - std::pow(static_cast<float>(index) / cards.count, 1.35F));
    const float pitch = glm::mix(pitch_rad.x, pitch_rad.y, rise * rise) + random.within(0.14F);
    const float length_m = crown.radius_at(rise) / std::cos(pitch) *
                           random.between(atlas.is_fine() ? 0.6F : 0.8F, 1.2F);
    const glm::vec3 outward = level_direction(index * golden_angle_rad + random.within(0.4F));
    const float roll_rad = (index % 2 == 0 ? 1 : -1) * random.between(0.35F, 1.1F);
    Card card = bough(skeleton.trunk_at(crown.height_at(rise)), outward,
                      {length_m * cards.aspect, length_m}, pitch, roll_rad);
    card.curl = up * (curl * length_m);
    cards.add(card, card.root - up, 0.2F);
  }

  // The leading shoot is two crossed cards.
  const glm::vec3 neck = skeleton.trunk_at(crown.height_at(0.88F));
  const float leader_m = crown.height_at(1.02F) - neck.y;
  for (const glm::vec3 across : {glm::vec3(1, 0, 0), glm::vec3(0, 0, 1)}) {
    cards.add({neck, up * leader_m, across * (1.5F * crown.radius_at(0.9F))}, neck - up, 0.2F);
  }
  return cards.mesh;
}

gfx::Mesh grow_tuft(const Species& species, const Atlas& atlas, FloatRandom& random) {
  FoliageCards cards(species, atlas, random);
  const glm::vec2 pitch_rad = pitch_range_rad(species);
  const float length_m = species.traits.get("cards", "length_m").number();
  const float curl = species.traits.get("cards", "curl").number();
  const float scatter_m = species.traits.get("cards", "scatter_m").number();
  const glm::vec3 normal_origin = up * cards.crown.height_at(0);
  if (species.traits.has("bark")) BranchSkeleton(species, random).add_to(cards.mesh, cards.crown);

  for (int index = 0; index < cards.count; ++index) {
    const float outermost = (index + 0.5F) / cards.count;
    const glm::vec3 outward = level_direction(index * golden_angle_rad + random.within(0.4F));
    const glm::vec2 size_m = glm::vec2(cards.aspect, 1) * (length_m * random.between(0.7F, 1.1F));
    const glm::vec3 root =
        normal_origin + outward * (scatter_m * outermost) - up * (0.06F * length_m);
    Card card = bough(root, outward, size_m, glm::mix(pitch_rad.y, pitch_rad.x, outermost), 0);
    card.curl = up * (curl * size_m.y);
    // The normals point nearly straight up, so that the tuft is lit like the ground around it.
    cards.add(card, normal_origin - up * 10.0F, 2);
  }
  return cards.mesh;
}

}  // namespace hairpin::procgen::plants
