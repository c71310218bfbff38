#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>

#include "core/network.h"
#include "net/allowance.h"
#include "net/messages.h"

// How games on the local network are found.

namespace hairpin {

inline constexpr std::uint16_t beacon_port = 27'316;

/// Answers those who look for a game.
class Beacon {
 public:
  /// Listens on the game's own address. If it cannot, the game can still be joined by that.
  Beacon(Network& network, std::uint32_t host);

  void answer(std::chrono::nanoseconds elapsed, const std::function<Poster()>& poster);

 private:
  std::unique_ptr<Socket> socket_;
  Allowance answers_{20, 20};
};

/// Asks once a second, for as long as it is kept.
class Scout {
 public:
  struct Sighting {
    Lobby lobby;
    std::chrono::nanoseconds age{};
  };

  explicit Scout(Network& network) : socket_(network.open_socket(std::nullopt)) {}

  void look(std::chrono::nanoseconds elapsed);
  /// By the address to join.
  [[nodiscard]] const std::map<Address, Sighting>& games() const { return games_; }

 private:
  std::unique_ptr<Socket> socket_;
  Allowance questions_{1, 1};
  std::map<Address, Sighting> games_;
};

}  // namespace hairpin
