#include "content/visuals/sky.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "core/io/toml_value.h"
#include "gfx/colour.h"

namespace hairpin::content {
namespace {

/// Derives the overcast colours of the same hour. They are desaturated, and the sun's light is
/// diffused over the sky.
SkyColours overcast(const SkyColours& clear, glm::vec3 tint, float sky_light, float ground_light) {
  const auto desaturated = [&](glm::vec3 colour) {
    return glm::mix(glm::vec3(glm::dot(colour, {0.3F, 0.55F, 0.15F})), colour, 0.2F) * tint;
  };
  const glm::vec3 light =
      desaturated(glm::mix(clear.low_light, clear.high_light, 0.42F)) * ground_light;
  const glm::vec3 horizon = desaturated(clear.horizon) * sky_light;
  return {horizon * 0.8F, horizon, horizon, horizon * 1.04F, light, light * 1.1F};
}

}  // namespace

SkyColours mix(const SkyColours& from, const SkyColours& to, float fraction) {
  SkyColours result;
  for (const auto part :
       {&SkyColours::zenith, &SkyColours::horizon, &SkyColours::sun, &SkyColours::cloud,
        &SkyColours::low_light, &SkyColours::high_light, &SkyColours::backdrop}) {
    result.*part = glm::mix(from.*part, to.*part, fraction);
  }
  return result;
}

HourBlend hour_blend_at(float hour) {
  // The night's colours last until one hour before the first row.
  if (hour <= sky_hours.front())
    return {sky_hours.size() - 1, 0, std::max(hour - sky_hours.front() + 1, 0.0F)};
  const std::size_t next =
      std::lower_bound(sky_hours.begin(), sky_hours.end() - 1, hour) - sky_hours.begin();
  return {next - 1, next, (hour - sky_hours[next - 1]) / (sky_hours[next] - sky_hours[next - 1])};
}

SkyColours Sky::at(SkySet set, float hour) const {
  const auto& day = colours[index_of(set)];
  const HourBlend blend = hour_blend_at(hour);
  return mix(day[blend.from], day[blend.to], blend.fraction);
}

Sky sky_of(Country country) {
  const TomlValue file = TomlValue::from_asset("sky.toml");
  const TomlValue place = country.asset("country.toml")["sky"];
  Sky sky{.visibility_m = place["visibility_m"].number(),
          .noon_elevation_rad = glm::radians(place["noon_elevation_deg"].number()),
          .clouds = place["clouds"].number(),
          .mist = place.has("mist") ? place["mist"].number() : 0};
  if (place.has("grade")) {
    const TomlValue grade = place["grade"];
    sky.grade = {gfx::to_rgb(grade["tint"].colour()), grade["saturation"].number(),
                 grade["contrast"].number()};
  }
  for (std::size_t hour = 0; hour < sky_hours.size(); ++hour) {
    const std::vector<TomlValue> row = file["hours"][std::to_string(sky_hours[hour])].items(6);
    const auto read = [&](int column) { return gfx::to_rgb(row[column].colour()); };
    const SkyColours clear{
        read(0), read(1) * gfx::to_rgb(place["haze"].colour()), read(2), read(3), read(4), read(5)};
    sky.colours[index_of(SkySet::clear)][hour] = clear;
    sky.colours[index_of(SkySet::cloudy)][hour] = overcast(clear, {1, 1, 1.01F}, 0.95F, 1.06F);
    sky.colours[index_of(SkySet::storm)][hour] =
        overcast(clear, {0.94F, 0.98F, 1.03F}, 0.56F, 0.76F);
    sky.colours[index_of(SkySet::blizzard)][hour] =
        overcast(clear, {0.97F, 0.99F, 1.03F}, 0.92F, 1.02F);
  }
  return sky;
}

}  // namespace hairpin::content
