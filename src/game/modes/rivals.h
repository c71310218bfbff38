#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ai/driver_profile.h"
#include "content/content_provider.h"
#include "game/modes/race_config.h"

namespace hairpin::game {

/// A computer driver, from assets/rivals.toml.
struct Rival {
  std::string name;
  content::Country country;
  std::string car;
  int rating = 0;
  int tarmac = 0, gravel = 0, snow = 0, wet = 0;  ///< These add to the rating where they apply.
  Fixed errors = 1_fx;                            ///< It multiplies the rate of mistakes.

  /// `instead` is a car that replaces the rival's own, unless it is empty.
  [[nodiscard]] Starter starter(const std::string& instead = {}) const {
    return {.driver = name,
            .car = instead.empty() ? car : instead,
            .setup{.aids = content::computer_aids},
            .country = country};
  }
};

/// Returns the rivals, best first.
[[nodiscard]] std::span<const Rival> all_rivals();

/// Returns rival number `index`, or the driver of `roster` who takes that place and has that skill.
/// `instead` is as in `Rival::starter`.
[[nodiscard]] Starter rival_starter(std::size_t index, const content::Roster& roster,
                                    const std::string& instead = {});
/// Returns the index of the rival whom `rival_starter` gives that name, if any.
[[nodiscard]] std::optional<std::size_t> rival_named(std::string_view name,
                                                     const content::Roster& roster);
/// Returns the drivers of the user's disc, who contest the events that use its stages.
[[nodiscard]] content::Roster disc_roster(const content::ContentProvider& provider);

/// Returns a field of the best `count` rivals, in their own cars.
[[nodiscard]] RivalField field_of(std::size_t count, ai::Difficulty difficulty, std::uint64_t seed);

/// Returns the car that every rival drives against these crews, or nothing if each keeps their own.
/// Rivals change to the class of the quickest crew's car if that is much slower or faster than
/// a works car.
[[nodiscard]] std::string rival_car_against(const content::ContentProvider& provider,
                                            std::span<const Crew> crews,
                                            content::Handling handling);

/// Returns how each of `all_rivals` drives in run number `run` of the field. The best of them on
/// this road, in this weather and on this day has exactly the difficulty's pace.
[[nodiscard]] std::vector<ai::DriverProfile> rival_profiles(const content::Stage& stage,
                                                            const content::Conditions& conditions,
                                                            const RivalField& field, int run = 0);

}  // namespace hairpin::game
