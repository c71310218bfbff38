// This file has the items of the pages on which a car is set up.

#include <algorithm>
#include <array>
#include <variant>

#include "core/math/floats.h"
#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

/// What an adjustment does, and the names of its two ends.
struct Wording {
  std::string_view meaning, low, high;
};
constexpr auto wordings =
    std::to_array<Wording>({{tr_noop("The wrong tyres slide and drag, and cost seconds.")},
                            {tr_noop("Short gears pull harder. Long ones have more top speed."),
                             tr_noop("Short"), tr_noop("Long")},
                            {tr_noop("Soft rides over bumps. Stiff leans less, but skips."),
                             tr_noop("Soft"), tr_noop("Stiff")},
                            {tr_noop("Rear drive swings the tail. Front drive pulls it straight."),
                             tr_noop("Rear"), tr_noop("Front")},
                            {tr_noop("Rear braking swings the tail. Front braking is stable."),
                             tr_noop("Rear"), tr_noop("Front")},
                            {tr_noop("Strong brakes bite sooner, but lock the wheels."),
                             tr_noop("Weak"), tr_noop("Strong")},
                            {tr_noop("Quick keys flick the car in. Slow ones are steadier."),
                             tr_noop("Slow"), tr_noop("Quick")}});
static_assert(wordings.size() == count_of<game::Adjustment>);

/// Returns a text such as "Soft 2", for two clicks below the middle.
std::string setting_text(const Wording& wording, int clicks) {
  if (clicks == 0) return tr("Standard");
  return fmt::format("{} {}", tr(clicks < 0 ? wording.low : wording.high), std::abs(clicks));
}

constexpr auto setting_meanings =
    std::to_array({tr_noop("Stiffer turns in sooner, but runs wide and skips on bumps."),
                   tr_noop("Stiffer loosens the tail. Softer gives more traction."),
                   tr_noop("More controls landings. Less soaks up rough roads."),
                   tr_noop("More settles the body. Too much lifts the wheels off bumps."),
                   tr_noop("Lower corners better. Higher clears ruts and lands softly."),
                   tr_noop("A stiffer anti-roll bar here makes the car run wide."),
                   tr_noop("A stiffer anti-roll bar here makes the tail slide."),
                   tr_noop("More lock pulls harder out of bends, but resists turning in."),
                   tr_noop("More lock is stable and has more traction. Less turns in better."),
                   tr_noop("More lock gives traction, and swings the tail under power."),
                   tr_noop("This is the front's share. Less swings the tail under power."),
                   tr_noop("Lower gearing pulls harder, but reaches the limiter sooner."),
                   tr_noop("This is the front's share. Less rotates the car under braking."),
                   tr_noop("More bites sooner, but locks the wheels on loose ground.")});
static_assert(setting_meanings.size() == count_of<content::Setting>);

std::string setting_value_text(content::Setting setting, Fixed value, Units units) {
  const std::string_view unit = content::unit_of(setting);
  if (setting == content::Setting::top_speed && units == Units::imperial)
    return fmt::format("{:.0f} mph", to_double(value) / km_per_mile);
  if (unit == "%") return fmt::format("{}%", value.round());
  return fmt::format("{:.{}f} {}", to_double(value), unit == "N/mm" ? 1 : 0, unit);
}

}  // namespace

void add_adjustment(Page& page, const content::CarSetup& setup, game::Adjustment adjustment,
                    const std::function<void(int)>& change) {
  const Wording& wording = wordings[index_of(adjustment)];
  const int position = game::position_of(setup, adjustment);
  const int highest = game::highest_position(adjustment);
  const bool tyres = adjustment == game::Adjustment::tyres;
  Item& item = page.add(
      word_for(adjustment), tyres ? word_for(setup.tyre) : std::to_string(position),
      [=](int direction) {
        change(tyres ? cycled(position, direction, 0, highest)
                     : std::clamp(position + direction, 0, highest));
      },
      tr(wording.meaning));
  if (tyres) return;
  item.level = static_cast<float>(position) / highest;
  item.level_word = setting_text(wording, position - highest / 2);
}

void add_setting(Page& page, const content::CarSpec& car, const content::CarSetup& setup,
                 content::Setting setting, Units units, const std::function<void(int)>& change) {
  constexpr int highest = content::Slider::highest;
  const int position = setup.settings[index_of(setting)].position;
  const Fixed value = std::get<content::SimulationSpec>(car.handling).value_of(car, setup, setting);
  Item& item = page.add(
      word_for(setting), setting_value_text(setting, value, units),
      [=](int direction) { change(std::clamp(position + direction, 0, highest)); },
      tr(setting_meanings[index_of(setting)]));
  item.level = static_cast<float>(position) / highest;
  item.stops = {static_cast<float>(content::Slider().position) / highest};
}

}  // namespace hairpin::ui
