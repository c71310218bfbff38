#pragma once

#include <memory>
#include <optional>

#include "content/content_provider.h"
#include "game/modes/duel.h"
#include "game/modes/saved_run.h"
#include "game/modes/standings.h"
#include "sim/race_setup.h"

namespace hairpin::game {

/// One car of a race, with its driver.
struct Starter {
  std::string driver, car;
  bool is_human = false;
  content::CarSetup setup;
  bool picks_tyre =
      false;  ///< If it is false, the tyres and the set-up are chosen to suit the stage.
  content::Damage damage;
  std::string car_class;                    ///< See `Crew::car_class`.
  std::optional<content::Country> country;  ///< Only rivals have one.
  std::uint64_t modified_car = 0;           ///< It must be kept, like `car_class`.
};

/// The rivals who set times on a stage, each alone on the road. With the stage and its weather,
/// this determines their runs.
struct RivalField {
  std::vector<std::size_t> rivals;  ///< They are indices into `all_rivals`.
  ai::Difficulty difficulty;
  std::uint64_t seed = 0;
  std::string car;    ///< If it is not empty, every rival drives this car.
  int runs_each = 1;  ///< Every rival's first run is listed before any second one.
  /// A stage that has rivals' times of its own is not simulated in the classic model.
  bool keeps_disc_times = true;
  content::Handling handling = content::Handling::classic;
  content::Roster roster;

  friend bool operator==(const RivalField&, const RivalField&) = default;
};

/// The description of a race that a mode asks for, before anything is loaded.
struct RaceConfig {
  /// A stage of a club's event.
  struct Attempt {
    std::string event;
    int stage = 0;
  };

  std::string stage;
  std::optional<Fixed> hour;  ///< If it is empty, the stage's own time of day is used.
  content::Weather start_weather = content::Weather::clear,
                   finish_weather = content::Weather::clear;
  std::vector<Starter> starters;             ///< Human players come first.
  ai::Difficulty level = ai::Level::expert;  ///< The difficulty of the AI cars.
  RivalField field;
  /// `RaceSession` fills in its entries and conditions.
  sim::RaceSetup race;
  content::Handling handling = content::Handling::classic;
  Duel duel;
  /// The stage's own weather replaces `start_weather` and `finish_weather`.
  bool own_weather = false;
  bool ghost = false;  ///< The first driver's best run may be shown.
  bool sets_records = true;
  bool rewound = false;  ///< The run under way has been rewound, so it sets none after all.
  bool restarts = true;  ///< The race may be restarted with no penalty.
  std::shared_ptr<const SavedRun> run;  ///< If it is set, the race resumes where this run ends.
  std::optional<Attempt>
      attempt;  ///< If it is set, this is the driver's one attempt at that stage.

  [[nodiscard]] int human_count() const {
    return static_cast<int>(std::ranges::count_if(starters, &Starter::is_human));
  }
};

/// How a race ended for one starter.
struct Result {
  Timing timing;
  int place = 0;
  content::Damage damage;
};
using Outcome = std::vector<Result>;

/// One player's name, car and choices.
struct Crew {
  std::string driver, car;
  bool automatic = true;
  /// The class that a car file had when it entered a championship, and must keep. It is empty for
  /// other cars.
  std::string car_class;
  /// Online, each player brings a set-up of their own, which includes the gearbox.
  std::optional<content::CarSetup> setup;
  bool picks_tyre = false;         ///< See `Starter::picks_tyre`.
  std::uint64_t modified_car = 0;  ///< See `modified_car_hash`.

  [[nodiscard]] Starter starter() const {
    return {driver,      car, true,      setup.value_or(content::CarSetup{.automatic = automatic}),
            picks_tyre,  {},  car_class, {},
            modified_car};
  }
};

/// The players of a mode, and the options that they share.
struct Party {
  std::vector<Crew> crews;  ///< Their names are unique.
  bool split = false;       ///< The players drive at once on a split screen, and do not take turns.
  content::Cheats cheats;

  /// The set-up of every crew in modes with no service area. If it is empty, one is chosen to suit
  /// the stage.
  std::optional<content::CarSetup> setup;
  bool online = false;  ///< Every crew drives at once, each on its own machine.
  content::Handling handling = content::Handling::classic;
  bool terminal_damage = true;
  std::optional<Fixed> hour;  ///< See `RaceConfig::hour`.

  /// Returns the race of crew number `turn`, with any crews that drive at the same time.
  [[nodiscard]] RaceConfig race_config(const std::string& stage, std::size_t turn) const {
    RaceConfig config{.stage = stage,
                      .hour = hour,
                      .starters{crews[turn].starter()},
                      .race{.contact = false, .terminal_damage = terminal_damage, .cheats = cheats},
                      .handling = handling};
    for (std::size_t other = turn + 1; (split || online) && other < crews.size(); ++other)
      config.starters.push_back(crews[other].starter());
    for (Starter& starter : config.starters) {
      const bool automatic = starter.setup.automatic;
      starter.setup = setup.value_or(starter.setup);
      starter.setup.automatic = automatic;
      starter.picks_tyre = starter.picks_tyre || setup.has_value();
    }
    return config;
  }
};

/// Returns the wet version of `dry` if it is raining, and otherwise `dry`.
[[nodiscard]] inline content::Tyre suited_tyre(content::Tyre dry, content::Weather weather) {
  const bool rains =
      content::precipitation_intensity(weather) > 0_fx && !content::is_snowfall(weather);
  if (!rains) return dry;
  switch (dry) {
    case content::Tyre::dry_tarmac: return content::Tyre::wet_tarmac;
    case content::Tyre::dry_dirt: return content::Tyre::wet_dirt;
    case content::Tyre::dry_gravel: return content::Tyre::wet_gravel;
    default: return dry;
  }
}

}  // namespace hairpin::game
