#include "app/screens/recce_screen.h"

#include <utility>

#include "app/human_driver.h"
#include "content/car/classic/classic_spec.h"
#include "core/math/floats.h"
#include "game/modes/time_trial.h"
#include "ui/hud/recce_hud.h"
#include "ui/localisation.h"
#include "ui/pages/recce_pages.h"

namespace hairpin::app {
namespace {

/// Works as a road car's speed limiter does, through the pedals.
class LimitedDriver : public ai::Driver {
 public:
  /// Borrows the last two.
  LimitedDriver(std::unique_ptr<ai::Driver> driver, const game::RaceSession& race_session,
                const bool& is_on)
      : driver_(std::move(driver)), race_session_(race_session), is_on_(is_on) {}

  sim::Controls drive(const sim::State& state) override {
    sim::Controls controls = driver_->drive(state);
    const view::CarView& car = race_session_.race.view().cars.front();
    const bool is_classic = car.handling == content::Handling::classic;
    const float limit_m_per_s = game::Recce::speed_limit_km_per_h / 3.6F /
                                (is_classic ? to_float(content::classic_speedometer_scale) : 1);
    const float over_m_per_s = glm::dot(car.velocity, car.forward()) - limit_m_per_s;
    if (!is_on_) return controls;
    if (over_m_per_s > 0) controls.throttle = 0;
    if (over_m_per_s > 2) {
      controls.brake = std::max<std::uint8_t>(controls.brake, sim::Controls::full / 2);
      controls.brake_is_key = false;
    }
    return controls;
  }

 private:
  std::unique_ptr<ai::Driver> driver_;
  const game::RaceSession& race_session_;
  const bool& is_on_;
};

game::RaceConfig recce_race(const ui::MenuContext& menu, const content::Stage& stage) {
  game::Session& session = menu.session;
  const game::Party party{.crews{session.crew(0, false)}, .handling = session.handling()};
  game::RaceConfig config = game::TimeTrial(party, stage.id, 1).next_race();
  config.race.terminal_damage = false;
  content::CarSetup& setup = config.starters.front().setup;
  setup.automatic = true;
  setup.damped_steering = menu.settings.damped_steering;
  setup.aids = session.aids(config.starters.front().driver, menu.has_wheel[0]);
  return config;
}

}  // namespace

RecceScreen::RecceScreen(const ScreenContext& context,
                         const std::shared_ptr<const content::Stage>& stage, const bool& autopilot)
    : context_(context),
      autopilot_(autopilot),
      recce_(std::make_shared<game::Recce>(stage, context.session.notes)),
      race_session_(
          context.session.content_index.provider, stage, recce_race(context.menu, *stage),
          [this](const content::Stage& on, const sim::RaceSetup& race, int car) {
            return std::make_unique<LimitedDriver>(
                make_human_driver(context_.menu.input, 0, computer_drives_, on, race, car),
                race_session_, is_limited_);
          }),
      camera_(context.session.profile().camera) {
  const game::Profile profile = context.session.profile();
  context.presenter.show(race_session_.race, stage, race_session_.cars);
  context.presenter.camera(0).chase_m =
      glm::vec2(profile.chase_distance_cm, profile.chase_height_cm) / 100.0F;
  approach(0);
}

void RecceScreen::approach(int place_m) {
  // Both leave about eight seconds in which to hear the call.
  const int run_up_m = recce_->limits_speed ? 140 : 260;
  constexpr int slowing_m = 100, longest_cs = 30 * 60 * content::cs_per_s;
  const auto until_m = static_cast<float>(place_m - run_up_m);
  game::Race& race = race_session_.race;
  race.start();
  computer_drives_ = true;
  const auto car = [&]() -> const view::CarView& { return race.view().cars.front(); };
  while (race.view().time_cs < 0 || (until_m > 0 && car().at_m < until_m && car().is_running() &&
                                     race.view().time_cs < longest_cs)) {
    is_limited_ = recce_->limits_speed && car().at_m > until_m - slowing_m;
    race.step();
  }
  computer_drives_ = false;
  recce_->is_at_finish = false;
  context_.menu.input.discard_presses();
  context_.presenter.cut();
  read_notes();
}

void RecceScreen::read_notes() {
  notes_revision_ = recce_->revision();
  race_session_.race.use_notes(recce_->book());
  context_.audio_system.begin(race_session_.race, race_session_.cars, true);
}

void RecceScreen::handle_input(const Frame& frame) {
  input::PlayerInput& input = context_.menu.input;
  if (frame.in_menus) {
    input.discard_presses();
    return;
  }
  if (input.pressed(0, input::Action::camera)) camera_ = view::next_driving_camera(camera_);
  const view::CarView& car = race_session_.race.view().cars.front();
  recce_->is_at_finish = !car.is_running();
  if (input.pressed(0, input::Action::pause) || frame.devices.pressed(input::Key::escape) ||
      frame.devices.pointer.clicked || frame.devices.pointer.right_clicked ||
      frame.devices.focus_lost || input.lost_device() || recce_->is_at_finish) {
    recce_->car_at_m = race_session_.stage->route.wrapped(to_fixed(car.at_m)).round();
    recce_->select_at_car();
    ui::open_recce_notes(context_.menu, recce_);
  } else if (input.pressed(0, input::Action::restart)) {
    recce_->approach_m = 0;
  }
}

void RecceScreen::run(const Frame& frame) {
  game::Race& race = race_session_.race;
  if (const std::optional<int> place_m = std::exchange(recce_->approach_m, std::nullopt))
    approach(*place_m);
  handle_input(frame);
  race.paused = context_.menu.menus.is_open();
  if (!race.paused && notes_revision_ != recce_->revision()) read_notes();
  computer_drives_ = autopilot_;
  is_limited_ = recce_->limits_speed;
  const bool looks_back =
      context_.menu.input.level(0, input::Action::look_back) > 0 && !race.paused;
  cut_to(context_.presenter.camera(0), looks_back ? view::CameraKind::back : camera_);
  race.advance(frame.elapsed, [&] {
    context_.presenter.follow();
    context_.audio_system.follow(context_.presenter.camera(0));
    force_feedback_.follow(race.setup().handling(), race.state().cars[0], 0, race.view().events);
    return true;
  });
  context_.audio_system.set_scene(race.paused ? 0 : 1, false);
}

std::vector<input::Feedback> RecceScreen::feedback() const {
  if (race_session_.race.paused) return {};
  return {feedback_for(context_.menu, force_feedback_, 0, false)};
}

void RecceScreen::draw_overlay(ui::Painter& painter, int /*view*/) {
  game::Race& race = race_session_.race;
  const ui::ControlNames names = control_names(context_.menu);
  const bool on_touch = context_.menu.input.device_in_use(0) == input::DeviceKind::touch;
  ui::draw_recce_hud(
      painter,
      {.source = race,
       .settings = context_.menu.settings,
       .car = race.view_now().cars.front(),
       .called = context_.audio_system.called(),
       .gauges = context_.presenter.camera(0).kind() != view::CameraKind::cockpit,
       .keys = on_touch
                   ? ui::KeyHints()
                   : ui::KeyHints{{names.of(input::Action::pause), ui::tr("change the call")},
                                  {names.of(input::Action::recover), ui::tr("back to the road")},
                                  {names.of(input::Action::restart), ui::tr("restart")}}});
}

void RecceScreen::describe(Json& dump) const {
  describe_race(race_session_.race, dump);
  dump["page"] = "recce-driving";
  if (const auto called = context_.audio_system.called(); !called.empty())
    dump["call"] = content::text_of(called.back());
}

}  // namespace hairpin::app
