#pragma once

#include <memory>
#include <optional>

#include "game/modes/duel.h"
#include "game/modes/saved_run.h"
#include "game/modes/standings.h"
#include "sim/race_setup.h"

namespace hairpin::game {

/// One car of a race.
struct Starter {
  std::string driver, car;
  bool person = false;
  content::CarSetup setup;
  bool picks_tyre = false;  ///< Otherwise it has those that suit the stage and the weather.
  content::Damage damage;
  std::string car_class;  ///< As in `Crew`.
};

/// One start, as a mode asks for it, before anything is loaded.
struct RaceConfig {
  std::string stage;
  std::optional<Fixed> hour;  ///< None: the stage's own.
  content::Weather start_weather = content::Weather::clear,
                   finish_weather = content::Weather::clear;
  std::vector<Starter> starters;                  ///< People first.
  ai::Difficulty level = ai::Difficulty::expert;  ///< Of the computer's cars.
  /// Its entries and conditions are left to `RaceSession`.
  sim::RaceSetup race;
  Duel duel;
  /// The stage's own weather replaces `start_weather` and `finish_weather`.
  bool own_weather = false;
  bool ghost = false;  ///< The first driver's best run may be shown.
  bool sets_records = true;
  bool restarts = true;                 ///< It may be driven again at no cost.
  std::shared_ptr<const SavedRun> run;  ///< It goes on from where this ends.

  [[nodiscard]] int people() const {
    return static_cast<int>(std::ranges::count_if(starters, &Starter::person));
  }
};

/// How a race ended for one starter.
struct Result {
  Timing timing;
  int place = 0;
  content::Damage damage;
};
using Outcome = std::vector<Result>;

/// One person's choices.
struct Crew {
  std::string driver, car;
  bool automatic = true;
  /// The class that a car file had when it entered a championship, and must keep. Otherwise empty.
  std::string car_class;
  /// Online, each player brings a set-up of their own, which includes the gearbox.
  std::optional<content::CarSetup> setup;
  bool picks_tyre = false;  ///< As in `Starter`.

  [[nodiscard]] Starter starter() const {
    return {driver,     car, true,     setup.value_or(content::CarSetup{.automatic = automatic}),
            picks_tyre, {},  car_class};
  }
};

/// The people who play, and how.
struct Party {
  std::vector<Crew> crews;  ///< No two have one name.
  bool split = false;       ///< Two drive at once. Otherwise they take turns.
  content::Cheats cheats;

  /// Of every crew, where there is no service area. None: what suits the stage.
  std::optional<content::CarSetup> setup;
  bool online = false;  ///< Every crew drives at once, each on its own machine.

  /// Returns the race of crew number `turn`, with any crews that drive at the same time.
  [[nodiscard]] RaceConfig race_config(const std::string& stage, std::size_t turn) const {
    RaceConfig config{.stage = stage,
                      .starters{crews[turn].starter()},
                      .race{.contact = false, .cheats = cheats}};
    if (split) config.starters.push_back(crews.back().starter());
    for (std::size_t other = turn + 1; online && other < crews.size(); ++other)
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

/// The wet form of `dry`, if it rains.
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
