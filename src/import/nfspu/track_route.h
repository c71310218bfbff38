#pragma once

#include "content/stage/ground.h"
#include "content/stage/route.h"
#include "formats/nfspu/road_records.h"
#include "import/nfspu/track_files.h"

namespace hairpin::importer::nfspu {

struct TrackRoute {
  content::Route route;
  std::vector<std::size_t> slices;  ///< The slice of each of the route's points.
  std::size_t slice_count = 0;      ///< It includes those of the branches.
};

/// Builds a race's route, with its branches, splits, grid and pace notes. `odds` may be empty.
[[nodiscard]] TrackRoute import_route(const ModelFile& track,
                                      const formats::nfspu::SceneFile& scene,
                                      std::span<const formats::nfspu::JunctionOdds> odds,
                                      const content::Ground& ground, bool reversed);

/// Returns the offset to the right of each route point, of a line that has a point for each slice.
[[nodiscard]] std::vector<Fixed> offsets_of_line(const TrackRoute& road,
                                                 std::span<const Vec2> line);

/// Derives the pace notes from the route's shape.
[[nodiscard]] std::vector<content::PaceNote> notes_for(const content::Route& route);

}  // namespace hairpin::importer::nfspu
