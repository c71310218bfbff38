#include "net/bot_client.h"

#include "core/error.h"

namespace hairpin::net {

void BotClient::service(game::ServiceVisit& visit) {
  const game::Leg& next = visit.legs.front();
  visit.service.adjust(
      game::Adjustment::tyres,
      static_cast<int>(game::suited_tyre(provider_.outline(next.stage).tyre, next.forecast)));
  visit.service.repair_worst();
  client_.end_visit();
}

void BotClient::drive(RollbackRace& race, std::chrono::nanoseconds elapsed) const {
  if (!client_.unthrottled) {
    race.advance(elapsed, [] { return true; });
    return;
  }
  if (race.is_catching_up()) {
    race.step();
    return;
  }
  // With contact, a bot far ahead of the host would race against predicted cars.
  constexpr int max_lead_cs = 20;
  const std::size_t max_lead =
      race.setup().contact
          ? static_cast<std::size_t>(race.setup().time_step().steps_in(max_lead_cs))
          : ControlRun::max_length;
  for (std::size_t step = race.lead(); step < max_lead && race.is_going() && !race.has_stopped();
       ++step)
    race.step();
}

void BotClient::play(std::chrono::nanoseconds elapsed) {
  switch (client_.state()) {
    case Client::State::lobby:
      if (!client_.is_ready()) client_.choose({.car = car_, .setup{.aids = aids_}, .ready = true});
      break;
    case Client::State::service: service(*client_.visit()); break;
    case Client::State::loading: try { client_.load(make_driver_);
      } catch (const Error&) {
        return;  // The client has ended, and holds the reason.
      }
      client_.report_loaded();
      break;
    case Client::State::racing: drive(*client_.race(), elapsed); break;
    case Client::State::joining:
    case Client::State::ended: break;
  }
}

}  // namespace hairpin::net
