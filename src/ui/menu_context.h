#pragma once

#include "game/commit_results.h"
#include "game/modes/menu_selection.h"
#include "game/showroom_turntable.h"
#include "input/player_input.h"
#include "ui/directory.h"
#include "ui/disc_drive.h"
#include "ui/menu/menus.h"
#include "ui/notices.h"
#include "ui/online.h"
#include "ui/settings.h"

namespace hairpin {

/// What the pages ask of the program around them. Each takes effect after the present frame.
class Host {
 public:
  /// Where the turntable behind the menus is.
  struct Backdrop {
    std::string stage;  ///< Empty: the one that is loaded.
    Weather weather = Weather::clear;
    ShowroomTheme theme = ShowroomTheme::none;
  };
  virtual ~Host() = default;

  virtual void show_showroom(const Backdrop& backdrop) = 0;
  /// The next race of the front's mode.
  virtual void drive() = 0;
  /// The race that the front's online game is loading.
  virtual void drive_online() = 0;
  virtual void restart_race() = 0;
  /// Behind the open menus, or with its own controls if `in_front`.
  virtual void watch(std::shared_ptr<const Replay> replay, bool in_front) = 0;
  virtual void quit() = 0;

  /// The names of the folders of clips, and of the translations, in the user's folder.
  [[nodiscard]] virtual std::vector<std::string> voices() const = 0;
  [[nodiscard]] virtual std::vector<std::string> languages() const = 0;
};

/// All that the pages read and change.
struct MenuContext {
  /// Borrows the first four. `now` gives the date and time, and `log` is told all that the player
  /// is.
  MenuContext(Host& program, DiscDrive& drive, const Catalogue& catalogue, Storage& storage,
              std::function<std::string()> now, Tell log, std::uint64_t seed);

  Notices notices;
  const Tell tell;
  Host& host;
  DiscDrive& discs;
  Directory directory;
  Archive archive;
  Stored<Settings> saved_settings;
  Settings settings;  ///< As saved, but for what the command line asks.
  Menus menus;
  PlayerInput input;
  KeyLabels key_labels;

  Cheats cheats;  ///< They last until the game ends.
  MenuSelection selection;
  Random random;
  std::unique_ptr<GameMode> game_mode;
  bool game_mode_has_results = false;  ///< Leaving it would lose them, unless it is saved.
  std::shared_ptr<const Replay>
      ghost;  ///< One that was chosen for the mode, which is then on its road.

  Network* network = nullptr;  ///< None where there is no way to play online.
  std::optional<Online> online;
  /// Hands the player a file of their folder. Only a browser, which hides that folder, has this.
  std::function<void(const std::string& name)> download;

  [[nodiscard]] bool in_browser() const { return download != nullptr; }

  /// The one that is open, of the online game or else of the mode.
  [[nodiscard]] ServiceVisit* visit() {
    return online ? online->client->visit() : game_mode->visit();
  }
  /// Changes both the settings in use and those that are saved.
  void change_settings(const std::function<void(Settings&)>& edit);
  [[nodiscard]] Profile profile(std::size_t player = 0) const;
  void change_profile(std::size_t player, const std::function<void(Profile&)>& edit);
  /// Runs `work`, and tells the player if it fails.
  void attempt(const std::function<void()>& work) const;
};

}  // namespace hairpin
