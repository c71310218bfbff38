#pragma once

#include "import/user_files/note_text.h"
#include "procgen/roads/road_builder.h"

namespace hairpin::importer {

/// Builds a call's bend. It turns a little more or less than usual if that keeps it clear of the
/// earlier road.
void build_called_bend(const WrittenCall& call, procgen::RoadBuilder& builder);

/// Builds three bends that return the road to its previous heading.
void build_chicane(content::Side entry, procgen::RoadBuilder& builder);

}  // namespace hairpin::importer
