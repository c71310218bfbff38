#pragma once

#include "app/options.h"
#include "game/modes/lobby_settings.h"
#include "game/race_session.h"
#include "game/session.h"
#include "import/content_registry.h"
#include "net/network.h"
#include "ui/settings.h"

namespace hairpin::app {

// What the command line asks for, in the game's terms. Car 0 is the user's.

/// With the user's copies and folder.
[[nodiscard]] importer::ContentRegistry library_from_options(const Options& options);

[[nodiscard]] game::RaceConfig race_config_from_options(const Options& options,
                                                        const content::ContentProvider& provider,
                                                        const content::Stage& stage);
/// Whoever drives in place of a person; nobody if the options name no driver.
[[nodiscard]] game::Race::DriverFactory driver_from_options(const Options& options);
/// For a run with no window, which the autopilot drives unless another driver is named.
[[nodiscard]] game::RaceSession race_session_from_options(const Options& options);
/// Its id. Throws a UsageError if there is no such car.
[[nodiscard]] std::string car_from_options(const Options& options,
                                           const content::ContentProvider& provider);
[[nodiscard]] ui::Settings settings_from_options(const Options& options,
                                                 ui::Settings settings = {});

/// Throws a UsageError for one that cannot be held.
[[nodiscard]] game::LobbySettings lobby_settings_from_options(
    const Options& options, const content::ContentProvider& provider);
[[nodiscard]] Address bind_address_from_options(const Options& options, net::Network& network);

/// The autopilot, or among other cars the best of the computer's racers.
[[nodiscard]] std::unique_ptr<ai::Driver> make_stand_in(const content::Stage& stage,
                                                        const sim::RaceSetup& race, int car);

/// Throws an Error that names the file.
[[nodiscard]] std::shared_ptr<const game::Replay> load_replay(const std::string& path);

/// Starts a mode of one race on `stage`. If `people_drive`, the cars take the players' profiles.
void start_mode_from_options(const Options& options, const importer::ContentRegistry& registry,
                             const std::shared_ptr<const content::Stage>& stage, bool people_drive,
                             game::Session& session);

}  // namespace hairpin::app
