#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "app/file_watch.h"
#include "game/replay/replay_assets.h"

namespace hairpin::app {

/// Keeps the last stage that was loaded, so that one screen can follow another on it at once.
class StageCache {
 public:
  /// Borrows the registry.
  explicit StageCache(const importer::ContentRegistry& registry)
      : registry_(registry), file_(registry) {}

  /// Returns the cached stage, unless `id` is another one or its file has changed.
  const std::shared_ptr<const content::Stage>& load(const std::string& id);
  /// Loads a replay's stage and cars, and caches the stage.
  [[nodiscard]] game::ReplayAssets load_assets(const game::Replay& replay);
  /// Caches a stage that was loaded elsewhere.
  void adopt(const std::shared_ptr<const content::Stage>& stage);
  void clear() { adopt(nullptr); }

  /// Returns null if the cache is empty.
  [[nodiscard]] const std::shared_ptr<const content::Stage>& stage() const { return stage_; }
  /// Returns the id that `load` was given. It is empty for an adopted stage.
  [[nodiscard]] const std::string& loaded_id() const { return id_; }
  [[nodiscard]] bool holds(const std::string& id) const {
    return stage_ && (id == id_ || id == stage_->id);
  }
  /// Returns true once the stage's file has been saved with a change. Call it once a frame.
  [[nodiscard]] bool file_was_saved(std::chrono::nanoseconds elapsed) {
    return !id_.empty() && file_.was_saved(elapsed);
  }

 private:
  const importer::ContentRegistry& registry_;
  FileWatch file_;
  std::shared_ptr<const content::Stage> stage_;
  std::string id_;
};

}  // namespace hairpin::app
