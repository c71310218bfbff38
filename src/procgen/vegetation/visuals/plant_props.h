#pragma once

#include <memory>
#include <span>
#include <vector>

#include "content/visuals/prop.h"

#include "procgen/vegetation/vegetation_style.h"
#include "procgen/vegetation/visuals/fidelity.h"

namespace hairpin::procgen {

/// An impostor of a row of trees, for a forest that is too far away to draw tree by tree.
struct TreeRow {
  gfx::Material material;
  float height_m = 0;
  /// If it is above 0, the picture is a copse of this width, to be scattered. Otherwise it is
  /// stretched from one side of a plot to the other.
  float copse_m = 0;
};

}  // namespace hairpin::procgen

namespace hairpin::procgen::plants {

/// Builds a few individuals of a species, which share one texture.
[[nodiscard]] std::vector<std::shared_ptr<const content::Prop>> grow_variants(
    const Species& species, Fidelity fidelity = Fidelity::plain);

/// Bakes one impostor of several `trees`, whose trunks stand within `radius_m` of its centre.
[[nodiscard]] std::shared_ptr<const content::Prop> bake_grove(
    std::span<const std::shared_ptr<const content::Prop>> trees, float radius_m);

/// Bakes a copse of `trees` of many ages, with sky between their tops.
[[nodiscard]] TreeRow bake_copse(std::span<const std::shared_ptr<const content::Prop>> trees);

/// Bakes a long row from `groves`, which gets lower at its ends.
[[nodiscard]] TreeRow bake_tree_row(std::span<const std::shared_ptr<const content::Prop>> groves);

}  // namespace hairpin::procgen::plants
