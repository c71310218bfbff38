#include <SDL.h>

#include "input/binding_capture.h"
#include "input/force_feedback.h"
#include "input/key_names.h"
#include "input/menu_input.h"
#include "input/player_input.h"
#include "platform/sdl/devices.h"
#include "support/test_rig.h"
#include "support/testing.h"
#include "ui/settings.h"

namespace hairpin::input {
namespace {

/// Wraps an SDL virtual joystick, which stays plugged in until this object is destroyed.
class VirtualJoystick {
 public:
  VirtualJoystick(const char* name, SDL_JoystickType type, int axes, int buttons) {
    SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                        .type = static_cast<Uint16>(type),
                                        .naxes = static_cast<Uint16>(axes),
                                        .nbuttons = static_cast<Uint16>(buttons),
                                        .name = name,
                                        .userdata = this};
    description.Rumble = [](void* self, Uint16 heavy, Uint16 /*light*/) {
      static_cast<VirtualJoystick*>(self)->rumble = heavy;
      return 0;
    };
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
  }
  VirtualJoystick(const VirtualJoystick&) = delete;
  ~VirtualJoystick() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_))
        SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick_);
  }

  void move(int axis, float position) {
    SDL_JoystickSetVirtualAxis(joystick_, axis,
                               static_cast<Sint16>(std::lround(position * SDL_JOYSTICK_AXIS_MAX)));
  }
  void set(int button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0); }

  int rumble = 0;

 private:
  SDL_Joystick* joystick_;
};

std::unique_ptr<VirtualJoystick> gamepad() {
  auto pad = std::make_unique<VirtualJoystick>("Pad", SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  for (const PadAxis trigger : {PadAxis::left_trigger, PadAxis::right_trigger})
    pad->move(static_cast<int>(trigger), -1);
  return pad;
}

class Controllers : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Init(SDL_INIT_GAMECONTROLLER);
  }

  const DeviceState& poll() {
    platform::Devices::pump_events();
    const DeviceState& state = devices->poll();
    input.read(state, bindings, alone);
    return state;
  }
  sim::Controls controls(std::size_t player = 0, int gear = 1) {
    poll();
    return input.take_controls(player, gear);
  }
  /// Binds an action as a player does on the bindings page.
  void bind_by(Action action, const std::vector<std::function<void()>>& moves) {
    BindingCapture capture(action);
    std::optional<InputSource> source = capture.watch(poll());
    for (const auto& move : moves) {
      ASSERT_FALSE(source);
      move();
      source = capture.watch(poll());
    }
    ASSERT_TRUE(source);
    rebind(bindings, 0, action, source.value_or(InputSource()));
  }
  void bind_axis(Action action, VirtualJoystick& joystick, int axis, float rest, float full) {
    bind_by(action, {[&] { joystick.move(axis, std::lerp(rest, full, 0.5F)); },
                     [&] { joystick.move(axis, full); }, [&] { joystick.move(axis, rest); }});
  }
  void bind_button(Action action, VirtualJoystick& joystick, int button) {
    bind_by(action, {[&] { joystick.set(button, true); }});
    joystick.set(button, false);
  }

  std::unique_ptr<platform::Devices> devices = std::make_unique<platform::Devices>();
  PlayerBindings bindings = ui::Settings().bindings;
  PlayerInput input;
  bool alone = true;
};

}  // namespace

TEST_F(Controllers, AWheelWith8AxesAnd128ButtonsBindsItsLastOnes) {
  VirtualJoystick wheel("Wheel", SDL_JOYSTICK_TYPE_WHEEL, 8, 128);
  bind_axis(Action::throttle, wheel, 7, 0, 1);
  bind_button(Action::handbrake, wheel, 127);
  wheel.move(7, 1);
  wheel.set(127, true);
  const sim::Controls now = controls();
  EXPECT_EQ(now.throttle, sim::Controls::full);
  EXPECT_EQ(now.handbrake, sim::Controls::full);
}

TEST_F(Controllers, APedalCalibratesWhereverItRestsAndIsUpBeforeAnyEventAndAfterTheFocusReturns) {
  for (const auto& [rest, full] : {std::pair{-1.0F, 1.0F}, {0.0F, 1.0F}, {1.0F, -1.0F}}) {
    VirtualJoystick pedals("Pedals", SDL_JOYSTICK_TYPE_UNKNOWN, 3, 0);
    pedals.move(1, rest);
    bind_axis(Action::throttle, pedals, 1, rest, full);
    EXPECT_EQ(controls().throttle, 0) << rest;
    pedals.move(1, std::lerp(rest, full, 0.525F));
    EXPECT_NEAR(controls().throttle, 31.5, 0.6) << rest;

    SDL_Event focus{.window{.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}};
    SDL_PushEvent(&focus);
    EXPECT_EQ(controls().throttle, 0) << rest;
    devices = std::make_unique<platform::Devices>();
    EXPECT_EQ(controls().throttle, 0) << rest;
  }
}

TEST_F(Controllers, WheelPedalsAndShifterDriveOneCarInAnyPlugOrderAndMoveNoMenu) {
  std::array<std::unique_ptr<VirtualJoystick>, 3> rig;
  std::array order{0, 1, 2};
  const auto plug_in = [&] {
    rig = {};
    poll();
    for (const int part : order)
      rig[part] = std::make_unique<VirtualJoystick>(
          std::array{"Wheel", "Pedals", "Shifter"}[part],
          part == 0 ? SDL_JOYSTICK_TYPE_WHEEL : SDL_JOYSTICK_TYPE_UNKNOWN, 3, 8);
    poll();
  };
  plug_in();
  bind_axis(Action::right, *rig[0], 0, 0, 0.5F);
  bind_axis(Action::brake, *rig[1], 1, 0, -1);
  bind_button(Action::gear_3, *rig[2], 0);
  while (std::ranges::next_permutation(order).found) {
    plug_in();
    rig[0]->move(0, 0.25F);
    rig[1]->move(1, -1);
    rig[2]->set(0, true);
    const MenuRequest request = MenuInput().read(poll(), {});
    EXPECT_TRUE(request.down == 0 && request.right == 0 && !request.confirm);
    const sim::Controls now = controls(0, 1);
    EXPECT_NEAR(now.steer, sim::Controls::full_lock / 2.0, 1.1);
    EXPECT_EQ(now.brake, sim::Controls::full);
    EXPECT_EQ(now.shift, 2);
    rig[2]->set(0, false);
    EXPECT_EQ(controls(0, 3).shift, -3) << "out of the gate is neutral";
  }
}

TEST_F(Controllers, APadsDriftDoesNothingButAWheelsSmallestStepSteers) {
  const auto pad = gamepad();
  poll();
  pad->move(0, 0.05F);
  EXPECT_EQ(controls(), keys_up);
  pad->move(0, -1);
  EXPECT_EQ(controls().steer, -sim::Controls::full_lock);
  pad->move(0, 0);

  VirtualJoystick wheel("Wheel", SDL_JOYSTICK_TYPE_WHEEL, 1, 0);
  bind_axis(Action::right, wheel, 0, 0, 1);
  wheel.move(0, 1.0F / SDL_JOYSTICK_AXIS_MAX);
  const sim::Controls now = controls();
  EXPECT_EQ(now.steer, 1);
  EXPECT_FALSE(now.steer_is_key);
}

TEST_F(Controllers, ARepluggedPadIsTheSamePlayers) {
  alone = false;
  auto first = gamepad();
  poll();
  const auto second = gamepad();
  poll();
  first->move(0, 1);
  second->move(0, -1);
  EXPECT_EQ(controls(0).steer, sim::Controls::full_lock);

  first.reset();
  poll();
  EXPECT_TRUE(input.lost_device());
  EXPECT_EQ(controls(0).steer, 0);
  EXPECT_EQ(controls(1).steer, -sim::Controls::full_lock) << "the other pad does not change hands";
  first = gamepad();
  poll();
  first->move(0, 1);
  EXPECT_EQ(controls(0).steer, sim::Controls::full_lock);
}

TEST_F(Controllers, RumbleStopsWhenNoneIsAskedForAndAtExit) {
  const auto pad = gamepad();
  const std::array shaking{Feedback{.device = poll().controllers.at(0).id, .heavy_rumble = 1}};
  devices->apply_feedback(shaking);
  EXPECT_EQ(pad->rumble, 65535);
  devices->apply_feedback({});
  EXPECT_EQ(pad->rumble, 0);
  devices->apply_feedback(shaking);
  devices.reset();
  EXPECT_EQ(pad->rumble, 0);
}

TEST_F(Controllers, AKeyIsItsPlaceAndItsLabelFollowsTheLayout) {
  // A French keyboard has Z where a QWERTY keyboard has W.
  SDL_Event press{.key{.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym{SDL_SCANCODE_W, SDLK_z}}};
  SDL_PushEvent(&press);
  EXPECT_EQ(controls().throttle, sim::Controls::full);
  const InputSource& key = bindings[1].of(Action::throttle).front();
  EXPECT_EQ(label_of(key, [](std::size_t place) { return place == SDL_SCANCODE_W ? "Z" : ""; }),
            "Z");
  EXPECT_EQ(key_name(key.index), "w");
}

TEST(Keyboard, ATapBetweenTwoStepsCountsOnce) {
  PlayerInput input;
  DeviceState tap;
  tap.keys_pressed.set(SDL_SCANCODE_RIGHTBRACKET).set(SDL_SCANCODE_LEFT);
  input.read(tap, ui::Settings().bindings, true);
  input.read({}, ui::Settings().bindings, true);
  const sim::Controls controls = input.take_controls(0, 1);
  EXPECT_EQ(controls.shift, 1);
  EXPECT_EQ(controls.steer, -sim::Controls::full_lock);
  EXPECT_EQ(input.take_controls(0, 1), keys_up);
}

TEST(Keyboard, EveryKeyHasANameThatIsReadBack) {
  for (std::size_t key = 0; key < key_count; ++key) EXPECT_EQ(key_named(key_name(key)), key);
  EXPECT_EQ(key_named("Keypad_0"), SDL_SCANCODE_KP_0);
  EXPECT_EQ(key_named("right-ctrl"), SDL_SCANCODE_RCTRL);
}

TEST(ForceFeedback, TheWheelIsPulledIntoASlideAndGoesLightInTheAir) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  const auto force_at = [&](Fixed sideways_m_per_s, Fixed height_m = 0_fx) {
    TestRig rig(stage);
    rig.launch({}, {}, {sideways_m_per_s, -25_fx});
    rig.car().body.position.y += height_m;
    rig.hold(keys_up);
    ForceFeedback feedback;
    feedback.follow(content::Handling::classic, rig.car(), 0, {});
    return feedback.feedback("wheel", {}).force;
  };
  EXPECT_GT(force_at(8_fx), 0.3);
  EXPECT_LT(force_at(-8_fx), -0.3);
  EXPECT_LT(std::abs(force_at(0_fx)), 0.1);
  EXPECT_EQ(force_at(8_fx, 5_fx), 0);
}

}  // namespace hairpin::input
