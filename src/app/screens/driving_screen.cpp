#include "app/screens/driving_screen.h"

#include <cmath>
#include <iterator>

#include "app/human_driver.h"
#include "core/math/floats.h"
#include "ui/hud/split_screen.h"
#include "ui/hud/targets_display.h"
#include "ui/pages/pages.h"
#include "ui/pages/trial_pages.h"
#include "ui/share_provider.h"
#include "ui/trial/target_names.h"

namespace hairpin::app {
namespace {

game::RaceConfig race_to_drive(const ui::MenuContext& menu,
                               const DrivingScreen::DriverOverride& driver_override) {
  game::RaceConfig config = menu.session.game_mode().next_race();
  for (int seat = 0; seat < config.human_count(); ++seat) {
    game::Starter& starter = config.starters[seat];
    starter.setup.damped_steering = menu.settings.damped_steering;
    // A driver from the command line keeps the aids that were asked for there.
    if (driver_override.driver) continue;
    starter.setup.aids =
        driver_override.autopilot
            ? content::computer_aids
            : menu.session.aids(starter.driver, menu.drives_with_wheel(seat, config.human_count()));
  }
  config.sets_records = config.sets_records && !driver_override.driver;
  // A ghost from other rules may bring its own road, on which no record can be set.
  if (const auto ghost = menu.session.ghost();
      ghost && ghost->rules != game::rules_of(ghost->setup.handling()))
    config.sets_records = false;
  return config;
}

/// Returns true if the car hardly moves, and is not merely waiting on the road.
bool seems_stuck(const view::CarView& car, const content::Route& route) {
  if (!car.is_running() || glm::length(car.velocity) >= 1) return false;
  const content::RouteSample road = route.sample(to_fixed(car.at_m));
  const bool on_road =
      glm::distance(car.position, to_float(road.position)) < to_float(road.width_m) / 2;
  return !on_road || car.up().y < 0.7F || car.throttle > 0;
}

}  // namespace

DrivingScreen::DrivingScreen(const ScreenContext& context,
                             const std::shared_ptr<const content::Stage>& stage,
                             const DriverOverride& driver_override, const Options& options)
    : context_(context),
      session_(context.session),
      menu_(context.menu),
      race_session_(session_.content_index.provider, stage, race_to_drive(menu_, driver_override),
                    [&driver_override, &input = menu_.input](const content::Stage& on,
                                                             const sim::RaceSetup& race, int car) {
                      return driver_override.driver
                                 ? driver_override.driver(on, race, car)
                                 : make_human_driver(input, car, driver_override.autopilot, on,
                                                     race, car);
                    }),
      seats_(race_session_.config.human_count()),
      assists_(context_, race_session_, !driver_override.driver) {
  game::Race& race = race_session_.race;
  race.is_recording = true;
  race.use_notes(session_.notes.find(content::road_hash(stage->route)));
  find_best_run();
  session_.reuse_rival_times(race_session_);
  update_opposition();
  context.presenter.show(race, stage, race_session_.cars, race_session_.config.human_count());
  context.presenter.show_ghosts(targets_.ghost_cars());
  for (LocalPlayer& seat : seats_)  // No profile has 0, so the first read sets the chase camera.
    seat.profile.chase_distance_cm = 0;
  read_profiles();
  seats_.front().camera = options.camera.value_or(seats_.front().camera);
  glm::vec2& chase_m = context.presenter.camera(0).chase_m;
  chase_m = {options.chase_distance_m.value_or(chase_m.x),
             options.chase_height_m.value_or(chase_m.y)};
  start();
  // The request may be left from a race that failed to load, and must not move a resumed run on.
  if (std::exchange(session_.starts_quickly, false) && race_session_.config.restarts)
    shorten_countdown();
}

std::shared_ptr<const game::Replay> DrivingScreen::friends_run() const {
  if (!race_session_.config.ghost || race_session_.config.human_count() > 1) return nullptr;
  return menu_.shares->friends_run(race_session_.stage->drive_hash(), race_session_.race.setup());
}

void DrivingScreen::find_best_run() {
  // Players who share the screen are ranked against each other, and not the first one's ghost.
  if (seats_.size() > 1) return;
  const auto entries = targets_.entries();
  if (const auto ghost = std::ranges::find_if(entries, &game::RaceTargets::Entry::is_ghost);
      ghost != entries.end()) {
    const game::Ghost& run = ghost->target.run;
    best_run_ =
        game::timing_of(ui::target_name(ghost->target), run.replay->runs[run.car].splits_cs);
  } else if (!targets_.record_splits_cs().empty() && race_session_.config.ghost) {
    best_run_ = game::timing_of(ui::tr("Record"), targets_.record_splits_cs());
  }
}

void DrivingScreen::update_opposition() {
  known_splits_ = race_session_.field.ready_splits();
  // On a super special the opposition is in the other lane.
  if (race_session_.race.setup().pursuit) return;
  opposition_ = race_session_.field.timings();
  std::ranges::copy(session_.game_mode().earlier_turns(), std::back_inserter(opposition_));
  if (best_run_) opposition_.push_back(*best_run_);
  // A position among only some of the drivers would mislead, so later splits wait for the rivals.
  for (game::Timing& timing : opposition_) {
    if (timing.splits_cs.size() > known_splits_) timing.splits_cs.resize(known_splits_);
  }
}

/// Applies any changes that were made on the camera page.
void DrivingScreen::read_profiles() {
  for (int player = 0; player < race_session_.config.human_count(); ++player) {
    LocalPlayer& seat = seats_[player];
    const game::Profile last = std::exchange(
        seat.profile,
        session_.save_data.profiles->of(race_session_.config.starters[player].driver));
    const game::Profile& now = seat.profile;
    if (now.camera != last.camera) seat.camera = now.camera;
    if (now.chase_distance_cm != last.chase_distance_cm ||
        now.chase_height_cm != last.chase_height_cm)
      context_.presenter.camera(player).chase_m =
          glm::vec2(now.chase_distance_cm, now.chase_height_cm) / 100.0F;
  }
}

void DrivingScreen::start() {
  constexpr std::chrono::seconds time_to_get_ready{3};
  stored_ = !race_session_.start();
  saver_.mark_saved();
  if (stored_) {
    menu_.log(
        ui::tr("The stage has changed since it was saved. It starts again, with its damage."));
    session_.game_mode().drop_run();
    ui::continue_game_mode(menu_);
  }
  const bool is_resumed = race_session_.config.run != nullptr;
  race_session_.interruptions.pauses = is_resumed ? 1 : 0;
  if (is_resumed && !all_runs_ended()) until_resumed_ = time_to_get_ready;
  menu_.input.discard_presses();
  context_.presenter.cut();
  context_.audio_system.begin(race_session_.race, race_session_.cars, seats_.size() == 1);
  for (int player = 0; player < race_session_.config.human_count(); ++player) {
    context_.presenter.camera(player).change_to(seats_[player].camera);
    if (!is_resumed && !is_crowded(race_session_.race.view()))
      context_.presenter.camera(player).fly_in();
  }
}

void DrivingScreen::restart() {
  leave();
  ++race_session_.interruptions.restarts;
  start();
  shorten_countdown();
}

/// Drives again, after every run has ended.
void DrivingScreen::retry() {
  const auto cars = std::span(race_session_.race.view().cars).first(seats_.size());
  if (stored_ || !std::ranges::all_of(cars, &view::CarView::has_retired)) {
    leave();
    ui::retry(menu_);
    return;
  }
  // Results would hold up this frame until the rivals had been simulated to the finish.
  game::commit_abandoned_race(race_session_, session_.save_data);
  stored_ = true;
  restart();
}

/// The skipped steps are simulated at once, so the replay is like any other.
void DrivingScreen::shorten_countdown() {
  game::Race& race = race_session_.race;
  // One step is left before the last second, so that the co-driver calls it.
  race.fast_forward(race.setup().time_step().steps_in(sim::countdown_cs - content::cs_per_s) - 1,
                    [](std::size_t, std::span<sim::Controls>) {});
  for (int player = 0; player < race_session_.config.human_count(); ++player) {
    // A new rig has no fly-in.
    const glm::vec2 chase_m = context_.presenter.camera(player).chase_m;
    context_.presenter.watch(player, player, seats_[player].camera);
    context_.presenter.camera(player).chase_m = chase_m;
  }
  context_.presenter.cut();
}

bool DrivingScreen::all_runs_ended() const {
  return std::ranges::none_of(std::span(race_session_.race.view().cars).first(seats_.size()),
                              &view::CarView::is_running) ||
         race_session_.duel_score().winner;
}

void DrivingScreen::leave() {
  constexpr int shortest_kept_cs = 3 * content::cs_per_s;
  context_.telemetry.end_run();
  for (int player = 0; player < race_session_.config.human_count(); ++player) {
    const LocalPlayer& seat = seats_[player];
    if (seat.camera != seat.profile.camera && seat.chose_camera)
      session_.save_data.profiles.change(
          [&](game::Profiles& all) { all.find_or_add(seat.profile.name).camera = seat.camera; });
  }
  if (std::exchange(stored_, true)) return;
  if (session_.game_mode().season() != nullptr && !all_runs_ended()) {
    saver_.save_now(session_.game_mode());
    // A run that will be resumed is counted when it ends.
    if (session_.game_mode().season()->progress.run) return;
  }
  if (all_runs_ended()) {
    session_.finish_race(race_session_);
  } else if (race_session_.race.view().time_cs >= shortest_kept_cs) {
    game::commit_abandoned_race(race_session_, session_.save_data);
  }
}

void DrivingScreen::handle_input(const Frame& frame) {
  const auto pressed = [this](input::Action action) {
    for (std::size_t player = 0; player < seats_.size(); ++player) {
      if (menu_.input.pressed(player, action)) return true;
    }
    return false;
  };
  if (frame.in_menus) {
    if (pressed(input::Action::pause) && menu_.menus.is_open() && menu_.menus.page().id == "pause")
      menu_.menus.close_all();
    menu_.input.discard_presses();
    read_profiles();
    return;
  }
  for (int player = 0; player < race_session_.config.human_count(); ++player) {
    if (!menu_.input.pressed(player, input::Action::camera)) continue;
    seats_[player].camera = view::next_driving_camera(seats_[player].camera);
    seats_[player].chose_camera = true;
  }
  if (all_runs_ended()) {
    if (pressed(input::Action::restart) && ui::can_retry(menu_, race_session_.config)) retry();
    return;
  }
  if (pressed(input::Action::pause) || frame.devices.pressed(input::Key::escape) ||
      frame.devices.focus_lost || frame.devices.pointer.right_clicked ||
      menu_.input.lost_device()) {
    if (race_session_.race.view().time_cs > 0) ++race_session_.interruptions.pauses;
    ui::open_pause(menu_, race_session_.config.restarts);
  } else if (pressed(input::Action::restart) && race_session_.config.restarts) {
    restart();
  }
}

void DrivingScreen::aim_camera(int player) {
  const bool looks_back =
      menu_.input.level(player, input::Action::look_back) > 0 && !race_session_.race.paused;
  view::CameraKind kind = looks_back ? view::CameraKind::back : seats_[player].camera;
  if (race_session_.race.phase(player) == game::Phase::finish_braking)
    kind = view::CameraKind::trackside;
  if (race_session_.race.phase(player) == game::Phase::results) kind = view::CameraKind::front;
  cut_to(context_.presenter.camera(player), kind);
}

void DrivingScreen::run(const Frame& frame) {
  game::Race& race = race_session_.race;
  handle_input(frame);
  // Once the players have stopped, only the results wait for the rivals, who get longer slices.
  constexpr int hurry = 5;
  race_session_.field.advance(game::FieldSimulation::steps_a_frame *
                              (all_runs_ended() ? hurry : 1));
  // A script's time runs far faster than the rivals' thread, so it must not pass while they finish.
  if (frame.is_unseen && race_session_.is_over()) race_session_.field.finish();
  targets_.advance(frame.is_unseen);
  if (race_session_.field.ready_splits() != known_splits_) update_opposition();
  const bool gets_ready = until_resumed_.count() > 0;
  race.paused = menu_.menus.is_open() || gets_ready;
  if (gets_ready && !menu_.menus.is_open()) {
    until_resumed_ -= frame.elapsed;
    menu_.input.discard_presses();
  }
  if (race.paused) context_.telemetry.hold(frame.elapsed);
  for (int player = 0; player < race_session_.config.human_count(); ++player) aim_camera(player);
  if (assists_.rewind(frame)) return;
  // The last picture holds if the results must wait for the rivals, so the replay ends on time.
  race.advance(race_session_.is_over() ? std::chrono::nanoseconds() : frame.elapsed, [&] {
    context_.presenter.follow();
    Presenter& presenter = context_.presenter;
    context_.audio_system.follow(presenter.camera(0), opposition_, presenter.later_cameras());
    context_.telemetry.follow(race, 0);
    for (int player = 0; player < race_session_.config.human_count(); ++player) {
      LocalPlayer& seat = seats_[player];
      const view::CarView& car = race.view().cars[player];
      seat.force_feedback.follow(race.setup().handling(), race.state().cars[player], player,
                                 race.view().events);
      const bool stuck = race.view().time_cs > 0 && seems_stuck(car, race.stage().route);
      seat.stuck_cs = stuck ? seat.stuck_cs + race.view().time_step.cs : 0;
    }
    return !race_session_.is_over();
  });
  if (!race.paused) context_.telemetry.send_due(race.fraction());
  // Three or four engines are together as loud as two.
  const float level = std::min(std::sqrt(2.0F / seats_.size()), 1.0F);
  context_.audio_system.set_scene(race.paused ? 0 : level, menu_.menus.is_open());
  if (!stored_) save_or_conclude();
}

void DrivingScreen::save_or_conclude() {
  if (race_session_.is_over() && race_session_.field.is_finished() && targets_.is_ready()) {
    stored_ = true;
    update_opposition();
    game::RaceSummary summary = session_.finish_race(race_session_);
    summary.targets = targets_.comparable();
    if (!ui::leave_if_superseded(menu_)) ui::open_results(menu_, std::move(summary), opposition_);
    return;
  }
  if (race_session_.race.paused) {
    saver_.save_now(session_.game_mode());
  } else {
    saver_.save_if_due(session_.game_mode());
  }
  ui::leave_if_superseded(menu_);
}

std::vector<input::Feedback> DrivingScreen::feedback() const {
  std::vector<input::Feedback> all;
  if (race_session_.race.rewinding) return all;
  for (int player = 0; player < race_session_.config.human_count() && !race_session_.race.paused;
       ++player) {
    if (!race_session_.race.view().cars[player].is_running()) continue;
    all.push_back(feedback_for(menu_, seats_[player].force_feedback, player,
                               race_session_.race.setup().cheats.has(content::Cheat::mirror)));
  }
  return all;
}

ui::KeyHints DrivingScreen::key_hints(int player) const {
  constexpr int stages_to_learn_them = 3;
  constexpr int patient_cs = 3 * content::cs_per_s;
  constexpr int reading_cs = 5 * content::cs_per_s;  ///< It counts from the start.
  const ui::ControlNames names = control_names(menu_, player);
  const int cost_s = race_session_.race.setup().is_wheel_to_wheel() ? sim::recovery_wait_s
                                                                    : sim::recovery_penalty_s;
  if (seats_[player].stuck_cs > patient_cs) {
    ui::KeyHints hints{
        {names.of(input::Action::recover), ui::tr("back to the road, +{} s", cost_s)}};
    if (offers_rewind())
      hints.emplace_back(names.of(input::Action::rewind), ui::tr("hold to rewind"));
    return hints;
  }
  if (race_session_.race.view().time_cs >= reading_cs ||
      seats_[player].profile.stages_finished >= stages_to_learn_them)
    return {};
  return names.for_driving({.has_gears = !race_session_.config.starters[player].setup.automatic,
                            .can_restart = player == 0 && race_session_.config.restarts,
                            .can_pause = player == 0,
                            .can_rewind = offers_rewind() && player < 2,
                            .recovery_cost_s = cost_s});
}

void DrivingScreen::draw_overlay(ui::Painter& painter, int view) {
  game::Race& race = race_session_.race;
  ui::draw_ghost_names(painter, context_.presenter.drawn_from(view), targets_,
                       race.view_now().ghosts);
  ui::draw_hud(painter,
               {.source = race,
                .settings = menu_.settings,
                .index = view,
                .car = race.view_now().cars[view],
                .called = context_.audio_system.called(),
                .opposition = opposition_,
                .split_screen = seats_.size() > 1,
                .gauges = context_.presenter.camera(view).kind() != view::CameraKind::cockpit,
                .duel = race_session_.config.duel,
                .keys = key_hints(view),
                .resumes_in_s = static_cast<int>(
                    std::chrono::ceil<std::chrono::seconds>(until_resumed_).count()),
                .targets = view == 0 ? &targets_ : nullptr});
  if (seats_.size() > 2) ui::draw_player_tag(painter, race, view);
  assists_.draw_overlay(painter, view);
}

void DrivingScreen::describe(Json& dump) const {
  describe_race(race_session_.race, dump);
  dump["players"] = seats_.size();
  assists_.describe(dump);
  for (const auto& [control, meaning] : key_hints(0)) dump["hints"][meaning] = control;
  if (const auto& splits = race_session_.race.view().cars.front().splits_cs; !splits.empty()) {
    if (const auto position = game::position_at(opposition_, splits.size() - 1, splits.back()))
      dump["split"] = {{"number", splits.size()},
                       {"place", position->place},
                       {"gap_s", position->gap_cs / 100.0}};
  }
  if (const auto& medals = targets_.medals(); medals && medals->times_cs)
    describe_medal_times(*medals->times_cs, dump);
  for (const game::RaceTargets::Entry& entry : targets_.entries()) {
    const std::optional<int> gap_cs = targets_.gap_cs(entry);
    dump["targets"].push_back({{"name", ui::target_name(entry.target)},
                               {"ghost", entry.is_ghost},
                               {"gap_s", gap_cs ? Json(content::seconds_of_cs(*gap_cs)) : Json()}});
  }
  if (until_resumed_.count() > 0)
    dump["resumes_in_s"] = std::chrono::duration<double>(until_resumed_).count();
}

}  // namespace hairpin::app
