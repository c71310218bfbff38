#include "game/modes/itinerary.h"

#include "core/io/toml_value.h"
#include "core/math/random.h"

namespace hairpin::game {
namespace {

constexpr int stages_a_day = 4;
constexpr int stages_between_services = 2;
constexpr int super_special_number = 11;
constexpr Fixed night_hour = 21_fx;
constexpr Fixed wrong_forecast_chance = 0.2_fx;
/// The limit on a change during one stage, on the scale of `weather_severity`.
constexpr int max_weather_change = 2;

/// Ranks a weather from 0 (clear) to 5 (a storm or a blizzard).
int weather_severity(content::Weather weather) {
  return static_cast<int>(index_of(weather) - (content::is_snowfall(weather)
                                                   ? index_of(content::Weather::light_snow) -
                                                         index_of(content::Weather::drizzle)
                                                   : 0));
}

/// Returns a weighted list for one day, with an entry for each tenth of a weather's probability.
std::vector<content::Weather> weather_odds(content::Country country, int day) {
  const std::vector<TomlValue> tenths =
      country.asset("country.toml")["weather"]["days"].items(3)[day].items();
  std::vector<content::Weather> odds;
  for (std::size_t weather = 0; weather < tenths.size(); ++weather)
    odds.insert(odds.end(), tenths[weather].integer(0, 10), static_cast<content::Weather>(weather));
  return odds;
}

/// Picks one of `odds` whose severity is within `change` of `from`, or `from` if there is none.
content::Weather weather_near(std::vector<content::Weather> odds, content::Weather from, int change,
                              Random& random) {
  std::erase_if(odds, [&](content::Weather weather) {
    return std::abs(weather_severity(weather) - weather_severity(from)) > change;
  });
  return odds.empty() ? from : random.pick(odds);
}

}  // namespace

int stages_in_a_rally(ai::Difficulty difficulty) {
  constexpr std::array<int, count_of<ai::Level>> counts{4, 8, 10, 10};
  return counts[index_of(difficulty.level())];
}

std::vector<Leg> plan_rally(const content::ContentProvider& provider, content::Country country,
                            ai::Difficulty difficulty, std::uint64_t seed, bool from_disc) {
  Random random{mix_seed(seed, country.seed_salt())};
  const std::vector<content::Listing> calendar = provider.stages();
  std::vector<Leg> legs;
  for (int number = 1; number <= super_special_number; ++number) {
    const bool super_special = number == super_special_number;
    const auto listing = std::ranges::find(calendar, fmt::format("{}-{:02}", country.id(), number),
                                           &content::Listing::id);
    if (listing == calendar.end() || (number > stages_in_a_rally(difficulty) && !super_special))
      continue;

    const int index = static_cast<int>(legs.size());
    const std::string id = from_disc ? provider.replacement_for(listing->id) : listing->id;
    const content::Listing& driven = *std::ranges::find(calendar, id, &content::Listing::id);
    const std::vector<content::Weather> odds =
        driven.weather_pool.empty()
            ? weather_odds(country, (super_special ? index - 1 : index) / stages_a_day)
            : driven.weather_pool;
    Leg leg{.stage = id,
            .super_special = super_special,
            .service = super_special || index % stages_between_services == 0};
    const bool new_day = index % stages_a_day == 0 && !super_special;
    leg.start_weather =
        new_day ? random.pick(odds) : weather_near(odds, legs.back().finish_weather, 1, random);
    leg.finish_weather = super_special
                             ? leg.start_weather
                             : weather_near(odds, leg.start_weather, max_weather_change, random);
    if (driven.hour >= night_hour)
      leg.start_weather = leg.finish_weather = content::Weather::overcast;
    leg.forecast = random.chance(0.5_fx) ? leg.start_weather : leg.finish_weather;
    if (random.chance(wrong_forecast_chance))
      leg.forecast = weather_near(odds, leg.forecast, 1, random);
    legs.push_back(leg);
  }
  return legs;
}

std::string disc_stage_for(std::span<const content::Listing> stages, const std::string& own_id) {
  const auto found = std::ranges::find(stages, own_id, &content::Listing::replaces);
  return found == stages.end() ? own_id : found->id;
}

int stages_not_on_disc(std::span<const content::Listing> stages) {
  return static_cast<int>(std::ranges::count_if(stages, [&](const content::Listing& stage) {
    return stage.origin == content::Listing::Origin::ours && !content::is_test_pad(stage.id) &&
           !content::is_long_stage(stage.id) && disc_stage_for(stages, stage.id) == stage.id;
  }));
}

content::Weather any_weather(const content::Listing& stage, content::Country country,
                             std::uint64_t seed) {
  if (stage.weather_pool.empty()) return Random{seed}.pick(weather_odds(country, 1));
  return stage.hour >= night_hour ? content::Weather::overcast
                                  : Random{seed}.pick(stage.weather_pool);
}

bool is_super_special(std::string_view stage_id) {
  const TomlValue calendar = TomlValue::from_asset("calendar.toml");
  return calendar.has(stage_id) && calendar[stage_id].has("super_special");
}

}  // namespace hairpin::game
