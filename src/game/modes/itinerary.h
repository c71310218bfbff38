#pragma once

#include "ai/difficulty.h"
#include "content/content_provider.h"

namespace hairpin::game {

/// One stage of a rally.
struct Leg {
  std::string stage;
  content::Weather start_weather = content::Weather::clear,
                   finish_weather = content::Weather::clear;
  content::Weather forecast = content::Weather::clear;  ///< It is sometimes wrong.
  bool super_special = false;
  bool service = false;  ///< The service area opens before it.
};

/// A rally's stages, with their weather drawn by the odds in the country's country.toml.
[[nodiscard]] std::vector<Leg> plan_rally(const content::ContentProvider& provider,
                                          content::Country country, ai::Difficulty difficulty,
                                          std::uint64_t seed, bool from_disc = false);

/// Like `ContentProvider::replacement_for`, but by the listings alone, which is quick.
[[nodiscard]] std::string disc_stage_for(std::span<const content::Listing> stages,
                                         const std::string& own_id);

/// How many stages of our calendar have none to stand for them.
[[nodiscard]] int stages_not_on_disc(std::span<const content::Listing> stages);

/// Some weather that is usual in `country`.
[[nodiscard]] content::Weather any_weather(content::Country country, std::uint64_t seed);

/// By the calendar's ids, such as "greece-11".
[[nodiscard]] bool is_super_special(std::string_view stage_id);

}  // namespace hairpin::game
