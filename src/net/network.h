#pragma once

#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/io/address.h"

namespace hairpin::net {

/// A non-blocking UDP socket. Datagrams may be lost, and neither call ever fails.
class Socket {
 public:
  struct Datagram {
    Address from;
    std::string bytes;
  };

  virtual ~Socket() = default;
  virtual void send(Address to, std::string_view bytes) = 0;
  [[nodiscard]] virtual std::optional<Datagram> receive() = 0;
};

/// Non-blocking connections between a host and its peers. Each peer is connected only to the host.
class Transport {
 public:
  enum class Delivery : std::uint8_t {
    reliable,    ///< The packet arrives exactly once, and in order.
    unreliable,  ///< The packet is not resent, and may arrive in any order.
  };

  struct Arrival {
    enum class Kind : std::uint8_t { joined, packet, left };
    Kind kind = Kind::packet;
    int peer = 0;       ///< A peer's number is never reused.
    std::string bytes;  ///< When a peer has left, it may say why, in words for the player.
    // These are set when a peer has joined.
    std::uint32_t from_host = 0;
    std::uint32_t version = 0;  ///< The version that the peer passed to `Network::connect`.
  };

  virtual ~Transport() = default;
  [[nodiscard]] virtual std::vector<Arrival> poll() = 0;
  virtual void send(int peer, std::string_view bytes, Delivery delivery) = 0;
  /// Sends queued packets now, instead of at the next poll.
  virtual void flush() {}
  /// Disconnects a peer. Packets already sent to it are delivered, and no more arrive from it.
  virtual void drop(int peer) = 0;
  /// Returns the address on which it listens.
  [[nodiscard]] virtual Address address() const = 0;
};

/// Resolves names, and opens sockets and transports. A failure throws an Error.
class Network {
 public:
  virtual ~Network() = default;

  /// Resolves HOST or HOST:PORT.
  [[nodiscard]] virtual Address resolve(const std::string& text, std::uint16_t default_port) = 0;
  /// An asynchronous `resolve`, whose result may be abandoned. It must not block on a name server.
  [[nodiscard]] virtual std::future<Address> resolve_async(const std::string& text,
                                                           std::uint16_t default_port) {
    return std::async(std::launch::deferred,
                      [this, text, default_port] { return resolve(text, default_port); });
  }
  /// Returns this machine's address on the local network.
  [[nodiscard]] virtual std::uint32_t lan_host() { return Address::loopback_host; }
  /// Returns the addresses that reach every machine on each local network.
  [[nodiscard]] virtual std::vector<std::uint32_t> broadcast_hosts() {
    return {Address::broadcast_host};
  }
  /// The socket listens only if it is `bound`. Otherwise it receives only replies.
  [[nodiscard]] virtual std::unique_ptr<Socket> open_socket(std::optional<Address> bound) = 0;
  /// Packets larger than `max_bytes` are not delivered.
  [[nodiscard]] virtual std::unique_ptr<Transport> listen(Address address, int max_peers,
                                                          std::size_t max_bytes) = 0;
  [[nodiscard]] virtual std::unique_ptr<Transport> connect(Address host, std::size_t max_bytes,
                                                           std::uint32_t version) = 0;

  /// Returns the launch policy for work that would stall a frame. A network on a simulated clock
  /// must not use threads, because that clock does not count their time.
  [[nodiscard]] virtual std::launch slow_work_policy() const { return std::launch::deferred; }
};

/// Opens WebSockets, which is how a room is reached.
class WebSocketClient {
 public:
  virtual ~WebSocketClient() = default;
  /// Starts connecting to a ws:// or wss:// address, whose server is peer 0. Every packet is a
  /// binary message, and so is reliable. It never throws: a failure arrives as the peer leaving.
  [[nodiscard]] virtual std::unique_ptr<Transport> connect(const std::string& url,
                                                           std::size_t max_bytes) = 0;
};

}  // namespace hairpin::net
