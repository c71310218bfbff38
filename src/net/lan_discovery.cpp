#include "net/lan_discovery.h"

#include <string>

#include "core/error.h"

namespace hairpin::net {

namespace {

constexpr int max_datagrams_per_frame = 64;

/// The request is padded to be longer than any reply, which prevents amplification attacks.
std::string discovery_request() {
  constexpr std::size_t question_bytes = 512;
  std::string question = fmt::format("HAIRPIN {}?", protocol_version);
  question.resize(question_bytes);
  return question;
}

}  // namespace

LanAnnouncer::LanAnnouncer(Network& network, std::uint32_t host) {
  try {
    socket_ = network.open_socket(Address{host, lan_discovery_port});
  } catch (const Error&) {
    socket_.reset();
  }
}

void LanAnnouncer::answer(std::chrono::nanoseconds elapsed,
                          const std::function<ServerInfo()>& server_info) {
  answers_.refill(elapsed);
  for (int read = 0; socket_ && read < max_datagrams_per_frame; ++read) {
    const std::optional<Socket::Datagram> datagram = socket_->receive();
    if (!datagram) return;
    if (datagram->bytes == discovery_request() && answers_.take())
      socket_->send(datagram->from, encode_server_info(server_info()));
  }
}

void LanBrowser::poll(std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::seconds forgotten_after{4};
  constexpr std::size_t max_games = 32;
  requests_.refill(elapsed);
  if (requests_.take()) {
    for (const std::uint32_t host : network_->broadcast_hosts())
      socket_->send({host, lan_discovery_port}, discovery_request());
  }
  for (auto& game : games_) game.second.age += elapsed;
  std::erase_if(games_, [&](const auto& game) { return game.second.age > forgotten_after; });
  for (int read = 0; read < max_datagrams_per_frame; ++read) {
    const std::optional<Socket::Datagram> datagram = socket_->receive();
    if (!datagram) return;
    try {
      const ServerInfo server_info = decode_server_info(datagram->bytes);
      const Address address{datagram->from.host, server_info.port};
      if (games_.size() < max_games || games_.contains(address))
        games_[address] = {server_info.lobby};
    } catch (const Error&) {
      continue;
    }
  }
}

}  // namespace hairpin::net
