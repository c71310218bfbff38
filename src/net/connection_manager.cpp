#include "net/connection_manager.h"

#include <algorithm>

namespace hairpin::net {
namespace {

auto find_ticket(const std::vector<crypto::Key>& tickets, const crypto::Key& shown) {
  return std::ranges::find_if(
      tickets, [&](const crypto::Key& ticket) { return crypto::macs_match(shown, ticket); });
}

void issue_ticket(std::vector<crypto::Key>& tickets) {
  // One address cannot join this often in the time for which a client tries to reconnect.
  constexpr std::size_t tickets_kept = 128;
  if (tickets.size() == tickets_kept) tickets.erase(tickets.begin());
  tickets.push_back(crypto::make_random_key());
}

}  // namespace

ConnectionManager::ConnectionManager(Network& network, Address address, const std::string& password,
                                     LogSink log)
    : connections_(network, address, password), log_(std::move(log)) {}

ConnectionManager::ConnectionManager(std::unique_ptr<Transport> transport, LogSink log)
    : connections_(std::move(transport)), log_(std::move(log)), is_room_(true) {}

void ConnectionManager::send(int id, const ToPeer& message, Transport::Delivery delivery) {
  const auto seat = players.find(id);
  if (seat == players.end()) return;
  if (const std::optional<int> peer = seat->second.peer)
    connections_.send(*peer, message, delivery);
}

void ConnectionManager::announce(const std::string& text) {
  log_(text);
  for (const auto& [id, player] : players) send(id, ChatLine{"", text});
}

void ConnectionManager::remove_player(int id, const std::string& how) {
  const auto gone = players.extract(id);
  if (!gone) return;
  changed = true;
  announce(fmt::format("{} {}", gone.mapped().name, how));
}

void ConnectionManager::dismiss(int id, const std::string& why) {
  const auto seat = players.find(id);
  if (seat == players.end()) return;
  if (const std::optional<int> peer = seat->second.peer)
    connections_.refuse(*peer, fmt::format("{} {}", seat->second.name, why));
  remove_player(id, why);
}

void ConnectionManager::dismiss_all(const std::string& why) {
  for (const auto& [id, player] : std::exchange(players, {})) {
    if (player.peer) connections_.refuse(*player.peer, why);
  }
}

std::string ConnectionManager::free_name(const std::string& wanted) const {
  std::string name = wanted.empty() ? "Driver" : wanted;
  const std::string stem = plain_text(name, max_player_name_length - 2);
  const auto has_it = [&](const auto& entry) { return entry.second.name == name; };
  for (int number = 2; std::ranges::any_of(players, has_it); ++number)
    name = fmt::format("{} {}", stem, number);
  return name;
}

void ConnectionManager::rename(int id, const std::string& wanted) {
  std::string& name = players.at(id).name;
  name.clear();
  name = free_name(wanted);
  changed = true;
}

ConnectionManager::Seat ConnectionManager::seat_of(int peer) {
  return std::ranges::find_if(players, [&](const auto& seat) { return seat.second.peer == peer; });
}

/// A player who has reloaded the page or restarted the game has no ticket. They are recognised by
/// their name and address, but only while nobody is connected to the seat.
ConnectionManager::Seat ConnectionManager::seat_kept_for(int peer, const Hello& hello) {
  if (!is_room_) return players.end();
  return std::ranges::find_if(players, [&](const auto& seat) {
    const Player& player = seat.second;
    if (hello.ticket) return find_ticket(player.tickets, *hello.ticket) != player.tickets.end();
    return !player.peer && player.from_host == connections_.host_of(peer) &&
           (hello.name == player.asked_name || hello.name == player.name);
  });
}

bool ConnectionManager::free_a_seat(int seats) {
  if (std::cmp_less(players.size(), seats)) return true;
  const auto spare = std::ranges::find_if(
      players, [](const auto& seat) { return !seat.second.is_awaited() && !seat.second.in_event; });
  if (spare == players.end()) return false;
  remove_player(spare->first, "has left");
  return true;
}

/// Players behind one router often have the same default name, so a claim by name can be a mistake.
/// An earlier ticket undoes it. The claimant then reconnects, and gets a seat of their own.
void ConnectionManager::return_to_owner(Seat seat, Hello& hello) {
  Player& player = seat->second;
  if (!hello.ticket || crypto::macs_match(*hello.ticket, player.tickets.back())) return;
  player.tickets.erase(std::next(find_ticket(player.tickets, *hello.ticket)), player.tickets.end());
  if (const std::optional<int> claimant = std::exchange(player.peer, std::nullopt))
    connections_.refuse(*claimant, Refusal::temporary("the seat's owner is back"));
  player.choice.ready = false;
  if (!player.in_event) rename(seat->first, hello.name);
  // The claimant may have driven the car, so the owner must load the race again.
  hello.race = 0;
}

ConnectionManager::Seat ConnectionManager::admit(int peer, Hello& hello, int seats) {
  if (hello.rules != game::newest_rules) {
    connections_.refuse(
        peer, fmt::format("the host drives by rules {} and you by rules {}; both need the same "
                          "version of Hairpin",
                          game::newest_rules, hello.rules));
    return players.end();
  }
  auto seat = seat_kept_for(peer, hello);
  const bool is_new = seat == players.end();
  if (is_new && !free_a_seat(seats)) {
    connections_.refuse(peer, is_room_ ? "the room is full" : "the game is full");
    return players.end();
  }
  if (is_new) {
    seat = players.emplace(peer, Player{.name = free_name(hello.name), .asked_name = hello.name})
               .first;
  } else {
    return_to_owner(seat, hello);
  }
  Player& player = seat->second;
  // A player can notice a dead connection before the server does.
  if (const std::optional<int> old = std::exchange(player.peer, peer))
    connections_.refuse(*old, "you have joined the room again");
  if (is_room_ && (is_new || !hello.ticket)) issue_ticket(player.tickets);
  player.games = hello.games;
  player.from_host = connections_.host_of(peer);
  player.silent = player.away = {};
  changed = true;
  announce(player.name + (is_new ? " has joined" : " is back"));
  return seat;
}

void ConnectionManager::lose_connection(Seat seat) {
  if (!is_room_) {
    remove_player(seat->first, "has left");
    return;
  }
  seat->second.peer.reset();
  seat->second.choice.ready = false;
  changed = true;
  announce(seat->second.name + " has lost the connection");
}

void ConnectionManager::handle_message(Seat seat, ToHost message,
                                       std::vector<std::pair<int, ToHost>>& received) {
  Player& player = seat->second;
  player.silent = {};
  if (const ChatMessage* say = std::get_if<ChatMessage>(&message)) {
    if (say->text.empty() || !player.chat.take()) return;
    for (const auto& listener : players) send(listener.first, ChatLine{player.name, say->text});
  } else if (std::holds_alternative<Goodbye>(message)) {
    dismiss(seat->first, "has left");
  } else if (!std::holds_alternative<Hello>(message)) {
    received.emplace_back(seat->first, std::move(message));
  }
}

void ConnectionManager::handle_arrival(PlayerConnections::Arrival arrival, int seats,
                                       std::vector<std::pair<int, ToHost>>& received) {
  using Kind = PlayerConnections::Arrival::Kind;
  const auto seat = seat_of(arrival.peer);
  const bool is_seated = seat != players.end();
  if (arrival.kind == Kind::left) {
    if (is_seated) lose_connection(seat);
  } else if (arrival.kind != Kind::message) {
    const std::string why = arrival.kind == Kind::flood ? "was dropped for sending too much"
                                                        : "was dropped for sending nonsense";
    if (is_seated) dismiss(seat->first, why);
    connections_.refuse(arrival.peer, "the caller " + why);
  } else if (is_seated) {
    handle_message(seat, std::move(arrival.message), received);
  } else if (Hello* hello = std::get_if<Hello>(&arrival.message);
             // Its connection may have been closed by an earlier packet of this poll.
             hello != nullptr && connections_.is_connected(arrival.peer)) {
    const auto given = admit(arrival.peer, *hello, seats);
    if (is_room_ && given != players.end()) received.emplace_back(given->first, *hello);
  }
}

void ConnectionManager::pass_time(std::chrono::nanoseconds elapsed) {
  heartbeats_.refill(elapsed);
  const bool sends_heartbeat = is_room_ && heartbeats_.take();
  std::vector<int> gone;
  for (auto& [id, player] : players) {
    player.silent += capped_elapsed(elapsed);
    player.chat.refill(elapsed);
    if (!player.peer) player.away += capped_elapsed(elapsed);
    if (player.away > seat_timeout && !player.in_event) gone.push_back(id);
    if (sends_heartbeat) send(id, Heartbeat());
  }
  for (const int id : gone) remove_player(id, "has left");
}

std::vector<std::pair<int, ToHost>> ConnectionManager::poll(std::chrono::nanoseconds elapsed,
                                                            int seats) {
  pass_time(elapsed);
  std::vector<std::pair<int, ToHost>> received;
  for (PlayerConnections::Arrival& arrival : connections_.poll(elapsed))
    handle_arrival(std::move(arrival), seats, received);
  std::erase_if(received, [this](const auto& entry) { return !players.contains(entry.first); });
  return received;
}

}  // namespace hairpin::net
