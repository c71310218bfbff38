#include "app/screens/demonstration.h"

#include "game/modes/rivals.h"
#include "ui/palette.h"
#include "ui/phrases.h"

namespace hairpin {
namespace {

Heat demonstration_heat(Random& random) {
  Starter starter = random.pick(all_rivals()).starter();
  starter.person = true;
  return {.starters{starter}};
}

}  // namespace

Demonstration::Demonstration(const Theatre& theatre, const std::shared_ptr<const Stage>& stage)
    : theatre_(theatre),
      meeting_(theatre.front.directory.catalogue, stage, demonstration_heat(theatre.front.random),
               make_autopilot) {
  meeting_.race.start();
  theatre.presenter.show(meeting_.race, stage, meeting_.cars);
  theatre.soundtrack.begin(meeting_.race, meeting_.cars, false);
}

void Demonstration::run(const Frame& frame) {
  Presenter& presenter = theatre_.presenter;
  if (frame.request.any || meeting_.is_over()) theatre_.front.host.show_stand({});
  cut_to(presenter.camera(0), directed_camera(meeting_.race.view()));
  meeting_.race.advance(frame.elapsed, [&] {
    presenter.follow();
    theatre_.soundtrack.follow(presenter.camera(0));
    return true;
  });
  theatre_.soundtrack.set_scene(0.6F, true);
}

void Demonstration::decorate(Painter& painter, int /*view*/) {
  painter.gradient({0, 38}, {Layout::column_width, 118}, ink::card,
                   {ink::card.r, ink::card.g, ink::card.b, 0});
  painter.text("HAIRPIN", {Layout::margin, 102}, {46});
  painter.text(tr("Press any key"), {Layout::margin, 136},
               {14, Align::left, ink::yellow, Face::text});
}

}  // namespace hairpin
