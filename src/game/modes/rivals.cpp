#include "game/modes/rivals.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "content/sound_bank.h"
#include "core/hash.h"
#include "core/io/toml_value.h"
#include "core/math/random.h"

namespace hairpin::game {
namespace {

/// The `[field]` table of assets/rivals.toml.
struct FieldTuning {
  Fixed pace_per_point, form_points, mistakes_per_km, wet_mistakes;
};

const FieldTuning& field_tuning() {
  static const FieldTuning tuning = [] {
    const TomlValue table = TomlValue::from_asset("rivals.toml")["field"];
    return FieldTuning{table["pace_per_point"].fixed(), table["form_points"].fixed(),
                       table["mistakes_per_km"].fixed(), table["wet_mistakes"].fixed()};
  }();
  return tuning;
}

/// The fractions of a stage that have each kind of surface, and how wet it is.
struct Going {
  Fixed tarmac, snow, wet;

  [[nodiscard]] Fixed rating_of(const Rival& rival) const {
    return Fixed(rival.rating) + tarmac * rival.tarmac + snow * rival.snow +
           (1_fx - tarmac - snow) * rival.gravel + wet * rival.wet;
  }
};

Going going_on(const content::Stage& stage, const content::Conditions& conditions) {
  const auto fraction_of = [&points = stage.route.points](content::SurfaceSound kind) {
    const auto is_of_kind = [kind](const content::RoutePoint& point) {
      return content::surface_sound_of(point.surface) == kind;
    };
    return Fixed::ratio(std::ranges::count_if(points, is_of_kind), std::ssize(points));
  };
  return {fraction_of(content::SurfaceSound::tarmac), fraction_of(content::SurfaceSound::snow),
          stage.country.is_snowbound() ? 0_fx : conditions.wetness_at(0.5_fx)};
}

/// Returns whether a car is in the same league as the rivals' own.
bool is_a_match(const content::CarSpec& car, const content::CarSpec& works) {
  constexpr Fixed least_acceleration = 0.9_fx, most_acceleration = 1.38_fx;
  const Fixed ratio = car.acceleration_m_per_s2() / works.acceleration_m_per_s2();
  return car.four_wheel_drive() && ratio >= least_acceleration && ratio <= most_acceleration;
}

}  // namespace

std::span<const Rival> all_rivals() {
  static const std::vector<Rival> rivals = [] {
    std::vector<Rival> read;
    for (const TomlValue& row : TomlValue::from_asset("rivals.toml")["rival"].items())
      read.push_back({row["name"].text(), content::Country::read(row["country"]), row["car"].text(),
                      row["rating"].integer(), row["tarmac"].integer(), row["gravel"].integer(),
                      row["snow"].integer(), row["wet"].integer(), row["errors"].fixed()});
    return read;
  }();
  return rivals;
}

Starter rival_starter(std::size_t index, const content::Roster& roster,
                      const std::string& instead) {
  if (index >= roster.size()) return all_rivals()[index].starter(instead);
  Starter starter = all_rivals()[index].starter(instead.empty() ? roster[index].car : instead);
  starter.driver = roster[index].name;
  starter.country.reset();
  return starter;
}

std::optional<std::size_t> rival_named(std::string_view name, const content::Roster& roster) {
  for (std::size_t index = 0; index < all_rivals().size(); ++index) {
    if (rival_starter(index, roster).driver == name) return index;
  }
  return std::nullopt;
}

content::Roster disc_roster(const content::ContentProvider& provider) {
  for (const content::Listing& stage : provider.stages()) {
    if (!stage.replaces.empty()) return provider.roster_for(stage.id);
  }
  return {};
}

RivalField field_of(std::size_t count, ai::Difficulty difficulty, std::uint64_t seed) {
  RivalField field{
      .rivals = std::vector<std::size_t>(count), .difficulty = difficulty, .seed = seed};
  std::iota(field.rivals.begin(), field.rivals.end(), 0);
  return field;
}

std::string rival_car_against(const content::ContentProvider& provider, std::span<const Crew> crews,
                              content::Handling handling) {
  const content::CarSpec works = provider.load_car(all_rivals().front().car).spec_for(handling);
  std::vector<content::Car> cars;
  for (const Crew& crew : crews) cars.push_back(provider.load_car(crew.car));
  const content::Car& quickest =
      *std::ranges::max_element(cars, {}, [handling](const content::Car& car) {
        const content::CarSpec spec = car.spec_for(handling);
        return std::pair(spec.four_wheel_drive(), spec.acceleration_m_per_s2());
      });
  if (is_a_match(quickest.spec_for(handling), works)) return {};
  // A car file is the player's own, so the rivals get the built-in car of its class.
  for (const content::Listing& listing : provider.cars()) {
    if (listing.origin == content::Listing::Origin::ours &&
        provider.load_car(listing.id).class_name == quickest.class_name)
      return listing.id;
  }
  return quickest.id;
}

std::vector<ai::DriverProfile> rival_profiles(const content::Stage& stage,
                                              const content::Conditions& conditions,
                                              const RivalField& field, int run) {
  const FieldTuning& tuning = field_tuning();
  const Going going = going_on(stage, conditions);
  Random random{mix_seed(field.seed, hash_text(stage.id), run)};
  std::vector<Fixed> ratings;
  for (const Rival& rival : all_rivals())
    ratings.push_back(going.rating_of(rival) + random.fraction() * tuning.form_points);

  const Fixed best_rating = std::ranges::max(ratings);
  const Fixed mistakes_per_km = tuning.mistakes_per_km * lerp(1_fx, tuning.wet_mistakes, going.wet);
  std::vector<ai::DriverProfile> profiles;
  for (std::size_t rival = 0; rival < ratings.size(); ++rival) {
    const Fixed slower = 1_fx + (best_rating - ratings[rival]) * tuning.pace_per_point;
    profiles.push_back(
        {.pace = std::max(field.difficulty.pace() / slower, ai::DriverProfile::min_pace),
         .mistakes_per_km = mistakes_per_km * all_rivals()[rival].errors,
         .seed = random.next()});
  }
  return profiles;
}

}  // namespace hairpin::game
