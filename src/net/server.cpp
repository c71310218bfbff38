#include "net/server.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "game/modes/meeting.h"
#include "game/replay/recorder.h"

namespace hairpin {

namespace {

// How long the others are kept waiting.
constexpr std::chrono::seconds longest_silence{10}, longest_loading{45}, longest_rest{60};
/// A crew's own clock closes the service area; this one allows for the way there and back.
constexpr std::chrono::seconds longest_service{ServiceCall::open_s + 10};

}  // namespace

Server::Server(Network& network, Address address, const Catalogue& catalogue, Programme programme,
               const std::string& password, Tell log)
    : catalogue_(catalogue),
      programme_(std::move(programme)),
      reception_(network, address, password, std::move(log)),
      beacon_(network, address.host) {
  set_programme(programme_);
}

void Server::set_programme(const Programme& programme) {
  if (act_ != Act::gathering) return;
  programme_ = programme;
  const std::vector<Listing> stages = catalogue_.stages();
  const auto listing = std::ranges::find(stages, programme.stage, &Listing::id);
  stage_name_ = listing == stages.end() ? without_folders(programme.stage) : listing->name;
  stage_is_private_ = catalogue_.is_file(programme.stage) ||
                      (listing != stages.end() && listing->origin == Listing::Origin::player);
  begin(Act::gathering);
}

void Server::begin(Act act) {
  act_ = act;
  in_act_ = {};
  for (Entrant& entrant : field_) entrant.done = false;
  for (auto& [peer, guest] : reception_.guests) {
    guest.choice.ready = false;
    guest.silent = {};
  }
  reception_.changed = true;
}

void Server::take_service(Entrant& entrant, const Serviced& serviced) {
  Starter& starter = entrant.starter;
  Service service(catalogue_.load_car(starter.car).spec, starter.setup, starter.damage);
  for (const Adjustment adjustment : all_of<Adjustment>()) {
    if (service.applies(adjustment))
      service.adjust(adjustment, position_of(serviced.setup, adjustment));
  }
  for (const Repair repair : all_of<Repair>()) {
    if (serviced.repaired[index_of(repair)] && service.applies(repair)) service.toggle(repair);
  }
  starter.setup = service.setup();
  starter.damage = service.damage();
  entrant.done = true;
  reception_.guests[entrant.peer].choice.ready = true;
  reception_.changed = true;
}

/// What comes at the wrong time is only late, and is passed over.
void Server::take(int peer, const ToHost& message) {
  if (!reception_.guests.contains(peer)) return;
  const auto entrant = std::ranges::find(field_, peer, &Entrant::peer);
  const Choice* choice = std::get_if<Choice>(&message);
  if (choice != nullptr) {
    reception_.guests[peer].choice = *choice;
    reception_.changed = true;
  }
  if (entrant == field_.end()) return;
  if (choice != nullptr && act_ == Act::resting) entrant->done = choice->ready;
  if (const auto* serviced = std::get_if<Serviced>(&message);
      serviced != nullptr && act_ == Act::service && !entrant->done)
    take_service(*entrant, *serviced);
  if (const auto* loaded = std::get_if<Loaded>(&message);
      loaded != nullptr && act_ == Act::loading) {
    entrant->done = true;
    if (!loaded->fault.empty()) reception_.dismiss(peer, "cannot race: " + loaded->fault);
  }
  if (const auto* inputs = std::get_if<Inputs>(&message);
      inputs != nullptr && referee_ && act_ == Act::racing)
    referee_->take(entrant - field_.begin(), *inputs);
}

bool Server::all_done() const {
  return std::ranges::all_of(
      field_, [this](const Entrant& entrant) { return entrant.done || !is_here(entrant); });
}

/// Every machine simulates every car, so it must be one that they all have.
std::string Server::car_for(const Reception::Guest& guest) {
  const std::vector<Listing> cars = catalogue_.cars();
  const auto car = std::ranges::find(cars, guest.choice.car, &Listing::id);
  const auto has_it = [&](const auto& other) {
    return car->origin == Listing::Origin::ours ||
           std::ranges::count(other.second.games, car->game) > 0;
  };
  if (car != cars.end() && car->origin != Listing::Origin::player &&
      std::ranges::all_of(reception_.guests, has_it))
    return car->id;
  if (!guest.choice.car.empty())
    reception_.announce(fmt::format("Not everyone has the car of {}, who drives the {}", guest.name,
                                    cars.front().name));
  return cars.front().id;
}

void Server::begin_event() {
  legs_ = legs_of(programme_, catalogue_);
  leg_ = 0;
  results_.reset();
  for (const auto& [peer, guest] : reception_.guests) {
    Starter starter{guest.name, car_for(guest), true, guest.choice.setup, guest.choice.picks_tyre};
    if (legs_.front().service && !std::exchange(starter.picks_tyre, true))
      starter.setup.tyre =
          suited_tyre(catalogue_.outline(legs_.front().stage).tyre, legs_.front().forecast);
    field_.push_back({peer, starter});
  }
  begin_leg();
}

void Server::begin_leg() {
  std::erase_if(field_, [this](const Entrant& entrant) { return !is_here(entrant); });
  if (legs_[leg_].service) {
    open_service();
  } else {
    load_race();
  }
}

void Server::open_service() {
  begin(Act::service);
  const auto first = legs_.begin() + static_cast<std::ptrdiff_t>(leg_);
  const auto next = std::ranges::find_if(first + 1, legs_.end(), &Leg::service);
  for (const auto& [peer, starter, done] : field_)
    reception_.send(peer, ServiceCall{starter.car,
                                      starter.setup,
                                      {first, next},
                                      static_cast<int>(leg_) + 1,
                                      static_cast<int>(legs_.size())});
}

void Server::load_race() {
  std::erase_if(field_, [this](const Entrant& entrant) { return !is_here(entrant); });
  if (field_.empty()) {
    end_event();
    return;
  }
  const auto stage = std::make_shared<const Stage>(catalogue_.load_stage(legs_[leg_].stage));
  Heat heat = heat_of(programme_, legs_[leg_], *stage);
  for (const Entrant& entrant : field_) heat.starters.push_back(entrant.starter);
  const Meeting meeting(catalogue_, stage, heat, {});
  referee_.emplace(stage, meeting.race.setup(), ++races_);
  Summons summons{races_, 0, Recorder(*stage, meeting.race.setup(), meeting.race.state()).replay()};
  for (const Entrant& entrant : field_) {
    reception_.send(entrant.peer, summons);
    ++summons.own_car;
  }
  begin(Act::loading);
}

void Server::start_race() {
  for (const Entrant& entrant : field_) {
    if (!entrant.done) reception_.dismiss(entrant.peer, "was dropped for taking too long to load");
    reception_.send(entrant.peer, Go());
  }
  begin(Act::racing);
}

void Server::run_race(std::chrono::nanoseconds elapsed) {
  Referee& referee = referee_.value();
  for (std::size_t car = 0; car < field_.size(); ++car) {
    const int peer = field_[car].peer;
    if (is_here(field_[car]) && reception_.guests[peer].silent > longest_silence)
      reception_.dismiss(peer,
                         fmt::format("was dropped after {} s of silence", longest_silence.count()));
    if (!is_here(field_[car])) referee.retire(car);
  }
  referee.advance(elapsed);
  for (std::size_t car = 0; car < field_.size(); ++car) {
    if (const std::optional<Relay> relay = referee.answer(car))
      reception_.send(field_[car].peer, *relay, Transport::Delivery::hasty);
  }
  if (referee.is_over()) end_race();
}

void Server::end_race() {
  Referee& referee = referee_.value();
  ++leg_;
  results_ =
      referee.race().results(results_, static_cast<int>(leg_), static_cast<int>(legs_.size()));
  for (std::size_t car = 0; car < field_.size(); ++car) {
    field_[car].starter.damage = referee.race().car(car).damage;
    if (!is_here(field_[car])) continue;
    for (const Relay& relay : referee.rest_for(car)) reception_.send(field_[car].peer, relay);
    reception_.send(field_[car].peer, *results_);
  }
  if (leg_ < legs_.size()) {
    begin(Act::resting);
  } else {
    end_event();
  }
}

void Server::end_event() {
  ++events_held_;
  field_.clear();
  leg_ = 0;
  begin(Act::gathering);
}

/// A message about a file may name this machine's folders, so the guests get less.
void Server::abandon_event(const std::string& why, bool may_be_shared) {
  if (!may_be_shared) reception_.log(why);
  reception_.announce("The race cannot be held: " +
                      (may_be_shared ? why : "the host cannot use its stage or a car"));
  end_event();
}

/// Starts when all are ready. The few who keep the rest waiting lose their seats.
void Server::gather() {
  constexpr std::chrono::seconds longest_dawdling{120};
  std::vector<int> unready;
  for (const auto& [peer, guest] : reception_.guests) {
    if (!guest.choice.ready) unready.push_back(peer);
  }
  if (unready.empty() && players() >= quorum) {
    begin_event();
  } else if (unready.empty() || 2 * unready.size() > reception_.guests.size() ||
             (!dedicated && unready.front() == reception_.guests.begin()->first)) {
    in_act_ = {};
  } else if (in_act_ > longest_dawdling) {
    for (const int peer : unready) reception_.dismiss(peer, "was not ready in time");
  }
}

void Server::go_on(std::chrono::nanoseconds elapsed) {
  in_act_ += elapsed;
  switch (act_) {
    case Act::gathering: gather(); break;
    case Act::service:
      if (all_done() || in_act_ > longest_service) load_race();
      break;
    case Act::loading:
      if (all_done() || in_act_ > longest_loading) start_race();
      break;
    case Act::racing: run_race(elapsed); break;
    case Act::resting:
      if (all_done() || in_act_ > longest_rest) begin_leg();
      break;
  }
}

Lobby Server::lobby() const {
  Lobby lobby{.name = programme_.name,
              .stage = catalogue_.is_file(programme_.stage) ? "" : programme_.stage,
              .stage_name = stage_name_,
              .mode = programme_.mode,
              .weather = programme_.weather,
              .seats = programme_.seats,
              .laps = programme_.laps,
              .stages = programme_.mode == OnlineMode::rally ? programme_.stages : 1,
              .stages_done = static_cast<int>(leg_),
              .under_way = act_ != Act::gathering,
              .locked = reception_.is_locked()};
  for (const auto& [peer, guest] : reception_.guests)
    lobby.players.push_back({guest.name, guest.choice.car, guest.choice.ready});
  return lobby;
}

/// Anyone can ask for this, so it names no player, no file, and nothing that a password protects.
Poster Server::poster() const {
  Poster poster{address().port, lobby()};
  poster.lobby.stage.clear();
  if (poster.lobby.locked || stage_is_private_) poster.lobby.stage_name.clear();
  std::ranges::fill(poster.lobby.players, Lobby::Player());
  return poster;
}

void Server::show_lobby(std::chrono::nanoseconds elapsed) {
  beacon_.answer(elapsed, [this] { return poster(); });
  lobbies_.pass(elapsed);
  if (!reception_.changed || !lobbies_.take()) return;
  reception_.changed = false;
  Lobby shown = lobby();
  for (const auto& guest : reception_.guests) {
    reception_.send(guest.first, shown);
    ++shown.own;
  }
}

void Server::pump(std::chrono::nanoseconds elapsed) {
  for (const auto& [peer, message] : reception_.poll(elapsed, programme_.seats))
    take(peer, message);
  try {
    go_on(attended(elapsed));
  } catch (const UsageError& error) {
    abandon_event(error.what(), !catalogue_.is_file(programme_.stage));
  } catch (const Error& error) {
    abandon_event(error.what(), false);
  }
  show_lobby(elapsed);
  reception_.flush();
}

}  // namespace hairpin
