#pragma once

#include "content/visuals/stage_visuals.h"
#include "procgen/landmarks/landmarks.h"

namespace hairpin::procgen {

/// Adds the landmarks as set pieces, which unlike props are still drawn beyond the cells' range.
void add_landmark_visuals(const Landmarks& landmarks, content::Country country,
                          content::Surroundings& surroundings);

}  // namespace hairpin::procgen
