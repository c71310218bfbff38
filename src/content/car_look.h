#pragma once

#include "core/model.h"

namespace hairpin {

/// What a car looks like, in its own space.
struct CarLook {
  Model body;
};

}  // namespace hairpin
