#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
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
/// messages or too many. In a room it also keeps the seats of those who lose their connections.
class ConnectionManager {
 public:
  /// The others wait this long for a player who is away, and a race keeps their car.
  static constexpr std::chrono::seconds rejoin_grace{30};
  /// A seat is kept this long, and until the end of an event that its player is in.
  static constexpr std::chrono::minutes seat_timeout{5};

  struct Player {
    std::string name;
    std::vector<std::string> games;
    PlayerChoice choice;
    std::chrono::nanoseconds silent{};
    TokenBucket chat{4, 1};
    std::optional<int> peer;  ///< It is empty while the player is away.
    std::chrono::nanoseconds away{};
    bool in_event = false, has_raced = false;
    // These identify the player when they come back.
    std::vector<crypto::Key> tickets;  ///< Each claim by name adds one. The last is in use.
    std::string asked_name;
    std::uint32_t from_host = 0;

    [[nodiscard]] bool is_awaited() const { return away < rejoin_grace; }
  };

  /// Throws an Error if it cannot listen on `address`.
  ConnectionManager(Network& network, Address address, const std::string& password, LogSink log);
  /// Manages a room's players.
  ConnectionManager(std::unique_ptr<Transport> transport, LogSink log);

  /// Returns the messages that it does not handle itself, each with its sender's id. In a room,
  /// those include the `Hello` of a player who has been given a seat.
  [[nodiscard]] std::vector<std::pair<int, ToHost>> poll(std::chrono::nanoseconds elapsed,
                                                         int seats);
  /// Sends nothing to a player who is away or has left.
  void send(int id, const ToPeer& message,
            Transport::Delivery delivery = Transport::Delivery::reliable);
  void flush() { connections_.flush(); }
  /// `why` follows the player's name, as in "was silent for too long".
  void dismiss(int id, const std::string& why);
  /// Disconnects every player, with the same reason.
  void dismiss_all(const std::string& why);
  void rename(int id, const std::string& wanted);
  void announce(const std::string& text);
  void log(const std::string& text) const { log_(text); }

  [[nodiscard]] Address address() const { return connections_.address(); }
  [[nodiscard]] bool is_locked() const { return connections_.is_locked(); }

  /// A player's id is the peer number of their first connection, so they are in joining order.
  std::map<int, Player> players;
  bool changed = false;  ///< It is set when a player joins or leaves.

 private:
  using Seat = std::map<int, Player>::iterator;

  [[nodiscard]] Seat seat_of(int peer);
  [[nodiscard]] Seat seat_kept_for(int peer, const Hello& hello);
  /// Returns false if every seat is taken by a player who is here or is awaited.
  [[nodiscard]] bool free_a_seat(int seats);
  /// Returns the end of `players` if the peer is refused. Clears the race that `hello` names if the
  /// player cannot go on with it.
  [[nodiscard]] Seat admit(int peer, Hello& hello, int seats);
  void return_to_owner(Seat seat, Hello& hello);
  [[nodiscard]] std::string free_name(const std::string& wanted) const;
  void handle_arrival(PlayerConnections::Arrival arrival, int seats,
                      std::vector<std::pair<int, ToHost>>& received);
  void handle_message(Seat seat, ToHost message, std::vector<std::pair<int, ToHost>>& received);
  void lose_connection(Seat seat);
  void remove_player(int id, const std::string& how);
  void pass_time(std::chrono::nanoseconds elapsed);

  PlayerConnections connections_;
  LogSink log_;
  bool is_room_ = false;
  TokenBucket heartbeats_{1, 0.5};
};

}  // namespace hairpin::net
