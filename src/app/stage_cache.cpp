#include "app/stage_cache.h"

#include <utility>

namespace hairpin::app {

const std::shared_ptr<const content::Stage>& StageCache::load(const std::string& id) {
  if (!stage_ || id != id_ || file_.has_changed()) {
    file_.watch(id);
    stage_ = std::make_shared<const content::Stage>(registry_.load_stage(id));
    id_ = id;
  }
  return stage_;
}

game::ReplayAssets StageCache::load_assets(const game::Replay& replay) {
  game::ReplayAssets assets(replay, registry_, stage_);
  adopt(assets.stage);
  return assets;
}

void StageCache::adopt(const std::shared_ptr<const content::Stage>& stage) {
  if (std::exchange(stage_, stage) != stage) id_.clear();
}

}  // namespace hairpin::app
