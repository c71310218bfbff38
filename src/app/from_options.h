#pragma once

#include "app/options.h"
#include "game/modes/lobby_settings.h"
#include "game/race_session.h"
#include "game/session.h"
#include "import/content_registry.h"
#include "net/network.h"
#include "ui/settings.h"

namespace hairpin {

// What the command line asks for, in the game's terms. Car 0 is the user's.

/// With the user's copies and folder.
[[nodiscard]] ContentRegistry library_from_options(const Options& options);

[[nodiscard]] RaceConfig race_config_from_options(const Options& options,
                                                  const ContentProvider& provider,
                                                  const Stage& stage);
/// Whoever drives in place of a person; nobody if the options name no driver.
[[nodiscard]] Race::DriverFactory driver_from_options(const Options& options);
/// For a run with no window, which the autopilot drives unless another driver is named.
[[nodiscard]] RaceSession race_session_from_options(const Options& options);
/// Its id. Throws a UsageError if there is no such car.
[[nodiscard]] std::string car_from_options(const Options& options, const ContentProvider& provider);
[[nodiscard]] Settings settings_from_options(const Options& options, Settings settings = {});

/// Throws a UsageError for one that cannot be held.
[[nodiscard]] LobbySettings lobby_settings_from_options(const Options& options,
                                                        const ContentProvider& provider);
[[nodiscard]] Address bind_address_from_options(const Options& options, Network& network);

/// The autopilot, or among other cars the best of the computer's racers.
[[nodiscard]] std::unique_ptr<Driver> make_stand_in(const Stage& stage, const RaceSetup& race,
                                                    int car);

/// Throws an Error that names the file.
[[nodiscard]] std::shared_ptr<const Replay> load_replay(const std::string& path);

/// Starts a mode of one race on `stage`. If `people_drive`, the cars take the players' profiles.
void start_mode_from_options(const Options& options, const ContentRegistry& registry,
                             const std::shared_ptr<const Stage>& stage, bool people_drive,
                             Session& session);

}  // namespace hairpin
