#include "procgen/vegetation/vegetation_visuals.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/jobs.h"
#include "core/math/floats.h"
#include "gfx/colour.h"
#include "procgen/vegetation/visuals/float_random.h"
#include "procgen/vegetation/visuals/plant_props.h"

namespace hairpin::procgen {
namespace {

/// Returns a tint that varies in lightness and warmth, partly by stand and partly by plant.
Rgba plant_tint(plants::FloatRandom& own, plants::FloatRandom stand, float spread) {
  const auto blend = [&] {
    const float shared = stand.fraction();
    return glm::mix(shared, own.fraction(), 0.6F);
  };
  const float light = 1 - spread * blend();
  const float warmth = spread * (2 * blend() - 1);
  return gfx::to_rgba(light * glm::vec3(1 + std::min(warmth, 0.0F), 1 - std::abs(warmth) / 4,
                                        1 - std::max(warmth, 0.0F)));
}

gfx::Instance place_plant(const Plant& plant, glm::vec3 origin, float tint_spread) {
  plants::FloatRandom random{plant.seed};
  // A tree's crown reaches the light, so shelter darkens it less.
  const float shade =
      to_float(plant.shelter) * (plant.size_class < SizeClass::tree ? 0.45F : 0.15F);
  // Stands of different ages give a distant wood an uneven skyline.
  const float age = plant.size_class == SizeClass::grove
                        ? 0.62F + 0.75F * plants::FloatRandom{~plant.stand_seed}.fraction()
                        : 1;
  return {.position = to_float(plant.foot) - origin,
          .heading_rad = random.angle_rad(),
          .scale = glm::vec3(to_float(plant.scale) * age),
          .tint = plant_tint(random, {plant.stand_seed}, tint_spread),
          .sun = gfx::to_byte(1 - shade),
          .sky = gfx::to_byte(1 - shade)};
}

}  // namespace

VegetationVisuals::VegetationVisuals(const Vegetation& vegetation) : vegetation_(vegetation) {
  grow(plants::Fidelity::plain);
}

void VegetationVisuals::grow(plants::Fidelity fidelity) {
  fidelity_ = fidelity;
  props_.resize(vegetation_.style().species.size());
  parallel_for(static_cast<int>(props_.size()), 1, [&](int index) {
    const Species& species = vegetation_.style().species[index];
    props_[index] = {.variants = plants::grow_variants(species, fidelity),
                     .tint_spread = species.traits["tint_spread"].number()};
  });
  for (const PlantLayer& layer : vegetation_.style().layers) {
    if (layer.size_class != SizeClass::grove) continue;
    for (const std::size_t species : layer.mix) {
      SpeciesProps& props = props_[species];
      if (props.grove) continue;
      props.grove = plants::bake_grove(props.variants, to_float(Vegetation::grove_radius_m));
    }
  }
}

std::optional<TreeRow> VegetationVisuals::tree_row() const {
  const auto& layers = vegetation_.style().layers;
  const auto layer = std::ranges::find(layers, SizeClass::grove, &PlantLayer::size_class);
  if (layer == layers.end()) return {};
  if (fidelity_ == plants::Fidelity::fine) {
    std::vector<std::shared_ptr<const content::Prop>> trees;
    for (const std::size_t species : layer->mix)
      trees.insert(trees.end(), props_[species].variants.begin(), props_[species].variants.end());
    return plants::bake_copse(trees);
  }
  std::vector<std::shared_ptr<const content::Prop>> groves;
  groves.reserve(layer->mix.size());
  for (const std::size_t species : layer->mix) groves.push_back(props_[species].grove);
  return plants::bake_tree_row(groves);
}

void VegetationVisuals::add_to(content::CellVisuals& cell, Rect area,
                               content::Detail detail) const {
  constexpr std::array min_seen{SizeClass::ground, SizeClass::shrub, SizeClass::tree};
  std::vector<Plant> plants = vegetation_.plants_in(area, min_seen[index_of(detail)]);
  // Shuffling the plants makes any prefix of a group an evenly thinned sample of it.
  std::ranges::stable_sort(plants, {}, &Plant::seed);

  for (const Plant& plant : plants) {
    const SpeciesProps& props = props_[plant.species];
    const auto& prop = plant.size_class == SizeClass::grove
                           ? props.grove
                           : props.variants[plant.seed % props.variants.size()];
    cell.place(prop, place_plant(plant, cell.origin, props.tint_spread));
  }
}

}  // namespace hairpin::procgen
