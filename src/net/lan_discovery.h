#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>

#include "net/messages.h"
#include "net/network.h"
#include "net/token_bucket.h"

// The UDP port for discovering games on the local network.

namespace hairpin::net {

inline constexpr std::uint16_t lan_discovery_port = 27'316;

/// Answers LAN discovery requests for a hosted game.
class LanAnnouncer {
 public:
  /// Listens on the game's own address. If that fails, the game can still be joined by its address.
  LanAnnouncer(Network& network, std::uint32_t host);

  void answer(std::chrono::nanoseconds elapsed, const std::function<ServerInfo()>& server_info);

 private:
  std::unique_ptr<Socket> socket_;
  TokenBucket answers_{20, 20};
};

/// Finds games on the local network by broadcasting a request once a second.
class LanBrowser {
 public:
  struct LastSeen {
    Lobby lobby;
    std::chrono::nanoseconds age{};
  };

  /// Borrows the network.
  explicit LanBrowser(Network& network)
      : network_(&network), socket_(network.open_socket(std::nullopt)) {}

  void poll(std::chrono::nanoseconds elapsed);
  /// The key is the address to join.
  [[nodiscard]] const std::map<Address, LastSeen>& games() const { return games_; }

 private:
  Network* network_;
  std::unique_ptr<Socket> socket_;
  TokenBucket requests_{1, 1};
  std::map<Address, LastSeen> games_;
};

}  // namespace hairpin::net
