// The parts of a `Server` that only a room uses: rejoining, and the player who chooses the race.
#include <algorithm>
#include <utility>

#include "net/room_stages.h"
#include "net/server.h"

namespace hairpin::net {

Server::Server(std::unique_ptr<Transport> transport, const content::ContentProvider& provider,
               std::string room_code)
    : provider_(provider),
      connections_(std::move(transport), [](const std::string&) {}),
      room_code_(std::move(room_code)) {
  set_lobby_settings(settings_);
}

/// Sends a player who has joined, or come back, all that they have missed.
void Server::welcome(int id, const Hello& hello) {
  const ConnectionManager::Player& player = connections_.players.at(id);
  const auto entrant = std::ranges::find(field_, id, &Entrant::id);
  std::optional<std::size_t> row;
  for (std::size_t car = 0; results_ && car < results_->rows.size(); ++car) {
    if (results_->rows[car].name == player.name && player.has_raced) row = car;
  }
  const bool is_decided = results_ && results_->race == races_;
  const bool is_held = state_ == State::loading || state_ == State::racing;
  const bool keeps_race = race_ && hello.race == races_ &&
                          (is_decided ? row.has_value() : is_held && entrant != field_.end());
  connections_.send(id, Welcome{room_code_, player.tickets.back(), keeps_race});
  send_lobby(id);
  if (keeps_race && is_decided && row && !hello.known.empty()) {
    race_->rejoin(*row, hello.known);
    for (const Relay& relay : race_->rest_for(*row)) connections_.send(id, relay);
  }
  if (row && results_) connections_.send(id, *results_);
  if (entrant != field_.end()) resume_event(*entrant, hello, keeps_race);
}

void Server::resume_event(Entrant& entrant, const Hello& hello, bool keeps_race) {
  if (state_ == State::service && !entrant.done) send_service(entrant);
  if (state_ != State::loading && state_ != State::racing) return;
  ServerRace& race = race_.value();
  const std::size_t car = &entrant - field_.data();
  if (!keeps_race && !race.is_running(car)) return;
  race.rejoin(car, keeps_race ? hello.known : std::vector<std::size_t>());
  if (keeps_race) return;
  entrant.done = false;
  send_race(entrant);
}

void Server::take_race_choice(int id, const RaceChoice& choice) {
  if (!is_room() || id != host() || choice.settings == settings_) return;
  if (is_room_stage(provider_, choice.settings.stage)) {
    set_lobby_settings(choice.settings);
  } else {
    connections_.send(id, ChatLine{"", only_own_stages_in_a_room});
  }
}

/// The player keeps their seat, and can start the next race.
void Server::withdraw_if_absent(std::size_t car) {
  ServerRace& race = race_.value();
  if (!is_here(field_[car]) || !race.is_running(car)) return;
  const ConnectionManager::Player& player = connections_.players.at(field_[car].id);
  if (player.is_awaited() && player.silent < ConnectionManager::rejoin_grace) return;
  race.withdraw(car);
  connections_.announce(player.name + " was away for too long, and is out of this race");
}

void Server::pass_on_host() {
  const std::optional<int> now = host();
  const std::optional<int> before = std::exchange(announced_host_, now);
  if (!now || !before || now == before) return;
  connections_.changed = true;
  connections_.announce(connections_.players.at(*now).name + " now chooses the race");
}

}  // namespace hairpin::net
