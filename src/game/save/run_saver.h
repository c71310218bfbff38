#pragma once

#include <cstdint>

#include "game/commit_results.h"

namespace hairpin::game {

/// Autosaves a championship's run while it is driven, so that quitting the game undoes none of it.
/// It does nothing in other modes.
class RunSaver {
 public:
  /// Borrows both arguments.
  RunSaver(const RaceSession& race_session, SaveData& save_data)
      : race_session_(race_session), save_data_(save_data) {}

  /// Notes that the save matches the current run.
  void mark_saved();
  /// Call once a frame. It saves in the background each second, and sooner after a crash.
  void save_if_due(GameMode& game_mode);
  /// Saves, and blocks until the file is written.
  void save_now(GameMode& game_mode);

 private:
  [[nodiscard]] int unsaved_cs(const GameMode& game_mode) const;
  /// The hash changes whenever a player's car is damaged, penalised, recovered or retired.
  [[nodiscard]] std::uint64_t incidents_hash() const;

  const RaceSession& race_session_;
  SaveData& save_data_;
  int saved_cs_ = 0;
  std::uint64_t saved_incidents_ = 0;
};

}  // namespace hairpin::game
