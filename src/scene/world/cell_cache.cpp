#include "scene/world/cell_cache.h"

#include <algorithm>
#include <array>
#include <iterator>

#include "core/background.h"
#include "scene/world/thinning.h"

namespace hairpin {
namespace {

/// A cell is dropped once this many views have been drawn without it.
constexpr int cell_patience = 240;
/// At each detail. The nearest is less than tyre marks stand proud, and the others about two
/// pixels.
constexpr std::array thinning_leeways_m{0.025F, 0.1F, 0.25F};

}  // namespace

CellCache::CellCache(const StageLook& look, Quality quality)
    : look_(look),
      quality_(quality),
      settings_(settings_of(quality)),
      reach_m_(std::min(look.cell_reach_m(), settings_.far_m)) {}

void CellCache::find_needs(glm::vec3 eye) {
  needs_.clear();
  const std::span<const CellBounds> cells = look_.cells();
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const glm::vec3 offset = glm::clamp(eye, cells[cell].low, cells[cell].high) - eye;
    const float distance_m = glm::length(glm::vec2(offset.x, offset.z));
    if (distance_m > reach_m_) continue;
    const int detail =
        (distance_m > settings_.near_m ? 1 : 0) + (distance_m > settings_.middle_m ? 1 : 0);
    needs_.push_back({cell, static_cast<Detail>(detail), distance_m});
  }
  std::ranges::sort(needs_, {},
                    [](const Need& need) { return std::pair(need.distance_m, need.cell); });
}

CellCache::Built CellCache::build(const Need& need) const {
  CellLook look = look_.build(need.cell, need.detail);
  Model thin_land = quality_ == Quality::low
                        ? thinned(look.land, thinning_leeways_m[index_of(need.detail)])
                        : look.land;
  return {std::move(look), std::move(thin_land), uses_};
}

float CellCache::prepare(glm::vec3 eye, int max_cells) {
  find_needs(eye);
  std::vector<Need> due;
  std::ranges::copy_if(needs_, std::back_inserter(due), [this](const Need& need) {
    return !built_.contains({need.cell, need.detail});
  });
  std::vector<Built> looks(std::min<std::size_t>(due.size(), max_cells));
  share_out(static_cast<int>(looks.size()), 4,
            [&](int index) { looks[index] = build(due[index]); });
  for (std::size_t index = 0; index < looks.size(); ++index)
    built_[{due[index].cell, due[index].detail}] = std::move(looks[index]);
  const std::size_t missing = due.size() - looks.size();
  return missing == 0 ? 1 : 1 - static_cast<float>(missing) / needs_.size();
}

std::span<const ReadyCell> CellCache::around(glm::vec3 eye) {
  ++uses_;
  std::erase_if(
      built_, [this](const auto& entry) { return uses_ - entry.second.last_used > cell_patience; });
  find_needs(eye);
  ready_.clear();
  for (const Need& need : needs_) {
    auto entry = built_.find({need.cell, need.detail});
    if (entry == built_.end()) entry = built_.lower_bound({need.cell, Detail::near});
    if (entry == built_.end() || entry->first.first != need.cell) continue;
    entry->second.last_used = uses_;
    ready_.push_back({&entry->second.look, &entry->second.thin_land, &look_.cells()[need.cell],
                      need.distance_m});
  }
  return ready_;
}

}  // namespace hairpin
