#pragma once

#include <memory>
#include <span>
#include <vector>

#include "content/prop.h"
#include "sources/generated/plants/look/tree_row.h"
#include "sources/generated/plants/species.h"

namespace hairpin::botany {

/// A few individuals of a species, which share one texture.
[[nodiscard]] std::vector<std::shared_ptr<const Prop>> grow_variants(const Species& species);

/// One billboard of several `trees`, whose trunks stand within `radius_m` of its middle.
[[nodiscard]] std::shared_ptr<const Prop> gather_grove(
    std::span<const std::shared_ptr<const Prop>> trees, float radius_m);

/// A long row that is picked from `groves`, and thins out at its ends.
[[nodiscard]] TreeRow line_up(std::span<const std::shared_ptr<const Prop>> groves);

}  // namespace hairpin::botany
