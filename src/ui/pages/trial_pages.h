#pragma once

#include "ui/menu_context.h"

namespace hairpin::ui {

// trial_setup.cpp
void add_condition_items(game::MenuSelection& selection, Page& page);
void add_ghost_items(game::Session& session, Page& page);
/// Returns the category of the first player's next run on a stage, as the menus have it now.
[[nodiscard]] game::StageMedal chosen_category(MenuContext& context, const std::string& stage,
                                               int laps, content::Handling handling);

// trial_results.cpp
/// Returns the first run of that kind that a lone player was up against, or nothing.
[[nodiscard]] std::optional<game::Timing> target_timing(const game::RaceSummary& summary,
                                                        game::Target::Kind kind);
/// Says who won, if a lone player has finished against a replay's ghost, or how far they were from
/// their best. The page is the one with their times.
void add_verdict(const game::RaceSummary& summary, Page& page);
/// Shows the medal that a player has won, and how far off the next is.
void add_medal_result(const game::RaceSummary& summary, std::size_t person, Page& page);
/// Returns true if the race that has ended, or is ending, can start again with one press.
[[nodiscard]] bool can_retry(const MenuContext& context, const game::RaceConfig& config);
/// Drives the mode's one race again, with a short countdown.
void retry(MenuContext& context);
/// Names the key or button that does that. It is empty if there is none.
[[nodiscard]] std::string retry_hint(const MenuContext& context, const game::RaceConfig& config);
/// Makes the Restart key do that, if the race allows it.
void add_retry_key(MenuContext& context, const game::RaceConfig& config, Page& page);

// analysis.cpp
/// Opens the page that shows where a player won and lost time. They must have finished, and there
/// must be a target.
void open_analysis(MenuContext& context, const game::RaceSummary& summary, std::size_t person,
                   std::vector<game::Target> targets);

}  // namespace hairpin::ui
