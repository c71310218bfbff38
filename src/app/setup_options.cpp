#include "app/setup_options.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <variant>

#include "core/error.h"
#include "core/io/files.h"
#include "core/math/floats.h"

namespace hairpin::app {
namespace {

content::Slider nearest_position(const content::CarSpec& car, content::CarSetup setup,
                                 content::Setting setting, double wanted) {
  const auto* spec = std::get_if<content::SimulationSpec>(&car.handling);
  if (spec == nullptr) throw UsageError("--{} needs --handling simulation", name_of(setting));
  if (!content::has_setting(car, setting))
    throw UsageError("--{}: this car has no such part", name_of(setting));
  std::array<double, content::Slider::highest + 1> values{};
  for (std::size_t position = 0; position < values.size(); ++position) {
    setup.settings[index_of(setting)].position = static_cast<std::uint8_t>(position);
    values[position] = to_double(spec->value_of(car, setup, setting));
  }
  // The range is in whole units, so that either end can be typed as it is printed.
  const double lowest = std::floor(values.front() + 0.01);
  const double highest = std::ceil(values.back() - 0.01);
  if (std::isnan(wanted) || wanted < lowest || wanted > highest)
    throw UsageError("--{} {}: this car on these tyres takes {:.0f} to {:.0f} {}", name_of(setting),
                     wanted, lowest, highest, content::unit_of(setting));
  const auto error = [wanted](double value) { return std::abs(value - wanted); };
  return {static_cast<std::uint8_t>(std::ranges::min_element(values, {}, error) - values.begin())};
}

void refuse_classic_options(const content::CarSetup& setup) {
  const auto is_moved = [](content::Slider slider) {
    return slider.position != content::Slider().position;
  };
  for (const auto& [flag, is_given] :
       {std::pair{"--gearing", setup.gearing != content::Gearing::standard},
        {"--suspension", is_moved(setup.suspension)},
        {"--power-split", is_moved(setup.power_split)},
        {"--brake-balance", is_moved(setup.brake_balance)},
        {"--brake-power", is_moved(setup.brake_power)}}) {
    if (is_given)
      throw UsageError(
          "{} is for the classic model; `hairpin drive --help` lists the simulation's settings",
          flag);
  }
}

}  // namespace

content::Aids parse_aids(std::string_view text) {
  const std::string names = lower_case(text);
  if (names == "all") return content::all_aids;
  content::Aids aids;
  for (std::size_t first = 0; names != "none" && first <= names.size();) {
    const std::string name = names.substr(first, names.find(',', first) - first);
    const auto aid = std::ranges::find_if(
        content::named_aids, [&](const content::NamedAid& each) { return name == each.name; });
    if (aid == content::named_aids.end())
      throw UsageError("--aids {}: give all, none, or some of steering,abs,traction,clutch", text);
    aids.*aid->is_on = true;
    first += name.size() + 1;
  }
  return aids;
}

content::CarSetup setup_from_options(const Options& options, const content::CarSpec& car,
                                     content::Tyre tyre) {
  content::CarSetup setup = options.setup;
  if (car.model() == content::Handling::simulation) refuse_classic_options(setup);
  setup.tyre = options.tyre.value_or(tyre);
  setup.automatic = options.gearbox != Gearbox::manual;
  setup.aids = options.aids.value_or(content::Aids());
  for (const content::Setting setting : all_of<content::Setting>()) {
    if (const std::optional<double> value = options.settings[index_of(setting)])
      setup.settings[index_of(setting)] = nearest_position(car, setup, setting, *value);
  }
  return setup;
}

}  // namespace hairpin::app
