#include "import/cmr2/stage_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "core/io/toml_value.h"
#include "gfx/colour.h"

namespace hairpin::importer::cmr2 {
namespace {

content::DefaultSetup read_default_setup(const TomlValue& list) {
  const std::vector<TomlValue> numbers = list.items(3);
  const auto slider = [&](std::size_t index) {
    return content::Slider{
        static_cast<std::uint8_t>(numbers[index].integer(0, content::Slider::highest))};
  };
  return {static_cast<content::Gearing>(numbers[0].integer(0, 4)), slider(1), slider(2)};
}

/// `prefix` and `rally` are those of the stage's country, even for a circuit.
StageEntry read_stage_entry(const TomlValue& row, const std::string& prefix, const TomlValue& rally,
                            int number, Layout layout) {
  constexpr int stages_a_pool = 4;
  const bool circuit = layout == Layout::circuit;
  const std::string folder = rally["folder"].text();
  const std::string id = fmt::format("{}{:02}", circuit ? "cha" : prefix, number);
  const content::Country country = content::Country::read(rally["country"]);
  const std::vector<TomlValue> hours = row["hours"].items(2);
  StageEntry entry{.id = id,
                   .name = row.has("name") ? row["name"].text()
                                           : fmt::format("{} {}", country.short_name(), number),
                   .replaces = fmt::format("{}-{:02}", circuit ? "circuit" : country.id(), number),
                   .archive = fmt::format("Game/Tracks/{}/{}", circuit ? "Chall" : folder, id),
                   .textures = fmt::format("Game/Tracks/{}/{}", folder, prefix),
                   .layout = layout,
                   .country = country,
                   .tyre = rally["tyre"].choice<content::Tyre>(),
                   .conditions = {hours[0].fixed(), hours[1].fixed()},
                   .setup = read_default_setup((circuit ? row : rally)["setup"]),
                   .rut_colour = gfx::to_rgb(rally["rut_colour"].colour())};
  const int pool = circuit ? 0 : std::min((number - 1) / stages_a_pool, 2);
  for (const TomlValue& condition : rally["weather"].items(3)[pool].items())
    entry.weather_pool.push_back(static_cast<content::Weather>(condition.integer(0, 8)));
  if (row.has("tunnel"))
    entry.tunnel = {row["tunnel"].items(2)[0].integer(), row["tunnel"].items(2)[1].integer()};
  if (!row.has("km")) return entry;
  entry.km = row["km"].number();
  for (const std::string& kind : row["surfaces"].keys())
    entry.surface_percents[kind] = row["surfaces"][kind].integer();
  return entry;
}

std::vector<StageEntry> read_stage_entries() {
  constexpr int super_special_number = 11;
  const TomlValue file = TomlValue::from_asset("cmr2.toml");
  std::vector<StageEntry> all;
  for (const std::string& prefix : file["rallies"].keys()) {
    const TomlValue rally = file["rallies"][prefix];
    int number = rally.has("first") ? rally["first"].integer() : 1;
    for (const TomlValue& row : rally["stages"].items()) {
      const Layout layout = number >= super_special_number ? Layout::super_special : Layout::rally;
      all.push_back(read_stage_entry(row, prefix, rally, number++, layout));
    }
  }
  int number = 1;
  for (const TomlValue& row : file["circuits"]["stages"].items()) {
    const std::string prefix = row["rally"].text();
    all.push_back(
        read_stage_entry(row, prefix, file["rallies"][prefix], number++, Layout::circuit));
  }
  return all;
}

}  // namespace

const std::vector<StageEntry>& stage_entries() {
  static const std::vector<StageEntry> all = read_stage_entries();
  return all;
}

std::string archive_of(const Installation& installation, const std::string& path,
                       std::string_view ending, bool wants_low) {
  const std::string high = fmt::format("{}hi{}", path, ending);
  const std::string low = fmt::format("{}lo{}", path, ending);
  return (wants_low || !installation.has(high)) && installation.has(low) ? low : high;
}

}  // namespace hairpin::importer::cmr2
