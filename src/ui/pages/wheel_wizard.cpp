#include "input/wheel_wizard.h"

#include <algorithm>

#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

using WizardStep = input::WheelWizard::Step;

/// The words of one step.
struct WizardPrompt {
  std::string subject, instruction, skip;
};

WizardPrompt control_prompt(input::Action action) {
  using enum input::Action;
  const std::string name = word_for(action);
  const std::string none = tr("Skip it if you have none.");
  switch (action) {
    case throttle: return {name, tr("Press the throttle fully, then let it go."), none};
    case brake:
      return {name, tr("Press the brake as hard as you will when driving, then let it go."), none};
    case clutch: return {name, tr("Press the clutch fully, then let it go."), none};
    case handbrake:
      return {name, tr("Pull the handbrake fully and let it go, or press a button for it."), none};
    case shift_up:
      return {name, tr("Pull the paddle or the lever that shifts up."),
              tr("Skip it if you have only an H-pattern shifter.")};
    case shift_down: return {name, tr("Pull the paddle or the lever that shifts down."), none};
    case gear_1:
      return {name, tr("Put the H-pattern shifter in first gear."),
              tr("Skip it if you have no H-pattern shifter. That ends the set-up.")};
    case reverse: return {name, tr("Put the shifter in reverse."), none};
    default:
      return {name, tr("Put the shifter in gear {}.", index_of(action) - index_of(reverse)), none};
  }
}

WizardPrompt wizard_prompt(const input::WheelWizard& wizard) {
  switch (wizard.step()) {
    case WizardStep::turn_left:
      return {tr("Turn left"), tr("Turn the wheel to the left, until the next step appears."),
              tr("Leaves the steering as it is, and goes on to the pedals.")};
    case WizardStep::turn_right:
      return {tr("Turn right"), tr("Now turn the wheel to the right, past its centre."), ""};
    case WizardStep::quarter_turn:
      return {tr("A quarter turn"),
              tr("Centre the wheel, then turn it right until its top points to 3 o'clock. Hold it "
                 "there, and press any of its buttons, or Enter."),
              tr("Assumes a range of {}°.", input::WheelWizard::usual_range_deg)};
    default: return control_prompt(wizard.action());
  }
}

Card wizard_card(const input::WheelWizard& wizard, const WizardPrompt& prompt) {
  Card card{.heading = prompt.subject, .text = prompt.instruction};
  if (const std::optional<input::Action> clash = wizard.clash())
    card.text = tr("That one is already in use: {}.", word_for(*clash)) + ' ' + card.text;
  return card;
}

/// Saves what the wizard found, and leaves its page.
void finish_wizard(MenuContext& context, const input::WheelWizard& wizard, std::size_t player,
                   const input::DeviceState& devices) {
  const input::InputSource* wheel = wizard.found().wheel();
  const input::InputSource* old_wheel = context.settings.bindings[player].wheel();
  const bool is_new =
      wheel != nullptr &&
      (old_wheel == nullptr || old_wheel->device != wheel->device || old_wheel->range_deg == 0);
  context.change_settings([&](Settings& settings) {
    wizard.apply(settings.bindings, player);
    // A new wheel may be ten times as strong as the last one.
    if (is_new) settings.force_percent = std::min(settings.force_percent, Settings().force_percent);
  });
  context.menus.close_page();
  const input::Controller* device = wheel == nullptr ? nullptr : devices.find(wheel->device);
  if (device != nullptr && device->has_force) open_force_test(context, player);
}

struct WizardPageState {
  input::WheelWizard wizard;
  input::DeviceState devices;
};

Page wizard_page(MenuContext& context, std::size_t player,
                 const std::shared_ptr<WizardPageState>& state) {
  const input::WheelWizard& wizard = state->wizard;
  const auto finish_if_done = [&context, player, state] {
    if (state->wizard.step() != WizardStep::done) return false;
    finish_wizard(context, state->wizard, player, state->devices);
    return true;
  };
  const auto then = [&context, state, finish_if_done](void (input::WheelWizard::*change)()) {
    return [&context, state, finish_if_done, change] {
      (state->wizard.*change)();
      if (!finish_if_done()) context.menus.set_focus(0);
    };
  };
  const WizardPrompt prompt = wizard_prompt(wizard);
  Page page{"wheel-wizard", tr("Set up a wheel"), tr("Player {}", player + 1)};
  page.card = wizard_card(wizard, prompt);
  if (wizard.step() == WizardStep::quarter_turn) {
    const std::optional<int> range_deg = wizard.measured_range_deg();
    page.add(tr("It is at 3 o'clock"), then(&input::WheelWizard::measure),
             tr("Hold the wheel a quarter turn to the right, and press Enter."))
        .value = range_deg ? tr("Range {}°", *range_deg) : "–";
  } else {
    page.items.push_back(
        {.label = prompt.subject, .help = prompt.instruction, .level = wizard.travel()});
  }
  page.add(tr("Skip"), then(&input::WheelWizard::skip), prompt.skip);
  if (wizard.can_go_back()) page.add(tr("Previous step"), then(&input::WheelWizard::go_back));
  if (std::ranges::all_of(state->devices.controllers, &input::Controller::is_pad))
    page.card.facts.emplace_back(tr("Wheel"), tr("Not plugged in"));
  page.on_input = [&context, state, finish_if_done](const input::DeviceState& devices,
                                                    std::chrono::nanoseconds elapsed) {
    state->devices = devices;
    const WizardStep before = state->wizard.step();
    const bool used = state->wizard.watch(devices, std::chrono::duration<float>(elapsed).count());
    if (finish_if_done()) return true;
    if (state->wizard.step() == before) return used;
    context.menus.set_focus(0);
    return true;
  };
  return page;
}

}  // namespace

void open_wheel_wizard(MenuContext& context, std::size_t player) {
  context.menus.open([&context, player, state = std::make_shared<WizardPageState>()](std::size_t) {
    return wizard_page(context, player, state);
  });
}

}  // namespace hairpin::ui
