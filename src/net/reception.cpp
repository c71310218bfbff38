#include "net/reception.h"

#include <algorithm>

namespace hairpin {

namespace {

/// There is room for those who are only calling, and for those who are being told why not.
constexpr int most_connections = 4 * max_cars;
constexpr std::chrono::seconds hello_within{10};

}  // namespace

Reception::Reception(Network& network, Address address, std::string password, Tell log)
    : network_(network),
      transport_(network.listen(address, most_connections, largest_to_host_bytes)),
      password_(std::move(password)),
      log_(std::move(log)) {}

void Reception::send(int peer, const ToPeer& message, Transport::Delivery delivery) {
  transport_->send(peer, encode_message(message), delivery);
}

void Reception::announce(const std::string& text) {
  log_(text);
  for (const auto& [peer, guest] : guests) send(peer, Said{"", text});
}

void Reception::turn_away(int peer, const std::string& why) {
  send(peer, Refusal{why});
  transport_->drop(peer);
  callers_.erase(peer);
}

void Reception::part_with(int peer, const std::string& how) {
  callers_.erase(peer);
  const auto gone = guests.extract(peer);
  if (!gone) return;
  changed = true;
  announce(fmt::format("{} {}", gone.mapped().name, how));
}

void Reception::dismiss(int peer, const std::string& why) {
  if (!guests.contains(peer)) return;
  turn_away(peer, fmt::format("{} {}", guests[peer].name, why));
  part_with(peer, why);
}

std::string Reception::why_not_admitted(const Hello& hello, const Caller& caller, int seats) {
  if (hello.version != protocol_version)
    return fmt::format("the host has {} version of Hairpin",
                       hello.version < protocol_version ? "a newer" : "an older");
  if (hello.rules != current_rules)
    return fmt::format(
        "the host drives by rules {} and you by rules {}; both need the same version of Hairpin",
        current_rules, hello.rules);
  if (is_locked() && wrong_passwords_.is_spent())
    return "too many wrong passwords have been tried; wait a moment";
  if (is_locked() && hello.proof != network_.proof(caller.challenge, password_)) {
    wrong_passwords_.take();
    return hello.proof == network_.proof(caller.challenge, "") ? "this game needs a password"
                                                               : "the password is wrong";
  }
  if (std::cmp_greater_equal(guests.size(), seats)) return "the game is full";
  return admissions_.take() ? "" : "too many have come and gone; wait a moment";
}

std::string Reception::free_name(const std::string& wanted) const {
  std::string name = wanted.empty() ? "Driver" : wanted;
  const std::string stem = plain_text(name, longest_player_name - 2);
  const auto has_it = [&](const auto& entry) { return entry.second.name == name; };
  for (int number = 2; std::ranges::any_of(guests, has_it); ++number)
    name = fmt::format("{} {}", stem, number);
  return name;
}

void Reception::answer_caller(int peer, const std::string& bytes, int seats) {
  const ToHost message = decode_to_host(bytes);
  const Hello* hello = std::get_if<Hello>(&message);
  const std::string why =
      hello == nullptr ? "that is no greeting" : why_not_admitted(*hello, callers_[peer], seats);
  if (!why.empty()) {
    turn_away(peer, why);
    return;
  }
  callers_.erase(peer);
  guests[peer] = {free_name(hello->name), hello->games};
  changed = true;
  announce(guests[peer].name + " has joined");
}

void Reception::hear(int peer, const std::string& bytes,
                     std::vector<std::pair<int, ToHost>>& heard) {
  Guest& guest = guests[peer];
  guest.silent = {};
  if (!guest.packets.take()) {
    dismiss(peer, "was dropped for sending too much");
    return;
  }
  ToHost message = decode_to_host(bytes);
  const Say* say = std::get_if<Say>(&message);
  if (say == nullptr) {
    heard.emplace_back(peer, std::move(message));
  } else if (!say->text.empty() && guest.chat.take()) {
    for (const auto& listener : guests) send(listener.first, Said{guest.name, say->text});
  }
}

void Reception::pass_time(std::chrono::nanoseconds elapsed) {
  wrong_passwords_.pass(elapsed);
  admissions_.pass(elapsed);
  for (auto& [peer, guest] : guests) {
    guest.silent += attended(elapsed);
    guest.packets.pass(elapsed);
    guest.chat.pass(elapsed);
  }
  std::vector<int> late;
  for (auto& [peer, caller] : callers_) {
    caller.waited += attended(elapsed);
    if (caller.waited > hello_within) late.push_back(peer);
  }
  for (const int peer : late) turn_away(peer, "no greeting came");
}

std::vector<std::pair<int, ToHost>> Reception::poll(std::chrono::nanoseconds elapsed, int seats) {
  pass_time(elapsed);
  std::vector<std::pair<int, ToHost>> heard;
  for (const auto& [kind, peer, bytes] : transport_->poll()) {
    try {
      if (kind == Transport::Arrival::Kind::joined) {
        callers_[peer] = {network_.challenge()};
        send(peer, Greeting{callers_[peer].challenge});
      } else if (kind == Transport::Arrival::Kind::left) {
        part_with(peer, "has left");
      } else if (callers_.contains(peer)) {
        answer_caller(peer, bytes, seats);
      } else if (guests.contains(peer)) {
        hear(peer, bytes, heard);
      }
    } catch (const Error&) {
      if (guests.contains(peer)) {
        dismiss(peer, "was dropped for sending nonsense");
      } else {
        turn_away(peer, "that is no greeting");
      }
    }
  }
  std::erase_if(heard, [this](const auto& entry) { return !guests.contains(entry.first); });
  return heard;
}

}  // namespace hairpin
