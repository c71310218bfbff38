#pragma once

#include "core/model.h"

namespace hairpin {

/// A picture of a row of trees, which stands for a wood that is too far off for its own.
struct TreeRow {
  Material material;
  float height_m = 0;
};

}  // namespace hairpin
