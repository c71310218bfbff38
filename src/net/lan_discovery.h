#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>

#include "net/messages.h"
#include "net/network.h"
#include "net/token_bucket.h"

// How games on the local network are found.

namespace hairpin::net {

inline constexpr std::uint16_t lan_discovery_port = 27'316;

/// Answers those who look for a game.
class LanAnnouncer {
 public:
  /// Listens on the game's own address. If it cannot, the game can still be joined by that.
  LanAnnouncer(Network& network, std::uint32_t host);

  void answer(std::chrono::nanoseconds elapsed, const std::function<ServerInfo()>& server_info);

 private:
  std::unique_ptr<Socket> socket_;
  TokenBucket answers_{20, 20};
};

/// Asks once a second, for as long as it is kept.
class LanBrowser {
 public:
  struct Sighting {
    Lobby lobby;
    std::chrono::nanoseconds age{};
  };

  explicit LanBrowser(Network& network) : socket_(network.open_socket(std::nullopt)) {}

  void poll(std::chrono::nanoseconds elapsed);
  /// By the address to join.
  [[nodiscard]] const std::map<Address, Sighting>& games() const { return games_; }

 private:
  std::unique_ptr<Socket> socket_;
  TokenBucket questions_{1, 1};
  std::map<Address, Sighting> games_;
};

}  // namespace hairpin::net
