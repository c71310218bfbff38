#pragma once

#include <chrono>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/error.h"
#include "net/messages.h"
#include "net/network.h"
#include "net/player_connections.h"
#include "net/token_bucket.h"

namespace hairpin::net {

/// Manages a host's players. It admits them, relays their chat, and drops any who send malformed
/// messages or too many.
class ConnectionManager {
 public:
  struct Player {
    std::string name;
    std::vector<std::string> games;
    PlayerChoice choice;
    std::chrono::nanoseconds silent{};
    TokenBucket chat{4, 1};
  };

  /// Throws an Error if it cannot listen on `address`.
  ConnectionManager(Network& network, Address address, const std::string& password, LogSink log);

  /// Returns the messages that it does not handle itself, each with its sender's peer number.
  [[nodiscard]] std::vector<std::pair<int, ToHost>> poll(std::chrono::nanoseconds elapsed,
                                                         int seats);
  void send(int peer, const ToPeer& message,
            Transport::Delivery delivery = Transport::Delivery::reliable);
  void flush() { connections_.flush(); }
  /// `why` follows the player's name, as in "was silent for too long".
  void dismiss(int peer, const std::string& why);
  void announce(const std::string& text);
  void log(const std::string& text) const { log_(text); }

  [[nodiscard]] Address address() const { return connections_.address(); }
  [[nodiscard]] bool is_locked() const { return connections_.is_locked(); }

  std::map<int, Player> players;  ///< The key is the peer number, so they are in joining order.
  bool changed = false;           ///< It is set when a player joins or leaves.

 private:
  void admit(int peer, const Hello& hello, int seats);
  [[nodiscard]] std::string free_name(const std::string& wanted) const;
  void handle_message(int peer, ToHost message, std::vector<std::pair<int, ToHost>>& received);
  void remove_player(int peer, const std::string& how);

  PlayerConnections connections_;
  LogSink log_;
};

}  // namespace hairpin::net
