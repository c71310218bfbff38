#include "content/country.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <limits>

#include "core/io/assets.h"
#include "core/io/toml_value.h"

namespace hairpin::content {

std::vector<Country::Info> Country::load_all() {
  constexpr auto known_keys =
      std::to_array<std::string_view>({"id", "name", "short_name", "seed_salt", "rally", "briefing",
                                       "flag", "snowbound", "weather", "sky"});
  std::vector<Info> infos;
  for (const Asset& asset : all_assets()) {
    if (!asset.name.starts_with("countries/") || !asset.name.ends_with("/country.toml")) continue;
    const TomlValue file = TomlValue::from_asset(asset.name);
    file.allow_only(known_keys);
    const std::string id = file["id"].text();
    if (asset.name != fmt::format("countries/{}/country.toml", id))
      file["id"].fail("must be the name of the folder");
    const int salt = file["seed_salt"].integer(0, std::numeric_limits<int>::max());
    infos.push_back({.id = id,
                     .name = file["name"].text(),
                     .short_name = file[file.has("short_name") ? "short_name" : "name"].text(),
                     .seed_salt = static_cast<std::uint64_t>(salt),
                     .has_rally = file["rally"].boolean(),
                     .is_snowbound = file.has("snowbound") && file["snowbound"].boolean()});
  }
  const std::vector<std::string> stages = TomlValue::from_asset("calendar.toml").keys();
  std::ranges::stable_sort(infos, {}, [&](const Info& info) {
    const std::string prefix = info.id + '-';
    return std::ranges::find_if(stages,
                                [&](const std::string& id) { return id.starts_with(prefix); });
  });
  return infos;
}

Country::Country() : Country(all().front()) {}

std::span<const Country> Country::all() {
  static const std::vector<Info> infos = load_all();
  static const std::vector<Country> countries = [] {
    std::vector<Country> handles;
    handles.reserve(infos.size());
    for (const Info& info : infos) handles.push_back(Country(&info));
    return handles;
  }();
  return countries;
}

std::span<const Country> Country::rallies() {
  static const std::vector<Country> countries = [] {
    std::vector<Country> with_rally;
    std::ranges::copy_if(all(), std::back_inserter(with_rally), &Country::has_rally);
    return with_rally;
  }();
  return countries;
}

std::optional<Country> Country::find(std::string_view id) {
  const std::span<const Country> countries = all();
  const auto found = std::ranges::find(countries, id, &Country::id);
  return found == countries.end() ? std::nullopt : std::optional(*found);
}

Country Country::from_id(std::string_view id) {
  const std::optional<Country> country = find(id);
  if (!country) throw Error("this version of Hairpin has no country '{}'", id);
  return *country;
}

Country Country::read(const TomlValue& value, std::span<const Country> choices) {
  std::vector<const char*> ids(choices.size());
  std::ranges::transform(choices, ids.begin(), [](Country choice) { return choice.id().c_str(); });
  return choices[value.one_of(ids)];
}

TomlValue Country::asset(std::string_view file_name) const {
  return TomlValue::from_asset(fmt::format("countries/{}/{}", id(), file_name));
}

std::vector<std::string> ids_of(std::span<const Country> countries) {
  std::vector<std::string> ids(countries.size());
  std::ranges::transform(countries, ids.begin(), &Country::id);
  return ids;
}

}  // namespace hairpin::content
