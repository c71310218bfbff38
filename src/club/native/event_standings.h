#pragma once

#include <string>

#include "club/native/club_store.h"

namespace hairpin::club {

/// An attempt with no time counts as the slowest time of its stage, and this much more.
inline constexpr int no_time_penalty_cs = 60 * 100;

[[nodiscard]] BoardKey board_of_event(const Event& event, int stage);

/// Ranks the drivers by how many stages they have started, and then by their total time.
[[nodiscard]] Standings standings_of(const Event& event, ClubStore& store,
                                     const std::string& own_name);

}  // namespace hairpin::club
