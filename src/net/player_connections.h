#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "net/messages.h"
#include "net/network.h"
#include "net/secure_channel.h"
#include "net/stretched_password.h"
#include "net/token_bucket.h"

namespace hairpin::net {

/// A host's ends of the encrypted connections, including their handshakes.
class PlayerConnections {
 public:
  struct Arrival {
    enum class Kind : std::uint8_t { message, malformed, flood, left };
    Kind kind = Kind::message;
    int peer = 0;
    ToHost message;
  };

  /// An empty password means that there is none. Throws an Error if it cannot listen on `address`.
  PlayerConnections(Network& network, Address address, const std::string& password);
  /// Takes a room's transport. A room has no password.
  explicit PlayerConnections(std::unique_ptr<Transport> transport)
      : transport_(std::move(transport)) {}

  /// Returns messages only from peers that have completed the handshake. Each peer's first is a
  /// `Hello`. The caller must `refuse` peers that flood or send malformed messages.
  [[nodiscard]] std::vector<Arrival> poll(std::chrono::nanoseconds elapsed);
  void send(int peer, const ToPeer& message, Transport::Delivery delivery);
  /// Sends the peer the reason, and closes its connection.
  void refuse(int peer, const std::string& why);
  void flush() { transport_->flush(); }

  [[nodiscard]] Address address() const { return transport_->address(); }
  [[nodiscard]] bool is_connected(int peer) const { return connections_.contains(peer); }
  [[nodiscard]] std::uint32_t host_of(int peer) const { return connections_.at(peer).from_host; }
  [[nodiscard]] bool is_locked() const { return password_.has_value(); }

 private:
  enum class State : std::uint8_t { awaiting_key, awaiting_proof, awaiting_hello, open };

  struct Connection {
    std::uint32_t from_host = 0;
    crypto::KeyPair own_keys;
    std::optional<SecureChannel> channel;
    State state = State::awaiting_key;
    std::chrono::nanoseconds in_handshake{};
    TokenBucket packets{1000, 250};
  };

  /// The limits are per address, so that no attacker can use up another player's.
  struct RateLimits {
    TokenBucket wrong_passwords{5, 0.5}, hellos{16, 1};
  };

  void pass_time(std::chrono::nanoseconds elapsed);
  void greet(const Transport::Arrival& joined);
  [[nodiscard]] std::optional<Arrival> receive(int peer, const std::string& packet);
  void take_key(Connection& connection, const HandshakePacket& opening) const;
  void take_proof(int peer, const PasswordProof& proof);

  std::unique_ptr<Transport> transport_;
  std::optional<StretchedPassword> password_;
  std::map<int, Connection> connections_;
  std::map<std::uint32_t, RateLimits> limits_;
};

}  // namespace hairpin::net
