#pragma once

#include "ai/difficulty.h"
#include "content/content_provider.h"

namespace hairpin::game {

/// One stage of a rally.
struct Leg {
  std::string stage;
  content::Weather start_weather = content::Weather::clear,
                   finish_weather = content::Weather::clear;
  content::Weather forecast = content::Weather::clear;  ///< The forecast is sometimes wrong.
  bool super_special = false;
  bool service = false;  ///< The service area opens before this stage.
};

/// A super special is not counted.
[[nodiscard]] int stages_in_a_rally(ai::Difficulty difficulty);

/// Returns a rally's stages, with weather drawn from their own pools or their country's odds.
[[nodiscard]] std::vector<Leg> plan_rally(const content::ContentProvider& provider,
                                          content::Country country, ai::Difficulty difficulty,
                                          std::uint64_t seed, bool from_disc = false);

/// Works like `ContentProvider::replacement_for`, but is quick because it reads only the listings.
[[nodiscard]] std::string disc_stage_for(std::span<const content::Listing> stages,
                                         const std::string& own_id);

/// Returns how many of our stages have no replacement on the user's disc.
[[nodiscard]] int stages_not_on_disc(std::span<const content::Listing> stages);

/// Returns a random weather from the stage's own pool, or else one that is typical of `country`.
[[nodiscard]] content::Weather any_weather(const content::Listing& stage, content::Country country,
                                           std::uint64_t seed);

/// `stage_id` is a calendar id, such as "greece-11".
[[nodiscard]] bool is_super_special(std::string_view stage_id);

}  // namespace hairpin::game
