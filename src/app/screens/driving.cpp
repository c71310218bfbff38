#include "app/screens/driving.h"

#include "app/person.h"
#include "core/floats.h"
#include "game/replay/venue.h"
#include "ui/pages/pages.h"

namespace hairpin {
namespace {

Heat heat_to_drive(const Front& front, const Driving::Relief& relief) {
  Heat heat = front.contest->heat();
  for (Starter& starter : std::span(heat.starters).first(heat.people()))
    starter.setup.damped_steering = front.settings.damped_steering;
  heat.sets_records = heat.sets_records && !relief.driver;
  return heat;
}

/// It hardly moves, and is not merely waiting on the road.
bool seems_stuck(const CarView& car, const Route& route) {
  if (car.finished || glm::length(car.velocity) >= 1) return false;
  const RouteSample road = route.sample(to_fixed(car.at_m));
  const bool on_road =
      glm::distance(car.position, to_float(road.position)) < to_float(road.width_m) / 2;
  return !on_road || car.up().y < 0.7F || car.throttle > 0;
}

}  // namespace

Driving::Driving(const Theatre& theatre, const std::shared_ptr<const Stage>& stage,
                 const Relief& relief, const Options& options)
    : theatre_(theatre),
      front_(theatre.front),
      meeting_(front_.directory.catalogue, stage, heat_to_drive(front_, relief),
               [&relief, &input = front_.input](const Stage& on, const RaceSetup& race, int car) {
                 return relief.driver ? relief.driver(on, race, car)
                                      : make_person(input, car, relief.autopilot, on, race, car);
               }),
      seats_(meeting_.heat.people()) {
  Race& race = meeting_.race;
  race.records = true;
  // A ghost may have brought a road of its own, which no record belongs to.
  if (front_.ghost && front_.ghost->rules != current_rules) meeting_.heat.sets_records = false;
  find_opposition();
  std::optional<Car> ghost;
  if (race.ghost) ghost = car_of_run(*race.ghost, race.ghost_car, front_.directory.catalogue);
  theatre.presenter.show(race, stage, meeting_.cars, meeting_.heat.people(),
                         ghost ? &*ghost : nullptr);
  for (Seat& seat : seats_)  // Unlike any profile, so that the first reading sets the chase camera.
    seat.profile.chase_distance_cm = 0;
  read_profiles();
  seats_.front().camera = options.camera.value_or(seats_.front().camera);
  glm::vec2& chase_m = theatre.presenter.camera(0).chase_m;
  chase_m = {options.chase_distance_m.value_or(chase_m.x),
             options.chase_height_m.value_or(chase_m.y)};
  start();
}

void Driving::find_opposition() {
  Race& race = meeting_.race;
  const Records& records = *front_.archive.records;
  const std::uint64_t road = race.stage().drive_hash();
  const std::string& driver = meeting_.heat.starters.front().driver;
  const Record* own = records.best(road, race.setup().laps, driver);
  race.ghost = front_.ghost;
  if (!race.ghost && own != nullptr && meeting_.heat.ghost &&
      front_.archive.profiles->of(driver).races_ghost)
    front_.attempt([&] {
      race.ghost = front_.archive.replay(own->replay);
      // By its times, as the driver may have been renamed since.
      const auto& runs = race.ghost->runs;
      const auto run = std::ranges::find_if(runs, [&](const Run& each) {
        return std::ranges::equal(each.split_steps, own->split_steps);
      });
      race.ghost_car = (run - runs.begin()) % runs.size();
    });

  opposition_ = front_.contest->opposition(race.stage());
  const Record* best = records.best(road, race.setup().laps);
  if (race.ghost) {
    opposition_.push_back(timing_of(tr("Ghost"), race.ghost->runs[race.ghost_car].split_steps));
  } else if (best != nullptr && meeting_.heat.ghost) {
    opposition_.push_back(timing_of(tr("Record"), best->split_steps));
  }
}

/// Takes up whatever has been changed on the camera page.
void Driving::read_profiles() {
  for (int player = 0; player < meeting_.heat.people(); ++player) {
    Seat& seat = seats_[player];
    const Profile last = std::exchange(
        seat.profile, front_.archive.profiles->of(meeting_.heat.starters[player].driver));
    const Profile& now = seat.profile;
    if (now.camera != last.camera) seat.camera = now.camera;
    if (now.chase_distance_cm != last.chase_distance_cm ||
        now.chase_height_cm != last.chase_height_cm)
      theatre_.presenter.camera(player).chase_m =
          glm::vec2(now.chase_distance_cm, now.chase_height_cm) / 100.0F;
  }
}

void Driving::start() {
  constexpr std::chrono::seconds time_to_get_ready{3};
  stored_ = !meeting_.start();
  saver_.mark_saved();
  if (stored_) {
    front_.tell(tr("The stage has changed since it was saved. It starts again, with its damage."));
    front_.contest->drop_run();
    carry_on(front_);
  }
  const bool is_resumed = meeting_.heat.run != nullptr;
  if (is_resumed && !all_finished()) until_resumed_ = time_to_get_ready;
  front_.input.forget_presses();
  theatre_.presenter.cut();
  theatre_.soundtrack.begin(meeting_.race, meeting_.cars, seats_.size() == 1);
  for (int player = 0; player < meeting_.heat.people(); ++player) {
    theatre_.presenter.camera(player).change_to(seats_[player].camera);
    if (!is_resumed && !is_crowded(meeting_.race.view()))
      theatre_.presenter.camera(player).fly_in();
  }
}

void Driving::restart() {
  leave();
  start();
}

bool Driving::all_finished() const {
  return std::ranges::all_of(std::span(meeting_.race.view().cars).first(seats_.size()),
                             &CarView::finished) ||
         meeting_.duel_score().winner;
}

void Driving::leave() {
  constexpr int shortest_kept_steps = 3 * steps_per_second;
  theatre_.telemetry.end_run();
  for (int player = 0; player < meeting_.heat.people(); ++player) {
    const Seat& seat = seats_[player];
    if (seat.camera != seat.profile.camera && seat.chose_camera)
      front_.archive.profiles.change(
          [&](Profiles& all) { all.enrol(seat.profile.name).camera = seat.camera; });
  }
  if (std::exchange(stored_, true)) return;
  if (front_.contest->season() != nullptr && !all_finished()) {
    saver_.save_now(*front_.contest);
    // A run that will be resumed is counted when it ends.
    if (front_.contest->season()->progress.run) return;
  }
  if (meeting_.race.view().step < shortest_kept_steps) return;
  if (all_finished()) {
    settle(*front_.contest, meeting_, front_.archive);
    return;
  }
  front_.archive.add_recent(meeting_.race.replay());
  for (int player = 0; player < meeting_.heat.people(); ++player)
    front_.archive.credit(meeting_.race.replay(), player, counts_for_records(meeting_.heat));
}

void Driving::obey(const Frame& frame) {
  const auto pressed = [this](Action action) {
    return front_.input.pressed(0, action) || front_.input.pressed(1, action);
  };
  if (frame.in_menus) {
    if (pressed(Action::pause) && front_.menus.is_open() && front_.menus.page().id == "pause")
      front_.menus.close_all();
    front_.input.forget_presses();
    read_profiles();
    return;
  }
  for (int player = 0; player < meeting_.heat.people(); ++player) {
    if (!front_.input.pressed(player, Action::camera)) continue;
    seats_[player].camera = next_driving_camera(seats_[player].camera);
    seats_[player].chose_camera = true;
  }
  if (all_finished()) return;
  if (pressed(Action::pause) || frame.devices.pressed(Key::escape) || frame.devices.focus_lost ||
      frame.devices.pointer.right_clicked || front_.input.lost_device()) {
    open_pause(front_, meeting_.heat.restarts);
  } else if (pressed(Action::restart) && meeting_.heat.restarts) {
    restart();
  }
}

void Driving::aim_camera(int player) {
  const bool looks_back =
      front_.input.level(player, Action::look_back) > 0 && !meeting_.race.paused;
  CameraKind kind = looks_back ? CameraKind::back : seats_[player].camera;
  if (meeting_.race.phase(player) == Phase::finish_braking) kind = CameraKind::trackside;
  if (meeting_.race.phase(player) == Phase::results) kind = CameraKind::front;
  cut_to(theatre_.presenter.camera(player), kind);
}

void Driving::run(const Frame& frame) {
  Race& race = meeting_.race;
  obey(frame);
  const bool gets_ready = until_resumed_.count() > 0;
  race.paused = front_.menus.is_open() || gets_ready;
  if (gets_ready && !front_.menus.is_open()) {
    until_resumed_ -= frame.elapsed;
    front_.input.forget_presses();
  }
  if (race.paused) theatre_.telemetry.hold(frame.elapsed);
  for (int player = 0; player < meeting_.heat.people(); ++player) aim_camera(player);
  race.advance(frame.elapsed, [&] {
    theatre_.presenter.follow();
    Presenter& presenter = theatre_.presenter;
    theatre_.soundtrack.follow(presenter.camera(0), opposition_,
                               presenter.views() > 1 ? &presenter.camera(1) : nullptr);
    theatre_.telemetry.follow(race, 0);
    for (int player = 0; player < meeting_.heat.people(); ++player) {
      Seat& seat = seats_[player];
      const CarView& car = race.view().cars[player];
      seat.feel.follow(race.state().cars[player], player, race.view().events);
      const bool stuck = race.view().step > 0 && seems_stuck(car, race.stage().route);
      seat.stuck_steps = stuck ? seat.stuck_steps + 1 : 0;
    }
    return !meeting_.is_over();
  });
  theatre_.soundtrack.set_scene(race.paused ? 0 : 1, front_.menus.is_open());
  if (!stored_) save_or_conclude();
}

void Driving::save_or_conclude() {
  if (meeting_.is_over()) {
    stored_ = true;
    Conclusion conclusion = settle(*front_.contest, meeting_, front_.archive);
    if (!leave_if_superseded(front_)) open_results(front_, std::move(conclusion), opposition_);
    return;
  }
  if (meeting_.race.paused) {
    saver_.save_now(*front_.contest);
  } else {
    saver_.save_if_due(*front_.contest);
  }
  leave_if_superseded(front_);
}

std::vector<Feedback> Driving::feedback() const {
  std::vector<Feedback> all;
  for (int player = 0; player < meeting_.heat.people() && !meeting_.race.paused; ++player) {
    if (meeting_.race.view().cars[player].finished) continue;
    all.push_back(feedback_for(front_, seats_[player].feel, player,
                               meeting_.race.setup().cheats.has(Cheat::mirror)));
  }
  return all;
}

KeyHints Driving::key_hints(int player) const {
  constexpr int stages_to_learn_them = 3;
  constexpr int patient_steps = 3 * steps_per_second;
  constexpr int reading_steps = 5 * steps_per_second;  ///< After the go.
  const auto keys = [&](Action action) {
    const std::vector<Source>& sources = front_.settings.bindings[player].of(action);
    return sources.empty() ? "–" : label_of(sources.front(), front_.key_labels);
  };
  const auto pair = [&](Action first, Action second) {
    return fmt::format("{}  {}", keys(first), keys(second));
  };
  if (seats_[player].stuck_steps > patient_steps)
    return {{keys(Action::recover), tr("back to the road")}};
  if (meeting_.race.view().step >= reading_steps ||
      seats_[player].profile.stages_finished >= stages_to_learn_them)
    return {};
  KeyHints hints{{pair(Action::throttle, Action::brake), tr("go, brake")},
                 {pair(Action::left, Action::right), tr("steer")},
                 {keys(Action::handbrake), tr("handbrake")}};
  if (!meeting_.heat.starters[player].setup.automatic)
    hints.emplace_back(pair(Action::shift_up, Action::shift_down), tr("gears"));
  hints.insert(hints.end(),
               {{keys(Action::camera), tr("camera")}, {keys(Action::recover), tr("recover")}});
  if (player == 0 && meeting_.heat.restarts)
    hints.emplace_back(keys(Action::restart), tr("restart"));
  if (player == 0) hints.emplace_back("Esc", tr("pause"));
  return hints;
}

void Driving::decorate(Painter& painter, int view) {
  Race& race = meeting_.race;
  draw_hud(painter, {.feed = race,
                     .settings = front_.settings,
                     .index = view,
                     .car = race.view_now().cars[view],
                     .called = theatre_.soundtrack.called(),
                     .opposition = opposition_,
                     .split_screen = seats_.size() > 1,
                     .gauges = theatre_.presenter.camera(view).kind() != CameraKind::cockpit,
                     .duel = meeting_.heat.duel,
                     .keys = key_hints(view),
                     .resumes_in_s = static_cast<int>(
                         std::chrono::ceil<std::chrono::seconds>(until_resumed_).count())});
}

void Driving::describe(Json& dump) const {
  describe_race(meeting_.race, dump);
  dump["players"] = seats_.size();
  if (until_resumed_.count() > 0)
    dump["resumes_in_s"] = std::chrono::duration<double>(until_resumed_).count();
}

}  // namespace hairpin
