#pragma once

#include <optional>

#include "game/race_session.h"
#include "game/save/save_data.h"
#include "game/trial/target.h"

namespace hairpin::game {

/// Returns true for a single race against the clock that may set a record.
[[nodiscard]] bool has_medals(const RaceSession& race_session);

/// Returns the driver and the category of car number `car`, with no times and no medal.
[[nodiscard]] StageMedal medal_category_of(const RaceSession& race_session, std::size_t car);

/// Saves the medal that car number `car` has won. Returns nothing if the race has no medal runs for
/// its class, or it did not finish.
std::optional<MedalResult> commit_medal(const RaceSession& race_session, std::size_t car,
                                        SaveData& save_data);

}  // namespace hairpin::game
