#pragma once

#include "sources/generated/roads/road_builder.h"
#include "sources/written/note_text.h"

namespace hairpin {

/// Draws a call's bend. It turns a little more or less than usual if that keeps it clear of the
/// road behind.
void draw_called_bend(const WrittenCall& call, RoadBuilder& builder);

/// Three bends that leave the road on its old heading.
void draw_chicane(Side entry, RoadBuilder& builder);

}  // namespace hairpin
