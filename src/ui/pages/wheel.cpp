#include <algorithm>
#include <cmath>

#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

struct WheelPageState {
  std::size_t player = 0;
  std::shared_ptr<input::DeviceState> devices = std::make_shared<input::DeviceState>();
};

std::string wheel_angle_text(const input::InputSource& wheel, const input::DeviceState& devices) {
  const float travel = wheel.travel_at(wheel.position_in(devices).value_or(wheel.rest));
  std::string amount = wheel.range_deg > 0
                           ? fmt::format("{:.0f}°", std::abs(travel) * wheel.range_deg / 2)
                           : fmt::format("{:.0f}%", std::abs(travel) * 100);
  if (amount.starts_with('0')) return amount;
  return travel < 0 ? tr("{} left", amount) : tr("{} right", amount);
}

/// Shows what each control reads now, so that the player can check the set-up.
Card wheel_readings_card(const MenuContext& context, const WheelPageState& state) {
  const input::Bindings& bindings = context.settings.bindings[state.player];
  const input::InputSource* wheel = bindings.wheel();
  if (wheel == nullptr)
    return {.heading = tr("No wheel is set up"),
            .text = tr("Plug in your wheel, pedals and shifter, and choose Set up.")};
  const auto level = [&](input::Action action) {
    float highest = 0;
    for (const input::InputSource& source : bindings.of(action)) {
      if (source.kind != input::InputSource::Kind::key)
        highest = std::max(highest, context.input.level(state.player, source, *state.devices));
    }
    return highest;
  };
  Card card{std::string(input::device_name(wheel->device)),
            {{tr("Steering"), state.devices->find(wheel->device) == nullptr
                                  ? tr("Not plugged in")
                                  : wheel_angle_text(*wheel, *state.devices)}}};
  std::string shifter = "–";
  for (const input::Action action : all_of<input::Action>()) {
    if (action >= input::Action::throttle && action <= input::Action::handbrake)
      card.facts.emplace_back(word_for(action), fmt::format("{:.0f}%", level(action) * 100));
    const bool shifts = action == input::Action::shift_up || action == input::Action::shift_down ||
                        action >= input::Action::reverse;
    if (shifts && level(action) > 0.5F) shifter = word_for(action);
  }
  card.facts.emplace_back(tr("Shifter"), shifter);
  return card;
}

void add_wheel_range(MenuContext& context, Page& page, std::size_t player, int range_deg) {
  page.add(
      tr("Wheel's range"), fmt::format("{}°", range_deg),
      [&context, player, range_deg](int direction) {
        context.change_settings([&](Settings& settings) {
          settings.bindings[player].set_wheel_range(std::clamp(range_deg + 10 * direction,
                                                               input::InputSource::min_range_deg,
                                                               input::InputSource::max_range_deg));
        });
      },
      tr("How far your wheel turns from end to end, as set in its own software."));
}

/// Lets the player overrule a gamepad mapping, which hides a wheel's pedals and its force.
void add_device_kinds(MenuContext& context, Page& page, const input::DeviceState& devices) {
  for (const input::Controller& device : devices.controllers) {
    const bool is_overruled = std::ranges::count(context.settings.wheels, device.id) > 0;
    if (!device.is_pad && !is_overruled) continue;
    page.add(
        device.name, is_overruled ? tr("Wheel") : tr("Gamepad"),
        [&context, id = device.id](int) {
          context.change_settings([&](Settings& settings) {
            if (std::erase(settings.wheels, id) == 0) settings.wheels.push_back(id);
          });
        },
        tr("Change this if your wheel is taken for a gamepad."));
  }
}

}  // namespace

void open_wheel(MenuContext& context) {
  context.menus.open([&context, state = std::make_shared<WheelPageState>()](std::size_t) {
    const std::size_t player = state->player;
    Page page{"wheel", tr("Wheel"), tr("Player {}", player + 1)};
    track_devices(page, state->devices);
    page.add(
        tr("Set up"), [&context, player] { open_wheel_wizard(context, player); },
        tr("Finds your wheel, pedals and shifter, one at a time."));
    page.add(tr("Player"), std::to_string(player + 1), [state](int direction) {
      state->player =
          cycled(static_cast<int>(state->player), direction, 0, input::max_local_players - 1);
    });
    add_options(context, page, "wheel");
    const input::InputSource* wheel = context.settings.bindings[player].wheel();
    if (wheel != nullptr && wheel->range_deg > 0)
      add_wheel_range(context, page, player, wheel->range_deg);
    if (wheel != nullptr && !context.in_browser())
      page.add(
          tr("Force test"), [&context, player] { open_force_test(context, player); },
          tr("Checks the force's direction, and lets you feel its strength."));
    if (context.owns_window) add_device_kinds(context, page, *state->devices);
    page.card = wheel_readings_card(context, *state);
    return page;
  });
}

}  // namespace hairpin::ui
