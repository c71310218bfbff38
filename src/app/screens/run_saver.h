#pragma once

#include <cstdint>

#include "game/modes/steward.h"

namespace hairpin {

/// Saves a championship's run while it is driven, so that leaving the game undoes none of it. It
/// does nothing in other modes.
class RunSaver {
 public:
  /// Borrows both.
  RunSaver(const Meeting& meeting, Archive& archive) : meeting_(meeting), archive_(archive) {}

  /// The run is now as the save has it.
  void mark_saved();
  /// Call once a frame. It saves in the background each second, and sooner after a crash.
  void save_if_due(Contest& contest);
  /// Waits for the disk.
  void save_now(Contest& contest);

 private:
  [[nodiscard]] int unsaved_steps(const Contest& contest) const;
  /// Changes whenever a person's car is damaged or recovered.
  [[nodiscard]] std::uint64_t mishaps_hash() const;

  const Meeting& meeting_;
  Archive& archive_;
  int saved_step_ = 0;
  std::uint64_t saved_mishaps_ = 0;
};

}  // namespace hairpin
