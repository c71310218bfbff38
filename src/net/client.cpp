#include "net/client.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/error.h"
#include "core/io/url.h"
#include "net/token_bucket.h"

namespace hairpin::net {

Client::Client(Network& network, Address host, const content::ContentProvider& provider,
               std::string name, std::string password)
    : connection_(network, host, std::move(password)),
      host_(host),
      provider_(provider),
      name_(std::move(name)) {}

Client::Client(WebSocketClient& sockets, RoomAddress room, const content::ContentProvider& provider,
               std::string name)
    : room_(std::in_place, sockets, std::move(room)),
      connection_(room_.value().connect()),
      provider_(provider),
      name_(std::move(name)) {}

void Client::send(const ToHost& message, Transport::Delivery delivery) {
  connection_.send(encode_message(message), delivery);
}

void Client::end(const std::string& why) {
  if (state_ == State::ended) return;
  if (state_ == State::racing) {
    const Results so_far = race_->confirmed().results(
        results_, std::min(lobby_.stages_done + 1, lobby_.stages), lobby_.stages);
    const auto has_time = [](const Results::Row& row) { return row.time_cs < game::max_time_cs; };
    if (!results_ || std::ranges::any_of(so_far.rows, has_time)) results_ = so_far;
    race_->close();
  }
  state_ = State::ended;
  ending_ = why;
  connection_.close();
}

void Client::leave() {
  if (room_) send(Goodbye());
  end("you have left");
}

void Client::choose(PlayerChoice choice) {
  choice.car = content::public_id(choice.car);
  send(choice);
  if (lobby_.own < lobby_.players.size())
    lobby_.players[lobby_.own] = {name_, choice.car, choice.ready};
}

void Client::introduce() {
  std::set<std::string> games;
  for (const content::Listing& car : provider_.cars()) {
    if (car.origin == content::Listing::Origin::other_game) games.insert(car.game);
  }
  Hello hello{.name = name_, .games{games.begin(), games.end()}};
  if (room_) hello.ticket = room_->ticket();
  if (is_in_race()) hello.race = load_request_.race;
  if (state_ == State::racing) hello.known = race_->inputs().known;
  send(hello);
}

/// Leaves a race that the host has gone on from.
void Client::abandon_race() {
  if (race_) race_->close();
  race_.reset();
  state_ = State::lobby;
}

/// The connection has closed, so a player who is already in a room will open another.
void Client::take(const Refusal& refusal) {
  if (!room_ || !room_->ticket() || !refusal.is_temporary()) end(refusal.why);
}

void Client::take(const Welcome& welcome) {
  if (!room_ || !parse_room_code(welcome.code)) throw Error("this is not a room");
  room_->take(welcome);
  if (is_in_race() && !welcome.keeps_race) abandon_race();
  // The first report, or the `Go` that answered it, may have been lost with the connection.
  if (state_ == State::racing && !race_->is_going()) send(Loaded());
}

void Client::take(const Lobby& lobby) {
  if (std::max(lobby.own, lobby.host) >= lobby.players.size())
    throw Error("we are not in the lobby");
  lobby_ = lobby;
  // Otherwise the menus would open any local file that the host named.
  if (provider_.is_file(lobby_.stage)) lobby_.stage.clear();
  name_ = lobby.players[lobby.own].name;
  // The host has abandoned the event.
  const bool abandoned = !lobby.under_way && state_ != State::racing;
  if (state_ == State::joining || abandoned) state_ = State::lobby;
}

void Client::take(const ChatLine& said) {
  constexpr std::size_t lines_kept = 50;
  chat_.push_back(said);
  ++chat_lines_received_;
  if (chat_.size() > lines_kept) chat_.pop_front();
}

void Client::take(const OpenService& call) {
  const std::vector<content::Listing> stages = provider_.stages();
  for (const game::Leg& leg : call.legs) {
    if (std::ranges::count(stages, leg.stage, &content::Listing::id) == 0)
      throw Error("there is no such stage");
  }
  // A player who has rejoined keeps the work that they have ordered.
  if (state_ == State::service && visit_ && visit_->number == call.number) return;
  if (call.number == 1) results_.reset();
  const content::Car car = game::car_or_default(provider_, call.car);
  legs_ = call.legs;
  visit_.emplace(game::ServiceVisit{{name_, car.id, call.setup.automatic},
                                    {car.spec_for(call.handling), call.setup, call.damage},
                                    legs_,
                                    call.number,
                                    call.count});
  in_service_ = std::chrono::seconds(call.spent_s);
  state_ = State::service;
}

int Client::service_left_s() const {
  return OpenService::open_s -
         static_cast<int>(std::chrono::floor<std::chrono::seconds>(in_service_).count());
}

void Client::end_visit() {
  if (state_ != State::service || !visit_) return;
  ServiceDone serviced{.setup = visit_->service.setup()};
  for (const game::Repair repair : all_of<game::Repair>())
    serviced.repaired[index_of(repair)] = visit_->service.is_done(repair);
  send(serviced);
  state_ = State::lobby;
}

void Client::take(const LoadRace& load_request) {
  if (lobby_.stages == 1) results_.reset();
  load_request_ = load_request;
  ++races_offered_;
  race_.reset();
  state_ = State::loading;
}

std::shared_ptr<RollbackRace> Client::load(const game::Race::DriverFactory& make_driver,
                                           std::shared_ptr<const content::Stage> cached_stage) {
  try {
    if (state_ != State::loading) throw Error("the race is no longer held");
    game::ReplayAssets assets(load_request_.head, provider_, std::move(cached_stage));
    if (!assets.difference.empty()) throw Error("{} on the host's machine", assets.difference);
    race_ = std::make_shared<RollbackRace>(std::move(assets), load_request_, make_driver);
    return race_;
  } catch (const Error& error) {
    // The message may contain local paths, so the host is sent a generic one.
    send(Loaded{"the stage or a car is missing or different there"});
    end(fmt::format("this race cannot be joined: {}", error.what()));
    throw Error("{}", ending_);
  }
}

void Client::report_loaded() {
  if (state_ != State::loading || !race_) return;
  send(Loaded());
  state_ = State::racing;
  steps_sent_ = 0;
}

void Client::take(const Go& go) {
  if (state_ == State::racing) race_->go(go.driven);
}

void Client::take(const Relay& relay) {
  if (state_ == State::racing) race_->take(relay);
}

/// A room sends its last results again to a player who rejoins, who may have missed that race.
void Client::take(const Results& results) {
  if (state_ == State::joining || std::exchange(last_decided_, results.race) == results.race)
    return;
  results_ = results;
  if (results.race < load_request_.race) return;
  ++races_decided_;
  if (lobby_.own < lobby_.players.size()) lobby_.players[lobby_.own].ready = false;
  if (state_ != State::racing || results.race != load_request_.race) {
    abandon_race();
    return;
  }
  if (results.hash != race_->confirmed().results({}, 1, 1).hash)
    tell("This machine's run of the race differs from the host's, whose times count");
  race_->close();
  state_ = State::lobby;
}

void Client::send_inputs(std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::milliseconds shortest_gap{10}, longest_gap{60};
  since_last_sent_ += elapsed;
  // A model with shorter steps puts more of them in a packet, and sends no more packets.
  const std::size_t batch = race_->setup().time_step().steps_in(content::TimeStep::longest_cs);
  const bool has_news = unthrottled || race_->local_input_count() >= steps_sent_ + batch;
  if (since_last_sent_ < (has_news ? shortest_gap : longest_gap)) return;
  send(race_->inputs(), Transport::Delivery::unreliable);
  steps_sent_ = race_->local_input_count();
  since_last_sent_ = {};
}

void Client::watch_host(std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::seconds timeout{15};
  const bool expects_answers =
      state_ == State::joining || (state_ == State::racing && race_->is_going());
  since_last_received_ =
      expects_answers ? since_last_received_ + elapsed : std::chrono::nanoseconds();
  if (connection_.is_closed() || since_last_received_ > timeout)
    end(state_ == State::joining ? fmt::format("no game answers at {}", host_.text())
                                 : "the host has gone");
}

/// A room always sends something, so a silent connection is a dead one.
void Client::watch_room(RoomConnector& room, std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::seconds usual_timeout{15}, racing_timeout{5};
  since_last_received_ += elapsed;
  const bool is_racing = state_ == State::racing && race_->is_going();
  const bool is_dead = connection_.is_closed() ||
                       since_last_received_ > (is_racing ? racing_timeout : usual_timeout);
  if (!room.ticket()) {
    if (is_dead)
      end(fmt::format("the club at {} {}", host_of_url(room.address().club),
                      connection_.failure().empty() ? "does not answer" : connection_.failure()));
  } else if (room.has_given_up()) {
    end("the connection to the room was lost");
  } else if (room.should_reconnect(elapsed, is_dead)) {
    connection_ = room.connect();
    introduced_ = false;
    since_last_received_ = {};
  }
}

void Client::pump(std::chrono::nanoseconds elapsed) {
  for (const ToPeer& message : connection_.poll()) {
    if (state_ == State::ended) break;
    since_last_received_ = {};
    try {
      std::visit([this](const auto& body) { take(body); }, message);
    } catch (const Error&) {
      end("the host sent nonsense");
    }
  }
  if (connection_.is_open() && !std::exchange(introduced_, true)) introduce();
  if (state_ == State::ended) return;
  if (room_) {
    watch_room(*room_, capped_elapsed(elapsed));
  } else {
    watch_host(capped_elapsed(elapsed));
  }

  in_service_ += elapsed;
  if (service_left_s() <= 0) end_visit();
  // Until its `Welcome`, it is not known whether the room will go on with this copy of the race.
  if (state_ == State::racing && race_->is_going() && !is_reconnecting()) send_inputs(elapsed);
}

}  // namespace hairpin::net
