#include "procgen/cars/visuals/finishes.h"

#include <map>
#include <string>

#include "core/io/toml_value.h"
#include "gfx/colour.h"
#include "procgen/cars/visuals/livery_layout.h"
#include "procgen/cars/visuals/trim_atlas.h"

namespace hairpin::procgen {
namespace {

std::map<std::string, CarMaterial, std::less<>> read_car_materials() {
  const TomlValue file = TomlValue::from_asset("cars/materials.toml");
  std::map<std::string, CarMaterial, std::less<>> materials;
  for (const std::string& name : file.keys()) {
    const TomlValue entry = file[name];
    CarMaterial& material = materials[name];
    material.finish = entry["finish"].choice<CarFinish>();
    material.tile = entry.has("tile") ? entry["tile"].choice<CarTile>() : CarTile::plain;
    if (entry.has("colour")) material.colour = entry["colour"].colour();
    if (entry.has("team")) material.team_colour = entry["team"].choice<TeamColour>();
    if (entry.has("gloss")) material.gloss = gfx::to_byte(entry["gloss"].number());
  }
  return materials;
}

}  // namespace

const CarMaterial& car_material(std::string_view name) {
  static const auto materials = read_car_materials();
  const auto found = materials.find(name);
  if (found == materials.end()) throw Error("assets/cars/materials.toml has no '{}'", name);
  return found->second;
}

glm::vec2 tile_uv(CarTile tile, glm::vec2 within) {
  within = glm::clamp(within, 0.0F, 1.0F);
  if (tile >= CarTile::first_colour) return livery_tile_uv(tile, within);
  // A plain surface samples one texel, so it needs no small mipmap, where the tiles would mix.
  if (tile == CarTile::plain) within = glm::vec2(0.5F);
  const glm::ivec2 square(index_of(tile) % trim_atlas_squares.x,
                          index_of(tile) / trim_atlas_squares.x);
  return (glm::vec2(square) + 0.01F + 0.98F * within) / glm::vec2(trim_atlas_squares);
}

gfx::Material material_of(CarFinish finish, const std::shared_ptr<const gfx::Image>& livery) {
  gfx::Material material{.texture = trim_atlas(), .shading = gfx::Shading::glossy};
  switch (finish) {
    case CarFinish::paint:
      // The cut-out blend mode is what makes the texture's alpha a gloss mask.
      material.texture = livery;
      material.blend = gfx::Blend::cut_out;
      material.two_sided = true;
      material.roughness = 0.38F;
      material.metallic = 0.15F;
      break;
    case CarFinish::trim: material.roughness = 0.7F; break;
    case CarFinish::metal:
      material.roughness = 0.22F;
      material.metallic = 0.85F;
      break;
    case CarFinish::lens:
      // Fluted glass scatters what its reflector mirrors.
      material.roughness = 0.25F;
      material.metallic = 0.62F;
      material.emission = 0.03F;
      break;
    case CarFinish::interior:
      material.shading = gfx::Shading::matte;
      material.roughness = 0.55F;
      material.grain = gfx::Grain::moulded;
      break;
    case CarFinish::fabric:
      material.shading = gfx::Shading::matte;
      material.roughness = 0.95F;
      material.grain = gfx::Grain::fabric;
      break;
    case CarFinish::carbon:
      material.roughness = 0.42F;
      material.metallic = 0.4F;
      material.grain = gfx::Grain::carbon;
      break;
    case CarFinish::polished: material.roughness = 0.4F; break;
    case CarFinish::dial: material.shading = gfx::Shading::unlit; break;
    case CarFinish::mirror:
      material.roughness = 0;
      material.metallic = 1;
      break;
    case CarFinish::glass:
      material.texture = nullptr;
      material.blend = gfx::Blend::alpha;
      material.roughness = 0.1F;
      break;
  }
  return material;
}

}  // namespace hairpin::procgen
