#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "procgen/vegetation/vegetation.h"
#include "procgen/vegetation/visuals/plant_props.h"

namespace hairpin::procgen {

/// Builds the props for a stage's plants, and places their instances. It borrows its argument.
class VegetationVisuals {
 public:
  /// Builds the textures and meshes of every species in the country.
  explicit VegetationVisuals(const Vegetation& vegetation);
  /// Builds them again.
  void grow(plants::Fidelity fidelity);

  /// Adds the plants in `area` to `cell`. The area excludes its high edges.
  void add_to(content::CellVisuals& cell, Rect area, content::Detail detail) const;
  /// Returns a row of the trees that grow in groves, if there are any.
  [[nodiscard]] std::optional<TreeRow> tree_row() const;

 private:
  struct SpeciesProps {
    std::vector<std::shared_ptr<const content::Prop>> variants;
    std::shared_ptr<const content::Prop> grove;  ///< It is set only if the species grows in groves.
    float tint_spread = 0;
  };

  const Vegetation& vegetation_;
  plants::Fidelity fidelity_ = plants::Fidelity::plain;
  std::vector<SpeciesProps> props_;  ///< The order is that of `VegetationStyle::species`.
};

}  // namespace hairpin::procgen
