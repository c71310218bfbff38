#pragma once

#include <chrono>
#include <utility>

#include "sources/library.h"

namespace hairpin {

/// Notices when the file of a stage has been saved with a change.
class FileWatch {
 public:
  /// Borrows the library.
  explicit FileWatch(const Library& library) : library_(library) {}

  /// Call just before the stage is loaded.
  void watch(const std::string& stage_id) {
    stage_id_ = stage_id;
    loaded_ = seen_ = look();
  }

  [[nodiscard]] bool has_changed() const { return look() != loaded_; }

  /// Call once a frame. An editor may write a file in pieces, so it waits until two looks agree.
  [[nodiscard]] bool was_saved(std::chrono::nanoseconds elapsed) {
    constexpr std::chrono::milliseconds look_every{250};
    since_look_ += elapsed;
    if (since_look_ < look_every) return false;
    since_look_ = {};
    const std::size_t before = std::exchange(seen_, look());
    return seen_ == before && seen_ != loaded_;
  }

 private:
  /// While the file is gone, it is as it was.
  [[nodiscard]] std::size_t look() const {
    try {
      const std::optional<GameFile> file = library_.file_of(stage_id_);
      return file ? std::hash<std::string>()(file->bytes) : loaded_;
    } catch (const Error&) {
      return loaded_;
    }
  }

  const Library& library_;
  std::string stage_id_;
  std::size_t loaded_ = 0, seen_ = 0;
  std::chrono::nanoseconds since_look_{};
};

}  // namespace hairpin
