#include "app/screens/driving_assists.h"

#include <algorithm>

#include "ui/localisation.h"
#include "ui/palette.h"

namespace hairpin::app {

DrivingAssists::DrivingAssists(const ScreenContext& context, game::RaceSession& race_session,
                               bool people_drive)
    : context_(context), settings_(context.menu.settings), race_session_(race_session) {
  if (people_drive) allowed_ = game::allowed_assists(context.session, race_session.config);
  apply_settings();
}

void DrivingAssists::apply_settings() {
  game::Race& race = race_session_.race;
  race.allow_rewind(offers_rewind());
  if (!braking_line_ && allowed_.braking_line &&
      settings_.braking_line != game::BrakingLineChoice::off)
    braking_line_.emplace(race.stage(), race.setup(), race_session_.config.human_count());
}

bool DrivingAssists::is_rewind_held() const {
  for (int player = 0; player < race_session_.config.human_count(); ++player) {
    // After the finish, a slip of the hand must not cost the record.
    if (context_.menu.input.level(player, input::Action::rewind) > 0.5F &&
        !race_session_.race.view().cars[player].finished)
      return true;
  }
  return false;
}

bool DrivingAssists::rewind(const Frame& frame) {
  apply_settings();
  game::Race& race = race_session_.race;
  const bool rewinds = !race.paused && is_rewind_held() && !race_session_.is_over() &&
                       (race.rewinding || race.can_rewind());
  // The co-driver starts afresh, and calls the notes ahead again.
  if (std::exchange(race.rewinding, rewinds) != rewinds)
    context_.audio_system.begin(race, race_session_.cars, race_session_.config.human_count() == 1);
  if (!rewinds) return false;

  const int from_cs = race.view().time_cs;
  race.advance(frame.elapsed, [this] {
    context_.presenter.follow_with_cameras();
    return true;
  });
  if (race.view().time_cs < from_cs) context_.presenter.rewind_scene();
  if (race.replay().rewound && !std::exchange(race_session_.config.rewound, true))
    context_.menu.notices.show(ui::tr("A rewound run sets no record or medal."));
  context_.menu.input.discard_presses();
  context_.telemetry.hold(frame.elapsed);
  context_.audio_system.set_scene(0, false);
  return true;
}

std::vector<view::BrakingMark> DrivingAssists::marks_for(int player,
                                                         const view::CarView& car) const {
  if (!braking_line_) return {};
  return braking_line_->marks(player, car, settings_.braking_line);
}

void DrivingAssists::draw_braking_line(int player, gfx::DrawList& list) {
  if (!braking_line_) return;
  game::Race& race = race_session_.race;
  braking_marks_.draw(marks_for(player, race.view_now().cars[player]), race.stage().ground, list);
}

void DrivingAssists::draw_overlay(ui::Painter& painter, int player) const {
  const game::Race& race = race_session_.race;
  std::string text;
  if (race.rewinding) {
    text = race.can_rewind() ? ui::tr("REWIND") : ui::tr("NO FURTHER");
  } else if (race.view().cars[player].has_retired() && race.can_rewind()) {
    text =
        ui::tr("Hold {} to rewind", control_names(context_.menu, player).of(input::Action::rewind));
  } else {
    return;
  }
  constexpr ui::TextStyle style{20, ui::Align::left, ui::palette::white};
  const float width = painter.width(text, style) + 80;
  const glm::vec2 low((painter.size().x - width) / 2, painter.size().y * 0.36F);
  painter.rectangle(low, {width, 48}, ui::palette::panel);
  for (const float tip : {16.0F, 32.0F})
    painter.triangle(low + glm::vec2(tip, 24), low + glm::vec2(tip + 17, 13),
                     low + glm::vec2(tip + 17, 35), ui::palette::yellow);
  painter.text(text, low + glm::vec2(62, 34), style);
}

void DrivingAssists::describe(Json& dump) const {
  if (offers_rewind()) dump["rewound"] = race_session_.config.rewound;
  const std::vector<view::BrakingMark> marks = marks_for(0, race_session_.race.view().cars[0]);
  if (marks.empty()) return;
  const auto count = [&marks](view::PedalAdvice advice) {
    return std::ranges::count(marks, advice, &view::BrakingMark::advice);
  };
  dump["braking_line"] = {{"accelerate", count(view::PedalAdvice::accelerate)},
                          {"lift", count(view::PedalAdvice::lift)},
                          {"brake", count(view::PedalAdvice::brake)}};
}

}  // namespace hairpin::app
