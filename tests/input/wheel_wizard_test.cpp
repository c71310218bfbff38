#include "input/wheel_wizard.h"

#include "input/player_input.h"
#include "support/mock_wheel.h"
#include "support/testing.h"

namespace hairpin::input {
namespace {

class Wizard : public testing::Test {
 protected:
  Wizard() {
    rig.frame = [this] {
      wizard.watch(rig.devices, MockWheel::frame_s);
      input.read(rig.devices, bindings, true);
    };
  }

  /// `right` is the direction in which the axis moves in a right turn.
  void set_up_steering(float range_deg, float right = 1) {
    rig.move(MockWheel::wheel, 0, -0.5F * right);
    rig.move(MockWheel::wheel, 0, 180 / range_deg * right);
    rig.move(MockWheel::wheel, 0, 0.3F * right);
    rig.move(MockWheel::wheel, 0, 180 / range_deg * right);
    rig.tap(MockWheel::wheel, 0);
    rig.move(MockWheel::wheel, 0, 0);
  }
  void skip_to(Action action) {
    while (wizard.step() != WheelWizard::Step::control || wizard.action() != action) wizard.skip();
  }
  void finish() {
    while (wizard.step() != WheelWizard::Step::done) wizard.skip();
    wizard.apply(bindings, 0);
    rig.frame();
    input.discard_presses();
  }
  sim::Controls controls() { return input.take_controls(0, 1, content::Handling::simulation); }

  MockWheel rig;
  WheelWizard wizard;
  PlayerBindings bindings{Bindings::defaults(0), Bindings::defaults(1)};
  PlayerInput input;
};

TEST_F(Wizard, SetsUpThreeDevicesWithInvertedAxes) {
  set_up_steering(900, -1);
  for (const std::size_t pedal : {0, 1, 2}) rig.press_pedal(pedal);
  rig.press_pedal(3, 1);
  for (const std::size_t paddle : {1, 0}) rig.tap(MockWheel::wheel, paddle);
  for (std::size_t gate = 0; gate < 7; ++gate) rig.tap(MockWheel::shifter, gate);
  ASSERT_EQ(wizard.step(), WheelWizard::Step::done);
  finish();

  rig.move(MockWheel::wheel, 0, -0.3F);
  rig.move(MockWheel::pedals, 0, -1);
  rig.move(MockWheel::pedals, 2, -1);
  rig.move(MockWheel::pedals, 3, -0.4F);
  rig.hold(MockWheel::shifter, 6, true);
  const sim::Controls now = controls();
  EXPECT_NEAR(now.steer, sim::Controls::full_lock / 2.0, 1.1) << "135 degrees of 270";
  EXPECT_EQ(now.throttle, sim::Controls::full);
  EXPECT_EQ(now.brake, 0);
  EXPECT_EQ(now.clutch, sim::Controls::full);
  EXPECT_NEAR(now.handbrake, sim::Controls::full * 0.25 / 0.95, 1);
  EXPECT_EQ(now.gate, -1);
  EXPECT_EQ(now.shift, 0);
}

TEST_F(Wizard, AQuarterTurnByEyeGivesTheWheelsRange) {
  for (const auto& [seen_deg, range_deg] :
       {std::pair{860.0F, 900}, {950.0F, 900}, {1040.0F, 1080}, {280.0F, 270}, {450.0F, 450}}) {
    wizard = {};
    set_up_steering(seen_deg);
    EXPECT_EQ(wizard.found().wheel()->range_deg, range_deg);
  }
}

TEST_F(Wizard, CentringTheWheelFirstIsNotALeftTurn) {
  rig.devices.controllers[MockWheel::wheel].axes[0] = -0.6F;
  rig.move(MockWheel::wheel, 0, 0.02F);
  ASSERT_EQ(wizard.step(), WheelWizard::Step::turn_left);
  set_up_steering(900);
  EXPECT_EQ(wizard.found().wheel()->full, 1);
}

TEST_F(Wizard, TwoPedalsOnOneAxisWorkApart) {
  rig.devices.controllers[MockWheel::pedals].axes[0] = 0.0F;
  skip_to(Action::throttle);
  rig.press_pedal(0, -1);
  rig.press_pedal(0, 1);
  finish();
  for (const int position : {-1, 0, 1}) {
    rig.move(MockWheel::pedals, 0, static_cast<float>(position));
    const sim::Controls now = controls();
    EXPECT_EQ(now.throttle, position < 0 ? sim::Controls::full : 0);
    EXPECT_EQ(now.brake, position > 0 ? sim::Controls::full : 0);
  }
}

TEST_F(Wizard, APedalIsNotTakenTwiceUnlessThePlayerGoesBack) {
  skip_to(Action::throttle);
  rig.press_pedal(1);
  rig.press_pedal(1);
  EXPECT_EQ(wizard.action(), Action::brake);
  EXPECT_EQ(wizard.clash(), Action::throttle);
  wizard.go_back();
  rig.press_pedal(0);
  rig.press_pedal(1);
  EXPECT_EQ(wizard.found().of(Action::throttle).at(0).index, 0);
  EXPECT_EQ(wizard.found().of(Action::brake).at(0).index, 1);
}

TEST_F(Wizard, SkippingEveryStepChangesNothing) {
  const PlayerBindings before = bindings;
  rig.tap(MockWheel::wheel, 8);
  finish();
  EXPECT_EQ(bindings, before);
}

TEST_F(Wizard, TheCarsLockIsMappedOntoTheWheelsRange) {
  set_up_steering(900);
  finish();
  rig.move(MockWheel::wheel, 0, -280 / 450.0F);
  EXPECT_EQ(controls().steer, -sim::Controls::full_lock);
  EXPECT_NEAR(input.past_lock_deg(0), -10, 0.01);
  EXPECT_EQ(input.wheel_lock_to_lock_deg(0), 540);

  input.lock_to_lock_deg = 1080;
  rig.move(MockWheel::wheel, 0, 1);
  EXPECT_EQ(controls().steer, sim::Controls::full_lock) << "a short wheel still reaches the lock";
  EXPECT_EQ(input.past_lock_deg(0), 0);
  EXPECT_EQ(input.wheel_lock_to_lock_deg(0), 900);
}

TEST_F(Wizard, AShifterHoldsNeutralUntilAPaddleTakesOver) {
  skip_to(Action::shift_up);
  for (const std::size_t paddle : {1, 0}) rig.tap(MockWheel::wheel, paddle);
  rig.tap(MockWheel::shifter, 0);
  finish();
  EXPECT_EQ(controls().gate, sim::Controls::no_gate);
  rig.hold(MockWheel::shifter, 0, true);
  EXPECT_EQ(controls().gate, 1);
  rig.hold(MockWheel::shifter, 0, false);
  EXPECT_EQ(controls().gate, 0);
  EXPECT_EQ(controls().gate, 0);
  rig.tap(MockWheel::wheel, 1);
  const sim::Controls now = controls();
  EXPECT_EQ(now.gate, sim::Controls::no_gate);
  EXPECT_EQ(now.shift, 1);
}

}  // namespace
}  // namespace hairpin::input
