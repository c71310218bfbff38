#include "net/nearby.h"

#include <string>

#include "core/error.h"

namespace hairpin {

namespace {

constexpr int most_datagrams_a_frame = 64;

/// It is longer than any answer, so that nobody gains by asking in another's name.
std::string beacon_question() {
  constexpr std::size_t question_bytes = 512;
  std::string question = fmt::format("HAIRPIN {}?", protocol_version);
  question.resize(question_bytes);
  return question;
}

}  // namespace

Beacon::Beacon(Network& network, std::uint32_t host) {
  try {
    socket_ = network.open_socket(Address{host, beacon_port});
  } catch (const Error&) {
    socket_.reset();
  }
}

void Beacon::answer(std::chrono::nanoseconds elapsed, const std::function<Poster()>& poster) {
  answers_.pass(elapsed);
  for (int read = 0; socket_ && read < most_datagrams_a_frame; ++read) {
    const std::optional<Socket::Datagram> datagram = socket_->receive();
    if (!datagram) return;
    if (datagram->bytes == beacon_question() && answers_.take())
      socket_->send(datagram->from, encode_poster(poster()));
  }
}

void Scout::look(std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::seconds forgotten_after{4};
  constexpr std::size_t most_games = 32;
  questions_.pass(elapsed);
  if (questions_.take()) socket_->send({Address::all_nearby, beacon_port}, beacon_question());
  for (auto& game : games_) game.second.age += elapsed;
  std::erase_if(games_, [&](const auto& game) { return game.second.age > forgotten_after; });
  for (int read = 0; read < most_datagrams_a_frame; ++read) {
    const std::optional<Socket::Datagram> datagram = socket_->receive();
    if (!datagram) return;
    try {
      const Poster poster = decode_poster(datagram->bytes);
      const Address address{datagram->from.host, poster.port};
      if (games_.size() < most_games || games_.contains(address)) games_[address] = {poster.lobby};
    } catch (const Error&) {
      continue;
    }
  }
}

}  // namespace hairpin
