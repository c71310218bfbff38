#include "app/screens/attract_screen.h"

#include "game/modes/rivals.h"
#include "ui/localisation.h"
#include "ui/palette.h"

namespace hairpin::app {
namespace {

game::RaceConfig attract_race_config(Random& random, content::Handling handling) {
  game::Starter starter = random.pick(game::all_rivals()).starter();
  starter.is_human = true;
  return {.starters{starter}, .handling = handling};
}

}  // namespace

AttractScreen::AttractScreen(const ScreenContext& context,
                             const std::shared_ptr<const content::Stage>& stage)
    : context_(context),
      race_session_(context.session.content_index.provider, stage,
                    attract_race_config(context.session.random, context.session.handling()),
                    ai::make_autopilot) {
  race_session_.race.start();
  context.presenter.show(race_session_.race, stage, race_session_.cars);
  context.audio_system.begin(race_session_.race, race_session_.cars, false);
}

void AttractScreen::run(const Frame& frame) {
  Presenter& presenter = context_.presenter;
  is_finished_ = frame.request.any || race_session_.is_over();
  cut_to(presenter.camera(0), directed_camera(*race_session_.stage, race_session_.race.view(), 0));
  race_session_.race.advance(frame.elapsed, [&] {
    presenter.follow();
    context_.audio_system.follow(presenter.camera(0));
    return true;
  });
  context_.audio_system.set_scene(0.6F, true);
}

void AttractScreen::draw_overlay(ui::Painter& painter, int /*view*/) {
  painter.gradient({0, 38}, {ui::Layout::column_width, 118}, ui::palette::card,
                   {ui::palette::card.r, ui::palette::card.g, ui::palette::card.b, 0});
  painter.text("HAIRPIN", {ui::Layout::margin, 102}, {46});
  painter.text(control_names(context_.menu).press_anything(), {ui::Layout::margin, 136},
               {14, ui::Align::left, ui::palette::yellow, gfx::Face::text});
}

}  // namespace hairpin::app
