#include "app/screens/demonstration_screen.h"

#include "core/math/floats.h"
#include "ui/hud/replay_bar.h"
#include "ui/localisation.h"
#include "ui/palette.h"
#include "ui/school/coaching.h"

namespace hairpin::app {

DemonstrationScreen::DemonstrationScreen(const ScreenContext& context,
                                         const ui::DemonstrationRequest& request)
    : context_(context),
      course_(request.course),
      cars_{context.session.content_index.car(course_->lesson().car)},
      playback_(*course_->stage(), course_->demonstration()->setup, course_->demonstration(), true),
      in_front_(request.in_front) {
  context.presenter.show(playback_, course_->stage(), cars_);
  rewind();
}

void DemonstrationScreen::rewind() {
  playback_.paused = false;
  playback_.seek(-content::cs_per_s);
  context_.presenter.cut();
  context_.audio_system.begin(playback_, cars_, in_front_);
}

/// The instructor's moves are too quick to follow at full speed.
bool DemonstrationScreen::is_in_slow_motion() const {
  constexpr float lead_m = 8;
  const game::LessonTuning& tuning = course_->lesson().tuning(course_->handling());
  const content::PaceNote& first = course_->stage()->route.notes.front();
  const float at_m = playback_.view().cars.front().at_m;
  return in_front_ && !tuning.moves.empty() &&
         at_m > to_float(first.at_m - tuning.moves_before_m) - lead_m &&
         at_m < to_float(first.at_m + first.length_m * 2 / 3);
}

void DemonstrationScreen::run(const Frame& frame) {
  constexpr double slow_motion = 0.4;
  Presenter& presenter = context_.presenter;
  // A hand that rests on the mouse must not end the demonstration.
  const input::Pointer& pointer = frame.devices.pointer;
  const bool is_dismissed = pointer.clicked || (frame.request.any && !pointer.moved);
  if (playback_.at_end() || (in_front_ && is_dismissed)) {
    in_front_ = false;
    rewind();
  }
  cut_to(presenter.camera(0), in_front_ ? view::CameraKind::chase : view::CameraKind::far);
  presenter.beside_menu = !in_front_;
  const double speed = is_in_slow_motion() ? slow_motion : 1;
  playback_.advance(std::chrono::duration_cast<std::chrono::nanoseconds>(frame.elapsed * speed),
                    [&] {
                      if (playback_.paused) return false;
                      presenter.follow();
                      context_.audio_system.follow(presenter.camera(0));
                      return true;
                    });
  context_.audio_system.set_scene(in_front_ ? static_cast<float>(speed) : 0.3F, !in_front_);
}

void DemonstrationScreen::draw_overlay(ui::Painter& painter, int /*view*/) {
  const ui::ControlNames names = control_names(context_.menu);
  const view::CarView& car = playback_.view_now().cars.front();
  ui::Coaching coaching = ui::coaching_for(*course_, car, names);
  coaching.prompt
      .clear();  // It comes early, for a pupil who is slower to react than the instructor.
  ui::draw_coaching(painter, coaching, playback_.view().time_cs);
  ui::draw_hud(painter, {.source = playback_,
                         .settings = context_.menu.settings,
                         .car = car,
                         .called = context_.audio_system.called()});
  ui::draw_inputs(painter, playback_.controls(0));
  const glm::vec2 low(ui::hud_margin - 12, painter.size().y - ui::hud_margin - 54);
  painter.rectangle(low, {260, 66}, ui::palette::panel);
  painter.text(is_in_slow_motion() ? ui::tr("Slow motion") : ui::tr("Demonstration"),
               low + glm::vec2(12, 30), {.cap_height = 17, .max_width = 236});
  painter.text(names.press_anything(), low + glm::vec2(12, 54),
               {12, ui::Align::left, ui::palette::yellow, gfx::Face::text, 236});
}

void DemonstrationScreen::describe(Json& dump) const {
  if (!in_front_) return;
  describe_race(playback_, dump);
  dump.update({{"page", "lesson-demonstration"}, {"lesson", course_->lesson().id}});
}

}  // namespace hairpin::app
