#include "net/robot.h"

#include "core/error.h"

namespace hairpin {

void Robot::service(Visit& visit) {
  const Leg& next = visit.legs.front();
  visit.service.adjust(Adjustment::tyres, static_cast<int>(suited_tyre(
                                              catalogue_.outline(next.stage).tyre, next.forecast)));
  visit.service.repair_worst();
  client_.end_visit();
}

void Robot::drive(OnlineRace& race, std::chrono::nanoseconds elapsed) const {
  if (!client_.hurries) {
    race.advance(elapsed, [] { return true; });
    return;
  }
  // Far ahead of the host, it would race against guesses.
  const std::size_t most_lead = race.setup().contact ? 5 : ControlRun::longest;
  for (std::size_t step = race.lead(); step < most_lead && race.is_going() && !race.has_stopped();
       ++step)
    race.step();
}

void Robot::play(std::chrono::nanoseconds elapsed) {
  switch (client_.act()) {
    case Client::Act::lobby:
      if (!client_.is_ready()) client_.choose({.car = car_, .ready = true});
      break;
    case Client::Act::service: service(*client_.visit()); break;
    case Client::Act::loading: try { client_.load(hire_);
      } catch (const Error&) {
        return;  // The client has ended, and says why.
      }
      client_.report_loaded();
      break;
    case Client::Act::racing: drive(*client_.race(), elapsed); break;
    case Client::Act::joining:
    case Client::Act::ended: break;
  }
}

}  // namespace hairpin
