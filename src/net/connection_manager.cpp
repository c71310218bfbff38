#include "net/connection_manager.h"

#include <algorithm>

namespace hairpin::net {

ConnectionManager::ConnectionManager(Network& network, Address address, const std::string& password,
                                     LogSink log)
    : connections_(network, address, password), log_(std::move(log)) {}

void ConnectionManager::send(int peer, const ToPeer& message, Transport::Delivery delivery) {
  connections_.send(peer, message, delivery);
}

void ConnectionManager::announce(const std::string& text) {
  log_(text);
  for (const auto& [peer, player] : players) send(peer, ChatLine{"", text});
}

void ConnectionManager::remove_player(int peer, const std::string& how) {
  const auto gone = players.extract(peer);
  if (!gone) return;
  changed = true;
  announce(fmt::format("{} {}", gone.mapped().name, how));
}

void ConnectionManager::dismiss(int peer, const std::string& why) {
  const auto player = players.find(peer);
  connections_.refuse(
      peer,
      fmt::format("{} {}", player == players.end() ? "the caller" : player->second.name, why));
  remove_player(peer, why);
}

std::string ConnectionManager::free_name(const std::string& wanted) const {
  std::string name = wanted.empty() ? "Driver" : wanted;
  const std::string stem = plain_text(name, max_player_name_length - 2);
  const auto has_it = [&](const auto& entry) { return entry.second.name == name; };
  for (int number = 2; std::ranges::any_of(players, has_it); ++number)
    name = fmt::format("{} {}", stem, number);
  return name;
}

void ConnectionManager::admit(int peer, const Hello& hello, int seats) {
  if (hello.rules != game::newest_rules) {
    connections_.refuse(
        peer, fmt::format("the host drives by rules {} and you by rules {}; both need the same "
                          "version of Hairpin",
                          game::newest_rules, hello.rules));
  } else if (std::cmp_greater_equal(players.size(), seats)) {
    connections_.refuse(peer, "the game is full");
  } else {
    players[peer] = {free_name(hello.name), hello.games};
    changed = true;
    announce(players[peer].name + " has joined");
  }
}

void ConnectionManager::handle_message(int peer, ToHost message,
                                       std::vector<std::pair<int, ToHost>>& received) {
  Player& player = players.at(peer);
  player.silent = {};
  const ChatMessage* say = std::get_if<ChatMessage>(&message);
  if (say == nullptr) {
    received.emplace_back(peer, std::move(message));
  } else if (!say->text.empty() && player.chat.take()) {
    for (const auto& listener : players) send(listener.first, ChatLine{player.name, say->text});
  }
}

std::vector<std::pair<int, ToHost>> ConnectionManager::poll(std::chrono::nanoseconds elapsed,
                                                            int seats) {
  using Kind = PlayerConnections::Arrival::Kind;
  for (auto& [peer, player] : players) {
    player.silent += capped_elapsed(elapsed);
    player.chat.refill(elapsed);
  }
  std::vector<std::pair<int, ToHost>> received;
  for (auto& [kind, peer, message] : connections_.poll(elapsed)) {
    if (kind == Kind::left) {
      remove_player(peer, "has left");
    } else if (kind != Kind::message) {
      dismiss(peer, kind == Kind::flood ? "was dropped for sending too much"
                                        : "was dropped for sending nonsense");
    } else if (players.contains(peer)) {
      handle_message(peer, std::move(message), received);
    } else if (const Hello* hello = std::get_if<Hello>(&message)) {
      // Its connection may have been closed by an earlier packet of this poll.
      if (connections_.is_connected(peer)) admit(peer, *hello, seats);
    }
  }
  std::erase_if(received, [this](const auto& entry) { return !players.contains(entry.first); });
  return received;
}

}  // namespace hairpin::net
