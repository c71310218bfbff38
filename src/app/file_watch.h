#pragma once

#include <chrono>
#include <utility>

#include "import/content_registry.h"

namespace hairpin::app {

/// Polls a stage's file for changes, for hot reloading.
class FileWatch {
 public:
  /// Borrows the registry.
  explicit FileWatch(const importer::ContentRegistry& registry) : registry_(registry) {}

  /// Call just before the stage is loaded.
  void watch(const std::string& stage_id) {
    stage_id_ = stage_id;
    loaded_ = seen_ = content_hash();
  }

  [[nodiscard]] bool has_changed() const { return content_hash() != loaded_; }

  /// Call once a frame. An editor may write a file in pieces, so it waits until two polls agree.
  [[nodiscard]] bool was_saved(std::chrono::nanoseconds elapsed) {
    constexpr std::chrono::milliseconds poll_interval{250};
    since_poll_ += elapsed;
    if (since_poll_ < poll_interval) return false;
    since_poll_ = {};
    const std::size_t before = std::exchange(seen_, content_hash());
    return seen_ == before && seen_ != loaded_;
  }

 private:
  /// A missing file counts as unchanged.
  [[nodiscard]] std::size_t content_hash() const {
    try {
      const std::optional<formats::GameFile> file = registry_.file_of(stage_id_);
      return file ? std::hash<std::string>()(file->bytes) : loaded_;
    } catch (const Error&) {
      return loaded_;
    }
  }

  const importer::ContentRegistry& registry_;
  std::string stage_id_;
  std::size_t loaded_ = 0, seen_ = 0;
  std::chrono::nanoseconds since_poll_{};
};

}  // namespace hairpin::app
