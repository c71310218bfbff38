#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/content_index.h"
#include "game/replay/replay.h"

// Which runs a club ranks. The game asks before it sends a run, and the server before it accepts.

namespace hairpin::club {

inline constexpr int longest_run_min = 30;

/// Returns true for a built-in stage or a word's. Nothing is ever sent about any other stage.
[[nodiscard]] bool has_boards(const game::ContentIndex& content_index, std::string_view stage_id);

/// A class of the built-in cars. Players know it by its first car.
struct CarClass {
  std::string id;
  content::Listing car;
};
[[nodiscard]] std::vector<CarClass> ranked_classes(game::ContentIndex& content_index);

/// Returns an empty text if the run can be ranked, on a stage that has a board. It needs only the
/// replay's summary.
[[nodiscard]] std::string why_run_is_not_ranked(const game::Replay& replay,
                                                const game::ContentIndex& content_index);

/// Returns the replay as it is sent: without its road, which the club has, and with the built-in
/// car in place of a car file that drives just like it. The user's models stay on their machine.
[[nodiscard]] game::Replay prepared_for_club(game::Replay replay,
                                             game::ContentIndex& content_index);

}  // namespace hairpin::club
