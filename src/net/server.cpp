#include "net/server.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "game/modes/menu_selection.h"
#include "game/modes/rival_run.h"
#include "game/race_session.h"
#include "game/replay/recorder.h"

namespace hairpin::net {

namespace {

// These limit how long one player can keep the others waiting.
constexpr std::chrono::seconds silence_timeout{10}, loading_timeout{45}, intermission_timeout{60};
/// Each client closes its own service area on time. This timeout adds a margin for latency.
constexpr std::chrono::seconds service_timeout{OpenService::open_s + 10};
/// This bounds the share of a shared machine that a room of bots can take.
constexpr int max_room_speed = 10;

}  // namespace

Server::Server(Network& network, Address address, const content::ContentProvider& provider,
               game::LobbySettings lobby_settings, const std::string& password, LogSink log)
    : provider_(provider),
      settings_(std::move(lobby_settings)),
      connections_(network, address, password, std::move(log)),
      announcer_(std::in_place, network, address.host) {
  set_lobby_settings(settings_);
}

void Server::set_lobby_settings(const game::LobbySettings& lobby_settings) {
  if (state_ != State::lobby) return;
  settings_ = lobby_settings;
  const std::vector<content::Listing> stages = provider_.stages();
  const auto listing = std::ranges::find(stages, lobby_settings.stage, &content::Listing::id);
  stage_name_ = listing == stages.end() ? content::public_id(lobby_settings.stage) : listing->name;
  stage_is_private_ =
      provider_.is_file(lobby_settings.stage) ||
      (listing != stages.end() && listing->origin == content::Listing::Origin::player);
  begin(State::lobby);
}

void Server::begin(State state) {
  state_ = state;
  time_in_state_ = {};
  for (Entrant& entrant : field_) entrant.done = false;
  for (auto& [id, player] : connections_.players) {
    player.choice.ready = false;
    player.silent = {};
  }
  connections_.changed = true;
}

void Server::take_service(Entrant& entrant, const ServiceDone& serviced) {
  game::ServiceOrder order{serviced.setup};
  for (const game::Repair repair : all_of<game::Repair>()) {
    if (serviced.repaired[index_of(repair)]) order.repairs.push_back(repair);
  }
  game_mode_->visits()[entrant.crew].service.repeat(order);
  entrant.done = true;
  connections_.players[entrant.id].choice.ready = true;
  connections_.changed = true;
}

/// In a room, a player may finish loading after the others have started.
void Server::take_loaded(Entrant& entrant, const Loaded& loaded) {
  entrant.done = true;
  if (!loaded.fault.empty()) {
    connections_.dismiss(entrant.id, "cannot race: " + loaded.fault);
  } else if (state_ == State::racing) {
    connections_.send(entrant.id, Go{race_.value().steps_offered(&entrant - field_.data())});
  }
}

/// A message that arrives in the wrong state is assumed to be late, and is ignored.
void Server::take(int id, const ToHost& message) {
  if (!connections_.players.contains(id)) return;
  const auto entrant = std::ranges::find(field_, id, &Entrant::id);
  const PlayerChoice* choice = std::get_if<PlayerChoice>(&message);
  if (choice != nullptr) take_choice(id, *choice);
  if (const auto* hello = std::get_if<Hello>(&message)) welcome(id, *hello);
  if (const auto* race = std::get_if<RaceChoice>(&message)) take_race_choice(id, *race);
  if (entrant == field_.end()) return;
  if (choice != nullptr && state_ == State::intermission) entrant->done = choice->ready;
  if (const auto* serviced = std::get_if<ServiceDone>(&message);
      serviced != nullptr && state_ == State::service && !entrant->done)
    take_service(*entrant, *serviced);
  if (const auto* loaded = std::get_if<Loaded>(&message);
      loaded != nullptr && (state_ == State::loading || state_ == State::racing))
    take_loaded(*entrant, *loaded);
  if (const auto* inputs = std::get_if<Inputs>(&message);
      inputs != nullptr && race_ && state_ == State::racing)
    race_->take(entrant - field_.begin(), *inputs);
}

/// While all of a room's drivers are away, only a timeout moves the event on.
bool Server::all_done() const {
  bool has_seats = false, has_drivers = false;
  for (const Entrant& entrant : field_) {
    if (!is_here(entrant)) continue;
    has_seats = true;
    if (!connections_.players.at(entrant.id).is_awaited()) continue;
    if (!entrant.done) return false;
    has_drivers = true;
  }
  return has_drivers || !has_seats;
}

std::optional<int> Server::host() const {
  for (const auto& [id, player] : connections_.players) {
    if (player.is_awaited()) return id;
  }
  return players() == 0 ? std::nullopt : std::optional(connections_.players.begin()->first);
}

/// Every machine simulates every car, so it must be one that they all have.
bool Server::everyone_has_car(const std::string& id) const {
  const std::vector<content::Listing> cars = provider_.cars();
  const auto car = std::ranges::find(cars, id, &content::Listing::id);
  const auto has_it = [&](const auto& other) {
    return car->origin == content::Listing::Origin::ours ||
           std::ranges::count(other.second.games, car->game) > 0;
  };
  return car != cars.end() && car->origin != content::Listing::Origin::player &&
         std::ranges::all_of(connections_.players, has_it);
}

/// Warns a player whose car will be replaced, while there is still time to choose another.
void Server::take_choice(int id, const PlayerChoice& choice) {
  ConnectionManager::Player& player = connections_.players.at(id);
  if (!choice.name.empty() && choice.name != player.choice.name && !player.in_event)
    connections_.rename(id, choice.name);
  const bool is_new_car = std::exchange(player.choice, choice).car != choice.car;
  connections_.changed = true;
  if (is_new_car && !choice.car.empty() && !everyone_has_car(choice.car))
    connections_.send(
        id, ChatLine{"", fmt::format("Not everyone has your car, so you will drive the {}",
                                     provider_.cars().front().name)});
}

std::string Server::car_for(const ConnectionManager::Player& player) {
  if (everyone_has_car(player.choice.car)) return player.choice.car;
  const content::Listing default_car = provider_.cars().front();
  if (!player.choice.car.empty())
    connections_.announce(fmt::format("Not everyone has the car of {}, who drives the {}",
                                      player.name, default_car.name));
  return default_car.id;
}

void Server::begin_event() {
  results_.reset();
  game::Party party{
      .online = true, .handling = settings_.handling, .terminal_damage = settings_.terminal_damage};
  for (auto& [id, player] : connections_.players) {
    if (!player.peer) continue;
    player.in_event = player.has_raced = true;
    field_.push_back({id, party.crews.size()});
    party.crews.push_back({.driver = player.name,
                           .car = car_for(player),
                           .automatic = player.choice.setup.automatic,
                           .setup = player.choice.setup,
                           .picks_tyre = player.choice.picks_tyre});
  }
  const game::ModeInfo& mode = *settings_.mode;
  game::ContentIndex content_index(provider_);
  game_mode_ =
      mode.make({mode, {.lobby_settings = settings_}, content_index, party, settings_.seed});
  begin_leg();
}

void Server::begin_leg() {
  std::erase_if(field_, [this](const Entrant& entrant) { return !is_here(entrant); });
  if (game_mode_->visit() != nullptr) {
    open_service();
  } else {
    load_race();
  }
}

/// Online, all the crews are in the service area at once.
void Server::open_service() {
  begin(State::service);
  for (const Entrant& entrant : field_) send_service(entrant);
}

void Server::send_service(const Entrant& entrant) {
  const game::ServiceVisit& visit = game_mode_->visits()[entrant.crew];
  const auto spent = std::chrono::floor<std::chrono::seconds>(time_in_state_);
  connections_.send(entrant.id,
                    OpenService{visit.crew.car,
                                visit.service.setup(),
                                {visit.legs.begin(), visit.legs.end()},
                                visit.number,
                                visit.count,
                                settings_.handling,
                                visit.service.damage(),
                                std::min(static_cast<int>(spent.count()), OpenService::open_s)});
}

void Server::load_race() {
  std::erase_if(field_, [this](const Entrant& entrant) { return !is_here(entrant); });
  if (field_.empty()) {
    end_event();
    return;
  }
  while (game_mode_->visit() != nullptr) game_mode_->end_visit();
  game::RaceConfig config = game_mode_->next_race();
  config.race.seed = settings_.seed;
  // The crews of players who have left stay in the mode, but do not start.
  const std::vector<game::Starter> crews = std::exchange(config.starters, {});
  for (const Entrant& entrant : field_) config.starters.push_back(crews[entrant.crew]);
  const auto stage = std::make_shared<const content::Stage>(provider_.load_stage(config.stage));
  const game::RaceSession race_session(provider_, stage, config, {});
  race_.emplace(stage, race_session.race.setup(), ++races_,
                is_room() ? std::optional(max_room_speed) : std::nullopt);
  race_head_ =
      game::Recorder(*stage, race_session.race.setup(), race_session.race.state()).replay();
  for (const Entrant& entrant : field_) send_race(entrant);
  begin(State::loading);
}

void Server::send_race(const Entrant& entrant) {
  connections_.send(
      entrant.id, LoadRace{races_, static_cast<std::size_t>(&entrant - field_.data()), race_head_});
}

void Server::start_race() {
  for (const Entrant& entrant : field_) {
    if (entrant.done) {
      connections_.send(entrant.id, Go());
    } else if (!is_room()) {
      connections_.dismiss(entrant.id, "was dropped for taking too long to load");
    }
  }
  begin(State::racing);
}

void Server::run_race(std::chrono::nanoseconds elapsed) {
  ServerRace& server_race = race_.value();
  for (std::size_t car = 0; car < field_.size(); ++car) {
    const int id = field_[car].id;
    if (is_room()) {
      withdraw_if_absent(car);
    } else if (is_here(field_[car]) && connections_.players[id].silent > silence_timeout) {
      connections_.dismiss(
          id, fmt::format("was dropped after {} s of silence", silence_timeout.count()));
    }
    if (!is_here(field_[car])) server_race.withdraw(car);
  }
  server_race.advance(elapsed);
  for (std::size_t car = 0; car < field_.size(); ++car) {
    if (const std::optional<Relay> relay = server_race.answer(car))
      connections_.send(field_[car].id, *relay, Transport::Delivery::unreliable);
  }
  if (server_race.is_over()) end_race();
}

/// Gives the race's outcome to the mode, and returns the times with the mode's totals.
Results Server::score_race() {
  const ConfirmedRace& race = race_.value().race();
  Results results = race.results({}, ++stages_done_, game_mode_->races_in_total());
  results.race = races_;
  game::Outcome outcome;
  for (const game::Starter& starter : game_mode_->next_race().starters)
    outcome.push_back({{starter.driver, true, {game::max_time_cs}}, 0, starter.damage});
  for (std::size_t car = 0; car < field_.size(); ++car) {
    game::Result& result = outcome[field_[car].crew];
    result.timing.splits_cs = {results.rows[car].time_cs};
    result.timing.retired = game::stoppage_of(race.car(car).progress);
    result.damage = race.car(car).damage;
  }
  for (game::Result& result : outcome) {
    result.place =
        1 + static_cast<int>(std::ranges::count_if(outcome, [&](const game::Result& other) {
          return other.timing.time_cs() < result.timing.time_cs();
        }));
  }
  const game::Report report = game_mode_->apply_outcome(race.stage(), outcome, {});
  const auto overall =
      std::ranges::find(report.boards, game::Leaderboard::Kind::rally, &game::Leaderboard::kind);
  if (overall == report.boards.end()) return results;
  for (Results::Row& row : results.rows)
    row.total_cs = game::standing_of(overall->rows, row.name, true).time_cs;
  return results;
}

void Server::end_race() {
  ServerRace& server_race = race_.value();
  results_ = score_race();
  for (std::size_t car = 0; car < field_.size(); ++car) {
    if (!is_here(field_[car])) continue;
    for (const Relay& relay : server_race.rest_for(car)) connections_.send(field_[car].id, relay);
    connections_.send(field_[car].id, *results_);
  }
  if (game_mode_->status() == game::GameMode::Status::running) {
    begin(State::intermission);
  } else {
    end_event();
  }
}

void Server::end_event() {
  ++events_held_;
  field_.clear();
  for (auto& [id, player] : connections_.players) player.in_event = false;
  game_mode_.reset();
  stages_done_ = 0;
  begin(State::lobby);
}

/// An error about a file may contain local paths, so the players are sent a generic one.
void Server::abandon_event(const std::string& why, bool may_be_shared) {
  if (!may_be_shared) connections_.log(why);
  connections_.announce("The race cannot be held: " +
                        (may_be_shared ? why : "the host cannot use its stage or a car"));
  end_event();
}

/// Starts the event when all are ready. A minority that keeps the rest waiting is dropped.
void Server::wait_until_ready() {
  constexpr std::chrono::seconds ready_timeout{120};
  std::vector<int> unready;
  std::size_t present = 0;
  for (const auto& [id, player] : connections_.players) {
    if (!player.is_awaited()) continue;
    ++present;
    // A player's last message can be taken after their connection has closed.
    if (!player.choice.ready || !player.peer) unready.push_back(id);
  }
  if (unready.empty() && present >= quorum) {
    if (!is_room() || room_events_.take()) begin_event();
  } else if (unready.empty() || 2 * unready.size() > present ||
             (!dedicated && unready.front() == host())) {
    time_in_state_ = {};
  } else if (time_in_state_ > ready_timeout) {
    for (const int id : unready) connections_.dismiss(id, "was not ready in time");
  }
}

void Server::update_state(std::chrono::nanoseconds elapsed) {
  time_in_state_ += elapsed;
  room_events_.refill(elapsed);
  switch (state_) {
    case State::lobby: wait_until_ready(); break;
    case State::service:
      if (all_done() || time_in_state_ > service_timeout) load_race();
      break;
    case State::loading:
      if (all_done() || time_in_state_ > loading_timeout) start_race();
      break;
    case State::racing: run_race(elapsed); break;
    case State::intermission:
      if (all_done() || time_in_state_ > intermission_timeout) begin_leg();
      break;
  }
}

Lobby Server::lobby() const {
  Lobby lobby{.name = settings_.name,
              .stage = provider_.is_file(settings_.stage) ? "" : settings_.stage,
              .stage_name = stage_name_,
              .mode = settings_.mode,
              .weather = settings_.weather,
              .seats = settings_.seats,
              .laps = settings_.laps,
              .stages = settings_.is_rally() ? settings_.stages : 1,
              .stages_done = stages_done_,
              .under_way = state_ != State::lobby,
              .locked = connections_.is_locked(),
              .handling = settings_.handling,
              .terminal_damage = settings_.terminal_damage};
  for (const auto& [id, player] : connections_.players) {
    if (id == host()) lobby.host = lobby.players.size();
    lobby.players.push_back({player.name, player.choice.car, player.choice.ready, !player.peer});
  }
  return lobby;
}

/// Anyone can ask for this, so it names no player, no file, and nothing that a password protects.
ServerInfo Server::server_info() const {
  ServerInfo server_info{address().port, lobby()};
  server_info.lobby.stage.clear();
  if (server_info.lobby.locked || stage_is_private_) server_info.lobby.stage_name.clear();
  std::ranges::fill(server_info.lobby.players, Lobby::Player());
  return server_info;
}

void Server::send_lobby(int id) {
  Lobby shown = lobby();
  shown.own = std::distance(connections_.players.begin(), connections_.players.find(id));
  connections_.send(id, shown);
}

void Server::show_lobby(std::chrono::nanoseconds elapsed) {
  if (announcer_) announcer_->answer(elapsed, [this] { return server_info(); });
  if (is_room()) pass_on_host();
  lobbies_.refill(elapsed);
  if (!connections_.changed || !lobbies_.take()) return;
  connections_.changed = false;
  for (const auto& player : connections_.players) send_lobby(player.first);
}

void Server::pump(std::chrono::nanoseconds elapsed) {
  for (const auto& [id, message] : connections_.poll(elapsed, settings_.seats)) take(id, message);
  try {
    update_state(capped_elapsed(elapsed));
  } catch (const UsageError& error) {
    abandon_event(error.what(), !provider_.is_file(settings_.stage));
  } catch (const Error& error) {
    abandon_event(error.what(), false);
  }
  show_lobby(elapsed);
  connections_.flush();
}

}  // namespace hairpin::net
