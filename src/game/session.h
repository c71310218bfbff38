#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <set>

#include "game/commit_results.h"
#include "game/content_index.h"
#include "game/modes/menu_selection.h"
#include "game/modes/mode_info.h"
#include "game/save/note_store.h"
#include "game/save/save_data.h"

namespace hairpin::game {

/// The session's view of an online game. The `net` layer is above this one, and implements it.
class OnlinePlay {
 public:
  OnlinePlay() = default;
  OnlinePlay(const OnlinePlay&) = delete;
  virtual ~OnlinePlay() = default;

  /// Sends and receives messages. Call it once a frame; it never waits.
  virtual void update(std::chrono::nanoseconds elapsed) = 0;
  [[nodiscard]] virtual bool is_host() const = 0;
  /// Returns the player's last service visit, or null if there has been none.
  [[nodiscard]] virtual ServiceVisit* visit() = 0;
  virtual void end_visit() = 0;
  [[nodiscard]] virtual int service_left_s() const = 0;
};

/// The game state that outlasts a race: the save data, the menus' choices, the mode being played
/// and the online game. It knows nothing of pages, screens or devices.
class Session {
 public:
  /// Borrows the provider and the storage. `now` returns the date and time, and `log` receives
  /// messages about the save files.
  Session(const content::ContentProvider& provider, Storage& storage,
          std::function<std::string()> now, const LogSink& log, std::uint64_t seed);

  ContentIndex content_index;
  SaveData save_data;
  NoteStore notes;
  MenuSelection selection;
  content::Cheats cheats;            ///< They are not saved.
  std::set<std::string> given_cars;  ///< Cheat words have unlocked these. They are not saved.
  Random random;
  bool starts_quickly = false;  ///< The next race has a short countdown, as after a restart.
  /// Names a player who has chosen no driver. The UI replaces it with one that translates.
  std::function<std::string(std::size_t number)> guest_name = [](std::size_t number) {
    return "Player " + std::to_string(number);
  };

  /// If it is set, it is told of each run that could go on a club's board.
  std::function<void(const FinishedRun&)> on_finished_run;

  // These access the profiles of the local players.

  [[nodiscard]] Profile profile(std::size_t player = 0) const;
  void change_profile(std::size_t player, const std::function<void(Profile&)>& edit);
  /// With `only_owned`, the player's default car replaces one that they have not unlocked.
  [[nodiscard]] Crew crew(std::size_t player, bool only_owned);

  // The first player's choices apply to everyone in the race.
  [[nodiscard]] content::Handling handling() const {
    return selection.handling.value_or(profile().handling);
  }
  [[nodiscard]] bool terminal_damage() const {
    return selection.terminal_damage.value_or(profile().terminal_damage);
  }
  /// Until a player chooses their aids, they have all with keys or a pad, and none with a wheel.
  [[nodiscard]] content::Aids aids(const std::string& driver, bool has_wheel) const;
  void set_handling(content::Handling handling);
  void set_terminal_damage(bool on);
  void set_aids(std::size_t player, std::optional<content::Aids> aids);

  // The functions that start a mode throw an Error, and keep the current mode, if content is
  // missing.

  /// Starts a mode of the table, as `selection` describes it.
  void start_mode(const ModeInfo& mode);
  /// Starts a mode that the caller has made. With a `ghost`, it is driven on that replay's road.
  void start_mode(std::unique_ptr<GameMode> mode, std::shared_ptr<const Replay> ghost = {});
  /// Starts a mode on the road that a replay describes, without its ghost.
  void start_mode_on(std::shared_ptr<const Replay> road, std::unique_ptr<GameMode> mode);
  void start_ghost_race(const std::shared_ptr<const Replay>& replay);
  /// Reads `season` again first, because another copy of the game may have changed it.
  void resume_championship(const Season& season);
  [[nodiscard]] bool offers_disc_stages(const ModeInfo& mode) const;

  // This and the following functions need a mode to have been started.

  [[nodiscard]] GameMode& game_mode() const { return *game_mode_; }
  /// Returns null if the mode was not started from a row of the table.
  [[nodiscard]] const ModeInfo* mode_info() const { return mode_info_; }
  /// Returns the replays that the player has chosen to race, or the first of them, or null.
  [[nodiscard]] const std::vector<std::shared_ptr<const Replay>>& ghosts() const { return ghosts_; }
  [[nodiscard]] std::shared_ptr<const Replay> ghost() const {
    return ghosts_.empty() ? nullptr : ghosts_.front();
  }
  /// Adds a ghost to the mode. It must have been driven on the same road.
  void add_ghost(std::shared_ptr<const Replay> replay) { ghosts_.push_back(std::move(replay)); }
  /// Returns the runs that set a race's medal times. They are reused while it is driven again.
  [[nodiscard]] std::shared_ptr<MedalRuns> medal_runs_for(const RaceSession& race_session);
  /// Returns the replay on whose road the mode is driven, or null if it is driven on its stages.
  [[nodiscard]] const std::shared_ptr<const Replay>& road() const { return road_; }
  /// Spares a race the simulation of its rivals, if they are those of the last one that finished.
  void reuse_rival_times(RaceSession& race_session) const;
  /// Gives the race's results to the mode, and saves the records, the replay and the standings.
  RaceSummary finish_race(RaceSession& race_session);
  /// Saves the mode, if it is a championship.
  void save_mode() { save(*game_mode_, save_data); }
  /// Returns true if a save found that another copy of the game has changed this championship.
  [[nodiscard]] bool was_superseded() const;
  /// Returns true if leaving the mode now would lose stages that have been driven.
  [[nodiscard]] bool has_unsaved_progress() const;

  // While there is an online game, its server runs the mode.

  /// Returns null while the player is offline.
  [[nodiscard]] OnlinePlay* online() const { return online_.get(); }
  void go_online(std::unique_ptr<OnlinePlay> online) { online_ = std::move(online); }
  void go_offline() { online_.reset(); }

  // Returns the open service visit, whether the game is online or not.

  [[nodiscard]] ServiceVisit* visit() const {
    return online_ ? online_->visit() : game_mode_->visit();
  }
  void end_visit() const { online_ ? online_->end_visit() : game_mode_->end_visit(); }

 private:
  /// A field's times, with all that they depend on.
  struct RivalTimes {
    std::weak_ptr<const content::Stage> stage;
    RivalField field;
    sim::RaceSetup race;
    std::vector<Timing> timings;
  };

  std::unique_ptr<GameMode> game_mode_;
  const ModeInfo* mode_info_ = nullptr;
  std::shared_ptr<const Replay> road_;
  std::vector<std::shared_ptr<const Replay>> ghosts_;
  std::shared_ptr<MedalRuns> last_medal_runs_;
  bool has_results_ = false;
  RivalTimes last_rival_times_;
  std::unique_ptr<OnlinePlay> online_;
};

}  // namespace hairpin::game
