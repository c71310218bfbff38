#pragma once

#include <cstddef>
#include <unordered_map>
#include <vector>

#include "content/prop.h"
#include "draw/draw_list.h"

namespace hairpin {

/// Gathers the copies of each level of each prop, so that each is one draw.
class PropBatches {
 public:
  void add(const Prop::Level& level, const Placement& placement) {
    if (&level != last_level_) {
      last_level_ = &level;
      last_ = slots_.try_emplace(&level, batches_.size()).first->second;
      if (last_ == batches_.size()) batches_.push_back({&level, {}});
    }
    batches_[last_].placements.push_back(placement);
  }

  /// Moves them to `list`, the near levels first so that they hide the rest. For
  /// `pixels_per_m`, see `Billboarding`.
  void flush(Pass pass, DrawList& list, float pixels_per_m = 0) {
    for (const bool billboards : {false, true}) {
      for (auto& [level, placements] : batches_) {
        if (level->billboard != billboards || placements.empty()) continue;
        list.add(pass, level->model, {billboards, billboards ? pixels_per_m : 0}, placements);
        placements.clear();
      }
    }
  }

 private:
  struct Batch {
    const Prop::Level* level;
    std::vector<Placement> placements;
  };

  std::vector<Batch> batches_;
  std::unordered_map<const Prop::Level*, std::size_t> slots_;
  const Prop::Level* last_level_ = nullptr;
  std::size_t last_ = 0;
};

}  // namespace hairpin
