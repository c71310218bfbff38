#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <utility>

#include "net/host_connection.h"
#include "net/room_address.h"

namespace hairpin::net {

/// Opens a player's connection to a room, and opens it again whenever it is lost.
class RoomConnector {
 public:
  /// The player's game ends if the room cannot be reached for this long.
  static constexpr std::chrono::seconds give_up_after{90};

  /// Borrows the WebSocket client.
  RoomConnector(WebSocketClient& sockets, RoomAddress address)
      : sockets_(&sockets), address_(std::move(address)) {}

  [[nodiscard]] HostConnection connect() {
    since_attempt_ = {};
    return HostConnection(sockets_->connect(address_.socket_url(), max_to_peer_bytes));
  }

  void take(const Welcome& welcome) {
    address_.code = welcome.code;
    ticket_ = welcome.ticket;
    lost_for_.reset();
    ++welcomes_;
  }

  /// Returns true if it is time to `connect` again, given whether the present connection is dead.
  [[nodiscard]] bool should_reconnect(std::chrono::nanoseconds elapsed, bool is_dead) {
    constexpr std::chrono::seconds between_attempts{2};
    since_attempt_ += elapsed;
    if (is_dead || lost_for_) lost_for_ = lost_for_.value_or(std::chrono::nanoseconds()) + elapsed;
    return is_dead && since_attempt_ >= between_attempts;
  }

  [[nodiscard]] bool is_reconnecting() const { return lost_for_.has_value(); }
  [[nodiscard]] bool has_given_up() const { return lost_for_ > give_up_after; }
  [[nodiscard]] const RoomAddress& address() const { return address_; }
  /// It is empty until the room has admitted the player.
  [[nodiscard]] const std::optional<crypto::Key>& ticket() const { return ticket_; }
  /// Returns how often the room has admitted the player.
  [[nodiscard]] int welcomes() const { return welcomes_; }

 private:
  WebSocketClient* sockets_;
  RoomAddress address_;
  std::optional<crypto::Key> ticket_;
  std::optional<std::chrono::nanoseconds> lost_for_;
  std::chrono::nanoseconds since_attempt_{};
  int welcomes_ = 0;
};

}  // namespace hairpin::net
