#pragma once

#include <vector>

#include "core/image.h"

namespace hairpin::botany {

/// A level line across an image, in its texture coordinates.
struct Rung {
  float v, left, right;
};

/// A ladder of rungs from the top down. The polygon that joins their ends holds all that is
/// painted.
using Cut = std::vector<Rung>;

/// A tight cut of `rungs` rungs, at least 2. Clear texels cost as much to draw as painted ones.
[[nodiscard]] Cut cut_round(const Image& image, int rungs);

}  // namespace hairpin::botany
