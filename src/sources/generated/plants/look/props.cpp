#include "sources/generated/plants/look/props.h"

#include <glm/geometric.hpp>
#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/colour.h"
#include "core/mesh_builder.h"
#include "core/painting.h"
#include "sources/generated/plants/look/growth.h"
#include "sources/generated/plants/look/portrait.h"
#include "sources/generated/plants/look/stone.h"
#include "sources/generated/plants/look/thickening.h"

namespace hairpin::botany {

enum class Form : std::uint8_t { clumps, spire, tuft, stone };

}  // namespace hairpin::botany

template <>
inline constexpr auto hairpin::names_of<hairpin::botany::Form> =
    std::array{"clumps", "spire", "tuft", "stone"};

namespace hairpin::botany {
namespace {

Material leafy(std::shared_ptr<const Image> texture) {
  return {.texture = std::move(texture),
          .shading = Shading::foliage,
          .blend = Blend::cut_out,
          .two_sided = true};
}

/// Adds the level that shows `portrait`, which fills the prop's bounds.
void add_billboard(Prop& prop, Portrait portrait, int rungs, float reach_m) {
  const auto picture = std::make_shared<const Image>(std::move(portrait).finish());
  const float foot_m = -0.02F * prop.height_m;  // Distant ground is drawn less exactly.
  Mesh mesh;
  for (const Rung& rung : cut_round(*picture, rungs)) {
    const auto left = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const auto& [u, side] : {std::pair{rung.left, -1.0F}, std::pair{rung.right, 1.0F}}) {
      mesh.vertices.push_back(
          {.position = {(2 * u - 1) * prop.radius_m, glm::mix(prop.height_m, foot_m, rung.v), 0},
           .normal = glm::normalize(glm::vec3(0.65F * side, 0.45F, 0.6F)),
           .uv = {u, rung.v}});
    }
    if (left == 0) continue;
    mesh.indices.insert(mesh.indices.end(), {left - 2, left, left - 1, left - 1, left, left + 1});
  }
  Part part{std::make_shared<const Mesh>(std::move(mesh)), leafy(picture)};
  part.material.thick_texture = as_texture(thickened(*picture));
  const auto silhouette_of = [&](const Image& image) {
    return std::make_shared<const Silhouette>(image, prop.radius_m, foot_m, prop.height_m);
  };
  prop.levels.push_back({.model = {part},
                         .reach_m = reach_m,
                         .billboard = true,
                         .silhouette = silhouette_of(*picture),
                         .thick_silhouette = silhouette_of(*part.material.thick_texture)});
}

Prop::Level crown_of(const Part& tree, float radius_m) {
  constexpr int rows = 60;
  Mesh tipped = *tree.mesh;
  // The height of the leaves is weighted by how far out they are, which leaves the trunk out.
  float weighted_height = 0, weight = 0;
  for (Vertex& vertex : tipped.vertices) {
    const glm::vec3 place = vertex.position;
    const float out_m = std::hypot(place.x, place.z);
    weighted_height += place.y * out_m;
    weight += out_m;
    vertex.position = {place.x, radius_m - place.z, place.y};
  }
  Portrait portrait(radius_m, 2 * radius_m, rows);
  portrait.draw({std::make_shared<const Mesh>(std::move(tipped)), tree.material});
  const auto corner = [&](float x, float z) {
    return glm::vec3(x * radius_m, weighted_height / weight, z * radius_m);
  };
  MeshBuilder card{};
  card.quad({corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)});
  return {{card.take(leafy(std::make_shared<const Image>(std::move(portrait).finish())))}};
}

std::shared_ptr<const Prop> prop_of(const SpeciesTraits& traits, Mesh mesh, Material material) {
  Prop prop;
  prop.enclose(mesh);
  const Part part{std::make_shared<const Mesh>(std::move(mesh)), std::move(material)};
  prop.levels.push_back({.model = {part}, .reach_m = traits["reach_m"].number()});
  if (traits.has("billboard")) {
    Portrait portrait(prop.radius_m, prop.height_m, traits.get("billboard", "rows").integer());
    portrait.draw(part);
    add_billboard(prop, std::move(portrait), traits.get("billboard", "rungs").integer(),
                  traits.get("billboard", "reach_m").number());
    prop.crown = crown_of(part, prop.radius_m);
  }
  return std::make_shared<const Prop>(std::move(prop));
}

}  // namespace

std::vector<std::shared_ptr<const Prop>> grow_variants(const Species& species) {
  const SpeciesTraits& traits = species.traits;
  const auto form = traits["form"].choice<Form>();
  Dice dice{hash_text(species.name)};
  std::vector<std::shared_ptr<const Prop>> variants(traits["variants"].integer());
  if (form == Form::stone) {
    const Material skin{.texture = std::make_shared<const Image>(paint_stone(traits, dice))};
    for (auto& variant : variants) variant = prop_of(traits, shape_stone(species, dice), skin);
    return variants;
  }
  const Atlas atlas(traits, dice);
  const auto grow = std::array{grow_clumps, grow_spire, grow_tuft}[index_of(form)];
  for (auto& variant : variants) {
    variant = prop_of(traits, grow(species, atlas, dice), leafy(atlas.image()));
  }
  return variants;
}

std::shared_ptr<const Prop> gather_grove(std::span<const std::shared_ptr<const Prop>> trees,
                                         float radius_m) {
  /// One tree, in shares of the grove's radius and of the tree's own size.
  struct Member {
    float across, scale, sunk, light;
  };
  // From the front. The sunken ones are undergrowth, which stops the eye going between the trunks.
  constexpr std::array<Member, 10> members{{{-0.55F, 0.86F, 0, 1},
                                            {0.3F, 1, 0, 0.96F},
                                            {0.9F, 0.74F, 0, 0.92F},
                                            {-0.95F, 0.66F, 0, 0.86F},
                                            {-0.12F, 0.9F, 0, 0.78F},
                                            {0.6F, 0.8F, 0.15F, 0.7F},
                                            {-0.5F, 0.85F, 0.3F, 0.66F},
                                            {0.1F, 0.9F, 0.45F, 0.6F},
                                            {0.75F, 0.85F, 0.6F, 0.58F},
                                            {-0.7F, 0.85F, 0.62F, 0.58F}}};
  Prop grove;
  for (const auto& tree : trees) {
    grove.height_m = std::max(grove.height_m, tree->height_m);
    grove.radius_m = std::max(grove.radius_m, radius_m + 0.7F * tree->radius_m);
  }
  const int tree_rows = trees[0]->levels.back().model[0].material.texture->height;
  Portrait portrait(grove.radius_m, grove.height_m, tree_rows * 3 / 4);
  for (std::size_t index = 0; index < members.size(); ++index) {
    const Member& member = members[index];
    const Prop& tree = *trees[index % trees.size()];
    const float sunk_m = member.sunk * member.scale * tree.height_m;
    const float mirror = index / trees.size() % 2 == 0 ? 1 : -1;
    portrait.draw(tree.levels.back().model[0],
                  {.position = {member.across * radius_m, -sunk_m, -static_cast<float>(index)},
                   .scale = glm::vec3(mirror, 1, 1) * member.scale,
                   .tint = to_rgba(glm::vec3(member.light))});
  }
  add_billboard(grove, std::move(portrait), 3, trees[0]->levels.back().reach_m);
  return std::make_shared<const Prop>(std::move(grove));
}

TreeRow line_up(std::span<const std::shared_ptr<const Prop>> groves) {
  constexpr float half_length_m = 62;
  constexpr int rows = 72;
  float height_m = 0, radius_m = 0;
  for (const auto& grove : groves) {
    height_m = std::max(height_m, grove->height_m);
    radius_m = std::max(radius_m, grove->radius_m);
  }
  Portrait portrait(half_length_m, height_m, rows);
  Dice dice{groves.size()};
  const int places = static_cast<int>(2.5F * half_length_m / radius_m);
  for (int place = 0; place < places; ++place) {
    const float across = 2.0F * place / (places - 1) - 1;
    const Prop& grove = *groves[static_cast<std::size_t>(dice.share() * groves.size())];
    const float size = 1 - 0.3F * dice.share() - 0.15F * across * across;
    const float depth = dice.share();
    portrait.draw(grove.levels.back().model[0],
                  {.position = {across * (half_length_m - 0.7F * radius_m), 0, -depth},
                   .scale = glm::vec3(place % 2 == 0 ? size : -size, size, 1),
                   .tint = to_rgba(glm::vec3(1 - 0.2F * depth))});
  }
  return {leafy(std::make_shared<const Image>(std::move(portrait).finish())), height_m};
}

}  // namespace hairpin::botany
