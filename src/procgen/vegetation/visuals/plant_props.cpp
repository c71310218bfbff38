#include "procgen/vegetation/visuals/plant_props.h"

#include <glm/geometric.hpp>
#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "gfx/colour.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "procgen/vegetation/visuals/impostor_baker.h"
#include "procgen/vegetation/visuals/plant_meshes.h"
#include "procgen/vegetation/visuals/stone.h"

namespace hairpin::procgen::plants {
namespace {

enum class Form : std::uint8_t { clumps, spire, tuft, stone };
constexpr auto enum_names(Form /*tag*/) { return std::array{"clumps", "spire", "tuft", "stone"}; }

Fidelity fidelity_of(const content::Prop& baked) {
  return baked.levels.back().model[0].material.normal_map ? Fidelity::fine : Fidelity::plain;
}

/// Adds the billboard level and the dense impostor, from a baked texture that fills the prop's
/// bounds.
void add_impostor(content::Prop& prop, ImpostorBaker baker, int row_count, float range_m) {
  const gfx::Material material = std::move(baker).finish();
  const gfx::Image& picture = *material.texture;
  // The foot is sunk, because distant ground is less exact.
  const float foot_m = -0.02F * prop.height_m;
  gfx::Mesh mesh;
  for (const OutlineRow& row : fit_outline(picture, row_count)) {
    const auto left = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const auto& [u, side] : {std::pair{row.left, -1.0F}, std::pair{row.right, 1.0F}}) {
      mesh.vertices.push_back(
          {.position = {(2 * u - 1) * prop.radius_m, glm::mix(prop.height_m, foot_m, row.v), 0},
           .normal = glm::normalize(glm::vec3(0.65F * side, 0.45F, 0.6F)),
           .uv = {u, row.v}});
    }
    if (left == 0) continue;
    mesh.indices.insert(mesh.indices.end(), {left - 2, left, left - 1, left - 1, left, left + 1});
  }
  const auto outline_mesh = std::make_shared<const gfx::Mesh>(std::move(mesh));
  if (material.normal_map) {
    // Fine plants are never used for occlusion culling.
    prop.levels.push_back(
        {.model = {{outline_mesh, material}}, .range_m = range_m, .billboard = true});
    return;
  }
  const auto level_with = [&](const std::shared_ptr<const gfx::Image>& texture) {
    return content::Prop::Level{.model = {{outline_mesh, foliage_material(texture)}},
                                .range_m = range_m,
                                .billboard = true,
                                .mask = std::make_shared<const content::OccluderMask>(
                                    *texture, prop.radius_m, foot_m, prop.height_m)};
  };
  prop.levels.push_back(level_with(material.texture));
  prop.dense_impostor = level_with(gfx::as_texture(fill_alpha_gaps(picture)));
}

content::Prop::Level bake_crown_impostor(const gfx::Part& tree, float radius_m) {
  constexpr int rows = 60;
  gfx::Mesh tipped = *tree.mesh;
  // The card's height is the mean weighted by distance from the axis, which ignores the trunk.
  float weighted_height = 0, weight = 0;
  for (gfx::Vertex& vertex : tipped.vertices) {
    const glm::vec3 place = vertex.position;
    const float out_m = std::hypot(place.x, place.z);
    weighted_height += place.y * out_m;
    weight += out_m;
    vertex.position = {place.x, radius_m - place.z, place.y};
  }
  ImpostorBaker baker(radius_m, 2 * radius_m, rows);
  baker.draw({std::make_shared<const gfx::Mesh>(std::move(tipped)), tree.material});
  const auto corner = [&](float x, float z) {
    return glm::vec3(x * radius_m, weighted_height / weight, z * radius_m);
  };
  gfx::MeshBuilder card{};
  card.quad({corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)});
  return {{card.take(std::move(baker).finish())}};
}

std::shared_ptr<const content::Prop> prop_of(const SpeciesTraits& traits, gfx::Mesh mesh,
                                             gfx::Material material, Fidelity fidelity) {
  content::Prop prop;
  prop.enclose(mesh);
  const gfx::Part part{std::make_shared<const gfx::Mesh>(std::move(mesh)), std::move(material)};
  prop.levels.push_back({.model = {part}, .range_m = traits["range_m"].number()});
  if (traits.has("billboard")) {
    const int rows = traits.get("billboard", "rows").integer();
    ImpostorBaker baker(prop.radius_m, prop.height_m,
                        fidelity == Fidelity::fine ? rows * 4 / 3 : rows, fidelity);
    baker.draw(part);
    add_impostor(prop, std::move(baker), traits.get("billboard", "outline_rows").integer(),
                 traits.get("billboard", "range_m").number());
    prop.crown = bake_crown_impostor(part, prop.radius_m);
  }
  return std::make_shared<const content::Prop>(std::move(prop));
}

}  // namespace

std::vector<std::shared_ptr<const content::Prop>> grow_variants(const Species& species,
                                                                Fidelity fidelity) {
  const SpeciesTraits& traits = species.traits;
  const auto form = traits["form"].choice<Form>();
  FloatRandom random{hash_text(species.name)};
  std::vector<std::shared_ptr<const content::Prop>> variants(traits["variants"].integer());
  if (form == Form::stone) {
    const gfx::Material skin{
        .texture = std::make_shared<const gfx::Image>(paint_stone(traits, random)),
        .grain = gfx::Grain::rock};
    for (auto& variant : variants)
      variant = prop_of(traits, shape_stone(species, random), skin, fidelity);
    return variants;
  }
  const Atlas atlas(traits, fidelity, random);
  const auto grow = std::array{grow_clumps, grow_spire, grow_tuft}[index_of(form)];
  for (auto& variant : variants) {
    variant =
        prop_of(traits, grow(species, atlas, random), foliage_material(atlas.image()), fidelity);
  }
  return variants;
}

std::shared_ptr<const content::Prop> bake_grove(
    std::span<const std::shared_ptr<const content::Prop>> trees, float radius_m) {
  /// One tree, in fractions of the grove's radius and of the tree's own size.
  struct Member {
    float across, scale, sunk, light;
  };
  // They are listed from the front. The sunken ones are undergrowth, which hides the gaps between
  // trunks.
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
  content::Prop grove;
  for (const auto& tree : trees) {
    grove.height_m = std::max(grove.height_m, tree->height_m);
    grove.radius_m = std::max(grove.radius_m, radius_m + 0.7F * tree->radius_m);
  }
  const int tree_rows = trees[0]->levels.back().model[0].material.texture->height;
  ImpostorBaker baker(grove.radius_m, grove.height_m, tree_rows * 3 / 4, fidelity_of(*trees[0]));
  // Without undergrowth a grove shows its trunks and crowns, but it hides less.
  const std::size_t count = fidelity_of(*trees[0]) == Fidelity::fine ? 4 : members.size();
  for (std::size_t index = 0; index < count; ++index) {
    const Member& member = members[index];
    const content::Prop& tree = *trees[index % trees.size()];
    const float sunk_m = member.sunk * member.scale * tree.height_m;
    const float mirror = index / trees.size() % 2 == 0 ? 1 : -1;
    baker.draw(tree.levels.back().model[0],
               {.position = {member.across * radius_m, -sunk_m, -static_cast<float>(index)},
                .scale = glm::vec3(mirror, 1, 1) * member.scale,
                .tint = gfx::to_rgba(glm::vec3(member.light))});
  }
  add_impostor(grove, std::move(baker), 3, trees[0]->levels.back().range_m);
  return std::make_shared<const content::Prop>(std::move(grove));
}

TreeRow bake_copse(std::span<const std::shared_ptr<const content::Prop>> trees) {
  constexpr float half_width_m = 21;
  constexpr int rows = 96, count = 11;
  float height_m = 0;
  for (const auto& tree : trees) height_m = std::max(height_m, tree->height_m);
  ImpostorBaker baker(half_width_m, height_m, rows, Fidelity::fine);
  FloatRandom random{trees.size()};
  for (int place = 0; place < count; ++place) {
    const content::Prop& tree = *trees[static_cast<std::size_t>(random.fraction() * trees.size())];
    const float across = (2 * place + 1 + random.within(0.8F)) / count - 1;
    // Tall trees alternate with young ones, which stand in front and hide their trunks.
    const bool is_young = place % 2 == 0;
    const float size = is_young ? random.between(0.45F, 0.7F) : random.between(0.78F, 1);
    baker.draw(tree.levels.back().model[0],
               {.position = {across * (half_width_m - tree.radius_m * size),
                             is_young ? -0.2F * size * tree.height_m : 0,
                             (is_young ? 1 : -1) * random.between(1, 2)},
                .scale = glm::vec3(random.chance(0.5F) ? size : -size, size, 1),
                .tint = gfx::to_rgba(glm::vec3(random.between(0.72F, 1)))});
  }
  return {std::move(baker).finish(), height_m, 2 * half_width_m};
}

TreeRow bake_tree_row(std::span<const std::shared_ptr<const content::Prop>> groves) {
  constexpr float half_length_m = 62;
  constexpr int rows = 72;
  float height_m = 0, radius_m = 0;
  for (const auto& grove : groves) {
    height_m = std::max(height_m, grove->height_m);
    radius_m = std::max(radius_m, grove->radius_m);
  }
  ImpostorBaker baker(half_length_m, height_m, rows, fidelity_of(*groves[0]));
  FloatRandom random{groves.size()};
  const int places = static_cast<int>(2.5F * half_length_m / radius_m);
  for (int place = 0; place < places; ++place) {
    const float across = 2.0F * place / (places - 1) - 1;
    const content::Prop& grove =
        *groves[static_cast<std::size_t>(random.fraction() * groves.size())];
    const float size = 1 - 0.3F * random.fraction() - 0.15F * across * across;
    const float depth = random.fraction();
    baker.draw(grove.levels.back().model[0],
               {.position = {across * (half_length_m - 0.7F * radius_m), 0, -depth},
                .scale = glm::vec3(place % 2 == 0 ? size : -size, size, 1),
                .tint = gfx::to_rgba(glm::vec3(1 - 0.2F * depth))});
  }
  return {std::move(baker).finish(), height_m};
}

}  // namespace hairpin::procgen::plants
