#include "input/force_tester.h"

#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

struct ForceTestState {
  input::InputSource wheel;
  input::ForceTester test;
  input::ForceTester::Result result = input::ForceTester::Result::none;
  bool has_force = true;
};

Card force_test_card(const ForceTestState& state) {
  using enum input::ForceTester::Result;
  if (!state.has_force)
    return {.heading = tr("No force feedback"),
            .text = tr("The wheel is unplugged, or its driver offers no force.")};
  if (state.test.is_running()) return {.heading = tr("Testing"), .text = tr("Escape stops it.")};
  switch (state.result) {
    case correct:
      return {.heading = tr("The direction is right"),
              .text = tr("Now raise the force a little at a time, and feel each change.")};
    case reversed:
      return {.heading = tr("The direction is corrected"),
              .text = tr("The wheel turned the wrong way, so its force has been reversed.")};
    case no_movement:
      return {.heading = tr("The wheel did not move"),
              .text = tr("Let go of it, check its power, or raise the force. Then try again.")};
    case unclear:
      return {.heading = tr("The result is unclear"),
              .text = tr("Centre the wheel, let go of it, and try again.")};
    case none: break;
  }
  return {.heading = tr("Check the direction first"),
          .text = tr("Centre the wheel and let go of it. It will turn a little each way.")};
}

void run_force_test(MenuContext& context, ForceTestState& state, const input::DeviceState& devices,
                    float elapsed_s) {
  const input::Controller* device = devices.find(state.wheel.device);
  state.has_force = device != nullptr && device->has_force;
  if (!state.has_force || devices.focus_lost) state.test.stop();
  std::optional<float> position = state.wheel.position_in(devices);
  if (position) position = state.wheel.travel_at(*position);
  const input::ForceTester::Result result = state.test.advance(position, elapsed_s);
  if (result != input::ForceTester::Result::none) state.result = result;
  if (result == input::ForceTester::Result::reversed)
    context.change_settings([reversed = !context.settings.reversed_force](Settings& settings) {
      settings.reversed_force = reversed;
    });
  if (state.test.is_running())
    context.test_feedback =
        state.test.feedback(state.wheel.device, context.settings.feedback_options());
}

}  // namespace

void open_force_test(MenuContext& context, std::size_t player) {
  const auto state = std::make_shared<ForceTestState>();
  state->wheel = *context.settings.bindings[player].wheel();
  context.menus.open([&context, state](std::size_t) {
    Page page{"force-test", tr("Force test"), std::string(input::device_name(state->wheel.device))};
    page.add(
        tr("Check the direction"), [state] { state->test.check_direction(); },
        tr("Let go of the wheel first. A reversed force is corrected."));
    page.add(
        tr("Feel the strength"), [state] { state->test.shake(); },
        tr("Hold the wheel first. It shakes as hard as it pulls in a fast corner."));
    add_options(context, page, "controls", {"force_feedback", "reversed_force"});
    page.card = force_test_card(*state);
    page.on_input = [&context, state](const input::DeviceState& devices,
                                      std::chrono::nanoseconds elapsed) {
      run_force_test(context, *state, devices, std::chrono::duration<float>(elapsed).count());
      return false;
    };
    return page;
  });
}

}  // namespace hairpin::ui
