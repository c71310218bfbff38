#include "scene/terrain/cell_cache.h"

#include <algorithm>
#include <array>
#include <iterator>

#include "core/jobs.h"
#include "core/names.h"
#include "scene/terrain/mesh_simplifier.h"

namespace hairpin::scene {
namespace {

/// A cell is evicted once this many views have been drawn without it.
constexpr int cell_eviction_views = 240;
/// There is one tolerance for each level of detail. The first is less than the height of skid marks
/// above the road, and the others are about two pixels.
constexpr std::array simplify_tolerances_m{0.025F, 0.1F, 0.25F};

}  // namespace

CellCache::CellCache(const content::StageVisuals& visuals, const gfx::SceneSettings& settings)
    : visuals_(visuals),
      settings_(settings),
      range_m_(std::min(visuals.cell_range_m(), settings_.far_m)) {}

void CellCache::find_requests(glm::vec3 eye) {
  requests_.clear();
  const std::span<const content::CellBounds> cells = visuals_.cells();
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const glm::vec3 offset = glm::clamp(eye, cells[cell].low, cells[cell].high) - eye;
    const float distance_m = glm::length(glm::vec2(offset.x, offset.z));
    if (distance_m > range_m_) continue;
    const int detail =
        (distance_m > settings_.near_m ? 1 : 0) + (distance_m > settings_.middle_m ? 1 : 0);
    requests_.push_back({cell, static_cast<content::Detail>(detail), distance_m});
  }
  std::ranges::sort(requests_, {}, [](const CellRequest& request) {
    return std::pair(request.distance_m, request.cell);
  });
}

CellCache::Built CellCache::build(const CellRequest& request) const {
  content::CellVisuals visuals = visuals_.build(request.cell, request.detail);
  gfx::Model simplified_land =
      settings_.simplify_terrain
          ? simplify_mesh(visuals.land, simplify_tolerances_m[index_of(request.detail)])
          : visuals.land;
  return {std::move(visuals), std::move(simplified_land), uses_};
}

float CellCache::prepare(glm::vec3 eye, int max_cells) {
  find_requests(eye);
  std::vector<CellRequest> due;
  std::ranges::copy_if(requests_, std::back_inserter(due), [this](const CellRequest& request) {
    return !built_.contains({request.cell, request.detail});
  });
  std::vector<Built> visuals(std::min<std::size_t>(due.size(), max_cells));
  parallel_for(static_cast<int>(visuals.size()), 4,
               [&](int index) { visuals[index] = build(due[index]); });
  for (std::size_t index = 0; index < visuals.size(); ++index)
    built_[{due[index].cell, due[index].detail}] = std::move(visuals[index]);
  const std::size_t missing = due.size() - visuals.size();
  return missing == 0 ? 1 : 1 - static_cast<float>(missing) / requests_.size();
}

std::span<const ReadyCell> CellCache::around(glm::vec3 eye) {
  ++uses_;
  std::erase_if(built_, [this](const auto& entry) {
    return uses_ - entry.second.last_used > cell_eviction_views;
  });
  find_requests(eye);
  ready_.clear();
  for (const CellRequest& request : requests_) {
    auto entry = built_.find({request.cell, request.detail});
    if (entry == built_.end()) entry = built_.lower_bound({request.cell, content::Detail::near});
    if (entry == built_.end() || entry->first.first != request.cell) continue;
    entry->second.last_used = uses_;
    ready_.push_back({&entry->second.visuals, &entry->second.simplified_land,
                      &visuals_.cells()[request.cell], request.distance_m});
  }
  return ready_;
}

}  // namespace hairpin::scene
