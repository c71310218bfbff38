#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hairpin {

/// An IPv4 address and a UDP port.
struct Address {
  static constexpr std::uint32_t any_host = 0, own_host = 0x7f00'0001, all_nearby = 0xffff'ffff;

  std::uint32_t host = any_host;  ///< Its first number is the highest byte.
  std::uint16_t port = 0;

  [[nodiscard]] std::string text() const {
    return fmt::format("{}.{}.{}.{}:{}", host >> 24, host >> 16 & 255, host >> 8 & 255, host & 255,
                       port);
  }

  friend auto operator<=>(const Address&, const Address&) = default;
};

struct HostAndPort {
  std::string host;
  std::uint16_t port;
};

/// From HOST or HOST:PORT. A bad port throws a UsageError.
[[nodiscard]] HostAndPort split_address(const std::string& text, std::uint16_t usual_port);

/// Single datagrams, which may be lost. Neither call ever waits or fails.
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

/// Packets between a host and its peers. A peer's only peer is the host. No call ever waits.
class Transport {
 public:
  enum class Delivery : std::uint8_t {
    reliable,    ///< Once, and in order.
    unreliable,  ///< Soon or never, and in any order.
  };

  struct Arrival {
    enum class Kind : std::uint8_t { joined, packet, left };
    Kind kind = Kind::packet;
    int peer = 0;  ///< Never used again for another.
    std::string bytes;
    // Of a peer that has joined.
    std::uint32_t from_host = 0;
    std::uint32_t version = 0;  ///< As it gave to `Network::connect`.
  };

  virtual ~Transport() = default;
  [[nodiscard]] virtual std::vector<Arrival> poll() = 0;
  virtual void send(int peer, std::string_view bytes, Delivery delivery) = 0;
  /// Sends what is waiting, without leaving it for the next poll.
  virtual void flush() {}
  /// What was sent to it is still delivered. Nothing more arrives from it.
  virtual void drop(int peer) = 0;
  /// Where it listens.
  [[nodiscard]] virtual Address address() const = 0;
};

/// The machine's way out. What cannot be had throws an Error.
class Network {
 public:
  virtual ~Network() = default;

  /// From HOST or HOST:PORT.
  [[nodiscard]] virtual Address resolve(const std::string& text, std::uint16_t usual_port) = 0;
  /// The same, for an answer that may be abandoned. A network with name servers must not wait here.
  [[nodiscard]] virtual std::future<Address> look_up(const std::string& text,
                                                     std::uint16_t usual_port) {
    return std::async(std::launch::deferred,
                      [this, text, usual_port] { return resolve(text, usual_port); });
  }
  /// What the local network calls this machine.
  [[nodiscard]] virtual std::uint32_t host_nearby() { return Address::own_host; }
  /// It listens only if it is `bound`; otherwise it hears only answers.
  [[nodiscard]] virtual std::unique_ptr<Socket> open_socket(std::optional<Address> bound) = 0;
  /// A larger packet than `largest_bytes` does not arrive.
  [[nodiscard]] virtual std::unique_ptr<Transport> listen(Address address, int most_peers,
                                                          std::size_t largest_bytes) = 0;
  [[nodiscard]] virtual std::unique_ptr<Transport> connect(Address host, std::size_t largest_bytes,
                                                           std::uint32_t version) = 0;

  /// How to run work that would hold a frame up. A network on a simulated clock must not use
  /// threads, whose time that clock does not follow.
  [[nodiscard]] virtual std::launch slow_work_policy() const { return std::launch::deferred; }
};

}  // namespace hairpin
