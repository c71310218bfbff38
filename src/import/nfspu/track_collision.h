#pragma once

#include "content/stage/stage.h"
#include "formats/nfspu/road_records.h"
#include "import/nfspu/track_files.h"

// These build the collision geometry of a track.
namespace hairpin::importer::nfspu {

/// The game has no collision mesh. The ground is all terrain whose material has a surface, whether
/// it is visible or not.
[[nodiscard]] content::Ground import_ground(const ModelFile& track,
                                            std::span<const ArticleInstance> instances);

/// Returns the parts of `edges` that have no ground behind them. Only those stop a car.
[[nodiscard]] std::vector<content::Wall> walls_along(
    std::span<const formats::nfspu::EdgeRecord> edges, const content::Ground& ground);

/// Returns the boundary edges of the ground's mesh, for a track that lacks its .edg file.
[[nodiscard]] std::vector<formats::nfspu::EdgeRecord> outline_of(const content::Ground& ground);

/// Also stores each obstacle's index in its instance.
[[nodiscard]] std::vector<content::Obstacle> import_obstacles(std::span<ArticleInstance> instances);

}  // namespace hairpin::importer::nfspu
