#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "content/content_provider.h"
#include "game/replay/replay.h"
#include "game/rules.h"

namespace hairpin::game {

/// The stage and the cars of a replay, as closely as this version can rebuild them.
struct ReplayAssets {
  /// Throws an Error if there is no stage to show the replay on. `cached_stage` is reused if it is
  /// the right one. `rules` are this version's unless they are given.
  ReplayAssets(const Replay& replay, const content::ContentProvider& provider,
               std::shared_ptr<const content::Stage> cached_stage = {},
               std::optional<int> rules = {});

  std::shared_ptr<const content::Stage> stage;
  std::vector<content::Car> cars;  ///< The default car replaces one that is missing.
  sim::RaceSetup setup;            ///< The replay's setup, with those cars.
  /// The reason that the replay cannot be simulated again. It is empty if it can be.
  std::string difference;
};

/// Returns the car of run number `car`: the one embedded in the replay, or the one of that id, or
/// else the default. An embedded car gets a unique id, so that it shares no cached visuals.
[[nodiscard]] content::Car car_of_run(const Replay& replay, std::size_t car,
                                      const content::ContentProvider& provider);

/// Returns the car of that id, or the default car.
[[nodiscard]] content::Car car_or_default(const content::ContentProvider& provider,
                                          const std::string& id);

}  // namespace hairpin::game
