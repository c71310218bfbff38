#pragma once

#include "sources/cmr2/disc.h"

namespace hairpin::cmr2 {

/// Warns of each way in which a copy differs from the figures published for the European CD.
void compare_with_retail_disc(const Disc& disc);

}  // namespace hairpin::cmr2
