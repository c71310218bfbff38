#pragma once

#include <cstddef>
#include <unordered_map>
#include <vector>

#include "content/visuals/prop.h"
#include "gfx/draw_list.h"

namespace hairpin::scene {

/// Batches the instances of each level of each prop into one instanced draw.
class InstanceBatcher {
 public:
  void add(const content::Prop::Level& level, const gfx::Instance& instance) {
    if (&level != last_level_) {
      last_level_ = &level;
      last_ = slots_.try_emplace(&level, batches_.size()).first->second;
      if (last_ == batches_.size()) batches_.push_back({&level, {}});
    }
    batches_[last_].instances.push_back(instance);
  }

  /// Moves the batches to `list`. Meshes go before billboards, because they are nearer and hide
  /// them. For `pixels_per_m`, see `BillboardMode`.
  void flush(gfx::RenderQueue queue, gfx::ObjectList& list, float pixels_per_m = 0) {
    for (const bool billboards : {false, true}) {
      for (auto& [level, instances] : batches_) {
        if (level->billboard != billboards || instances.empty()) continue;
        list.add(queue, level->model, {billboards, billboards ? pixels_per_m : 0}, instances);
        instances.clear();
      }
    }
  }

 private:
  struct Batch {
    const content::Prop::Level* level;
    std::vector<gfx::Instance> instances;
  };

  std::vector<Batch> batches_;
  std::unordered_map<const content::Prop::Level*, std::size_t> slots_;
  const content::Prop::Level* last_level_ = nullptr;
  std::size_t last_ = 0;
};

}  // namespace hairpin::scene
