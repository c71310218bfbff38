#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "game/modes/standings.h"
#include "game/save/lesson_best.h"
#include "game/save/stored_file.h"
#include "view/camera_kind.h"

namespace hairpin::game {

/// A top-three finish in an event.
struct Medal {
  static constexpr int lowest_place = 3;
  std::string event;
  ai::Level difficulty = ai::Level::novice;
  int place = 1;
};

/// One driver's preferences and statistics.
struct Profile {
  static constexpr std::size_t max_name_length = 16;  ///< It counts letters, not bytes.

  std::string name;
  std::string car;  ///< If it is empty, the default car is used.
  bool automatic = true;
  content::Handling handling = content::Handling::classic;
  bool terminal_damage = true;
  std::optional<content::Aids>
      aids;  ///< With none, they suit the device that the driver steers with.
  view::CameraKind camera = view::CameraKind::chase;
  int chase_distance_cm = 650, chase_height_cm = 150;
  bool races_ghost = true;  ///< Shows the ghost of the driver's best run.
  int stages_finished = 0;
  int driven_m = 0;
  std::vector<Medal> medals;  ///< The best medal for each event and difficulty.
  std::vector<LessonBest> lessons;

  void keep_if_best(const Medal& medal);
};

struct Profiles {
  static constexpr FileFormat format{"profiles.toml", 3};

  std::vector<Profile> drivers{{.name = "Driver"}};  ///< It is never empty. The first is active.

  /// Returns a guest profile with the defaults if there is no such driver.
  [[nodiscard]] Profile of(std::string_view name) const;
  Profile& find_or_add(const std::string& name);
  void put_first(const std::string& name);

  [[nodiscard]] static Profiles read(const TomlValue& table, const LogSink& warn);
  [[nodiscard]] std::string text() const;
};

}  // namespace hairpin::game
