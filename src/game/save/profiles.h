#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "game/modes/standings.h"
#include "game/save/stored_file.h"
#include "view/camera_kind.h"

namespace hairpin::game {

/// A place among the first three of an event.
struct Medal {
  static constexpr int lowest_place = 3;
  std::string event;
  ai::Difficulty difficulty = ai::Difficulty::novice;
  int place = 1;
};

/// One driver's choices and tally.
struct Profile {
  static constexpr std::size_t longest_name = 16;  ///< In letters.

  std::string name;
  std::string car;  ///< Empty: the default.
  bool automatic = true;
  view::CameraKind camera = view::CameraKind::chase;
  int chase_distance_cm = 650, chase_height_cm = 150;
  bool races_ghost = true;  ///< Of the driver's best run.
  int stages_finished = 0;
  int driven_m = 0;
  std::vector<Medal> medals;  ///< The best of each event at each difficulty.

  void offer(const Medal& medal);
};

struct Profiles {
  static constexpr FileFormat format{"profiles.toml", 1};

  std::vector<Profile> drivers{{.name = "Driver"}};  ///< Never none. The first is at the wheel.

  /// A driver who is not there is a guest, with the defaults.
  [[nodiscard]] Profile of(std::string_view name) const;
  /// Adds the driver, if need be.
  Profile& enrol(const std::string& name);
  void put_first(const std::string& name);

  [[nodiscard]] static Profiles read(const TomlValue& table, const LogSink& complain);
  [[nodiscard]] std::string text() const;
};

}  // namespace hairpin::game
