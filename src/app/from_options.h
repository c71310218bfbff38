#pragma once

#include "app/options.h"
#include "game/modes/lobby_settings.h"
#include "game/race_session.h"
#include "game/session.h"
#include "import/content_registry.h"
#include "net/network.h"
#include "ui/settings.h"

namespace hairpin::app {

// These functions turn the command line's options into the game's types. Car 0 is the user's.

/// Returns a registry that includes the user's folder and their copies of other games.
[[nodiscard]] importer::ContentRegistry registry_from_options(const Options& options);

[[nodiscard]] game::RaceConfig race_config_from_options(const Options& options,
                                                        const content::ContentProvider& provider,
                                                        const content::Stage& stage);
/// Returns the factory of the driver that replaces the player. It is empty if the options name
/// none.
[[nodiscard]] game::Race::DriverFactory driver_from_options(const Options& options);
/// Loads a race for a headless run, which the autopilot drives unless another driver is named.
[[nodiscard]] game::RaceSession race_session_from_options(const Options& options);
/// Returns the car's id. Throws a UsageError if there is no such car.
[[nodiscard]] std::string car_from_options(const Options& options,
                                           const content::ContentProvider& provider);
[[nodiscard]] ui::Settings settings_from_options(const Options& options,
                                                 ui::Settings settings = {});

/// Throws a UsageError if the event cannot be run.
[[nodiscard]] game::LobbySettings lobby_settings_from_options(
    const Options& options, const content::ContentProvider& provider);
[[nodiscard]] Address bind_address_from_options(const Options& options, net::Network& network);

/// Returns the autopilot or, in a race among other cars, an expert AI opponent.
[[nodiscard]] std::unique_ptr<ai::Driver> make_ai_driver(const content::Stage& stage,
                                                         const sim::RaceSetup& race, int car);

/// Throws an Error that names the file.
[[nodiscard]] std::shared_ptr<const game::Replay> load_replay(const std::string& path);

/// Gives the race the pace notes in the user's folder, if its road has any.
void use_own_notes(game::RaceSource& race);

/// Starts a mode of one race on `stage`. If `people_drive`, the cars take the players' profiles.
void start_mode_from_options(const Options& options, const importer::ContentRegistry& registry,
                             const std::shared_ptr<const content::Stage>& stage, bool people_drive,
                             game::Session& session);

}  // namespace hairpin::app
