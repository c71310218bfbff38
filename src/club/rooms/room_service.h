#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "club/rooms/room.h"
#include "club/rooms/room_content.h"
#include "core/jobs.h"
#include "net/room_address.h"
#include "net/token_bucket.h"
#include "net/web_server.h"

namespace hairpin::club {

struct RoomLimits {
  std::size_t rooms = 50, rooms_per_address = 4;
  /// A room has more connections than seats, because a player rejoins before the old one closes.
  std::size_t connections_per_room = 16, connections_per_address = 40;
  // Each address has its own copy of these.
  net::TokenBucket connections{60, 2}, new_rooms{8, 0.1}, wrong_codes{10, 0.2};
};

/// Makes rooms, finds them by their codes, and passes messages between them and their WebSockets.
class RoomService : public net::WebSocketHandler {
 public:
  /// Borrows the sockets and the provider. With the deferred `policy` the rooms have no threads,
  /// and `update` runs them.
  RoomService(net::WebSockets& sockets, const content::ContentProvider& provider,
              const RoomLimits& limits = {}, std::launch policy = std::launch::async)
      : sockets_(sockets), content_(provider), limits_(limits), policy_(policy) {}
  RoomService(const RoomService&) = delete;
  ~RoomService() override;

  [[nodiscard]] bool on_open(net::SocketId socket, const std::string& path,
                             const std::string& peer) override;
  void on_message(net::SocketId socket, std::string_view bytes) override;
  void on_close(net::SocketId socket) override;
  void update(std::chrono::steady_clock::time_point now) override;

  [[nodiscard]] std::size_t rooms() const { return rooms_.size(); }

 private:
  struct OpenRoom {
    std::unique_ptr<Room> room;
    std::string maker;                     ///< The address that made it.
    std::map<int, net::SocketId> sockets;  ///< The key is the room's number for the peer.
    int last_peer = 0;
  };

  struct Connection {
    OpenRoom* room = nullptr;
    int peer = 0;
    std::string address;
  };

  struct AddressRates {
    net::TokenBucket connections, new_rooms, wrong_codes;
  };

  // These throw an Error that says why the player is refused.
  [[nodiscard]] OpenRoom& admit(const net::RoomRequest& request, const std::string& address);
  [[nodiscard]] OpenRoom& make_room(const std::string& address, AddressRates& rates);
  [[nodiscard]] OpenRoom& find_room(const std::string& code, AddressRates& rates);

  void disconnect(net::SocketId socket);
  void deliver(OpenRoom& open);
  void refill_rates(std::chrono::nanoseconds elapsed);

  net::WebSockets& sockets_;
  ReservedCore racing_core_;  ///< Building a stage leaves one core to the rooms that are racing.
  RoomContent content_;
  RoomLimits limits_;
  std::launch policy_;
  std::map<std::string, OpenRoom> rooms_;
  std::map<net::SocketId, Connection> connections_;
  std::map<std::string, AddressRates> rates_;
  std::optional<std::chrono::steady_clock::time_point> last_update_;
  std::chrono::nanoseconds since_refill_{};
};

}  // namespace hairpin::club
