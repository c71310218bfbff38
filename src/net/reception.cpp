#include "net/reception.h"

#include <algorithm>

namespace hairpin {

Reception::Reception(Network& network, Address address, const std::string& password, Tell log)
    : connections_(network, address, password), log_(std::move(log)) {}

void Reception::send(int peer, const ToPeer& message, Transport::Delivery delivery) {
  connections_.send(peer, message, delivery);
}

void Reception::announce(const std::string& text) {
  log_(text);
  for (const auto& [peer, guest] : guests) send(peer, Said{"", text});
}

void Reception::part_with(int peer, const std::string& how) {
  const auto gone = guests.extract(peer);
  if (!gone) return;
  changed = true;
  announce(fmt::format("{} {}", gone.mapped().name, how));
}

void Reception::dismiss(int peer, const std::string& why) {
  const auto guest = guests.find(peer);
  connections_.refuse(
      peer, fmt::format("{} {}", guest == guests.end() ? "the caller" : guest->second.name, why));
  part_with(peer, why);
}

std::string Reception::free_name(const std::string& wanted) const {
  std::string name = wanted.empty() ? "Driver" : wanted;
  const std::string stem = plain_text(name, longest_player_name - 2);
  const auto has_it = [&](const auto& entry) { return entry.second.name == name; };
  for (int number = 2; std::ranges::any_of(guests, has_it); ++number)
    name = fmt::format("{} {}", stem, number);
  return name;
}

void Reception::admit(int peer, const Hello& hello, int seats) {
  if (hello.rules != current_rules) {
    connections_.refuse(
        peer, fmt::format("the host drives by rules {} and you by rules {}; both need the same "
                          "version of Hairpin",
                          current_rules, hello.rules));
  } else if (std::cmp_greater_equal(guests.size(), seats)) {
    connections_.refuse(peer, "the game is full");
  } else {
    guests[peer] = {free_name(hello.name), hello.games};
    changed = true;
    announce(guests[peer].name + " has joined");
  }
}

void Reception::hear(int peer, ToHost message, std::vector<std::pair<int, ToHost>>& heard) {
  Guest& guest = guests.at(peer);
  guest.silent = {};
  const Say* say = std::get_if<Say>(&message);
  if (say == nullptr) {
    heard.emplace_back(peer, std::move(message));
  } else if (!say->text.empty() && guest.chat.take()) {
    for (const auto& listener : guests) send(listener.first, Said{guest.name, say->text});
  }
}

std::vector<std::pair<int, ToHost>> Reception::poll(std::chrono::nanoseconds elapsed, int seats) {
  using Kind = PlayerConnections::Arrival::Kind;
  for (auto& [peer, guest] : guests) {
    guest.silent += attended(elapsed);
    guest.chat.pass(elapsed);
  }
  std::vector<std::pair<int, ToHost>> heard;
  for (auto& [kind, peer, message] : connections_.poll(elapsed)) {
    if (kind == Kind::left) {
      part_with(peer, "has left");
    } else if (kind != Kind::message) {
      dismiss(peer, kind == Kind::flood ? "was dropped for sending too much"
                                        : "was dropped for sending nonsense");
    } else if (guests.contains(peer)) {
      hear(peer, std::move(message), heard);
    } else if (const Hello* hello = std::get_if<Hello>(&message)) {
      // Its connection may have been closed by an earlier packet of this poll.
      if (connections_.is_connected(peer)) admit(peer, *hello, seats);
    }
  }
  std::erase_if(heard, [this](const auto& entry) { return !guests.contains(entry.first); });
  return heard;
}

}  // namespace hairpin
