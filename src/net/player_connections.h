#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/messages.h"
#include "net/network.h"
#include "net/secure_channel.h"
#include "net/stretched_password.h"
#include "net/token_bucket.h"

namespace hairpin::net {

/// A host's ends of the encrypted connections, and of the handshakes that open them.
class PlayerConnections {
 public:
  struct Arrival {
    enum class Kind : std::uint8_t { message, nonsense, flood, left };
    Kind kind = Kind::message;
    int peer = 0;
    ToHost message;
  };

  /// An empty password is none. Throws an Error if it cannot listen there.
  PlayerConnections(Network& network, Address address, const std::string& password);

  /// Messages come only from those who have passed the handshake, and each one's first is a
  /// `Hello`. It is for the caller to `refuse` those who send nonsense or too much.
  [[nodiscard]] std::vector<Arrival> poll(std::chrono::nanoseconds elapsed);
  void send(int peer, const ToPeer& message, Transport::Delivery delivery);
  /// Tells the peer why, and closes its connection.
  void refuse(int peer, const std::string& why);
  void flush() { transport_->flush(); }

  [[nodiscard]] Address address() const { return transport_->address(); }
  [[nodiscard]] bool is_connected(int peer) const { return connections_.contains(peer); }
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

  /// Each address has its own, so that nobody can use up another's.
  struct RateLimits {
    TokenBucket wrong_passwords{5, 0.5}, hellos{16, 1};
  };

  void pass_time(std::chrono::nanoseconds elapsed);
  void greet(const Transport::Arrival& joined);
  [[nodiscard]] std::optional<Arrival> receive(int peer, const std::string& packet);
  void take_key(Connection& connection, const Opening& opening);
  void take_proof(int peer, const PasswordProof& proof);

  std::unique_ptr<Transport> transport_;
  std::optional<StretchedPassword> password_;
  std::map<int, Connection> connections_;
  std::map<std::uint32_t, RateLimits> limits_;
};

}  // namespace hairpin::net
