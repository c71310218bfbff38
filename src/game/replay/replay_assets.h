#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "content/content_provider.h"
#include "game/replay/replay.h"
#include "game/rules.h"

namespace hairpin::game {

/// The stage and the cars of a replay, as near as this version can make them.
struct ReplayAssets {
  /// Throws an Error if it has no stage to show the replay on.
  /// A stage that is `at_hand` is used if it is the right one.
  ReplayAssets(const Replay& replay, const content::ContentProvider& provider,
               std::shared_ptr<const content::Stage> at_hand = {}, int rules = current_rules);

  std::shared_ptr<const content::Stage> stage;
  std::vector<content::Car> cars;  ///< A car that is gone has the default in its place.
  sim::RaceSetup setup;            ///< The replay's, with those cars.
  /// Why the replay cannot be simulated again; empty if it can.
  std::string difference;
};

/// The car that run number `car` was driven in: the one that the replay carries, or the one of that
/// id, or else the default. A carried car's id is its own, so that no other shares its looks.
[[nodiscard]] content::Car car_of_run(const Replay& replay, std::size_t car,
                                      const content::ContentProvider& provider);

/// The car of the same id, or the default.
[[nodiscard]] content::Car car_or_default(const content::ContentProvider& provider,
                                          const std::string& id);

}  // namespace hairpin::game
