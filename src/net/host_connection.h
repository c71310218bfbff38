#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "net/messages.h"
#include "net/network.h"
#include "net/secure_channel.h"
#include "net/stretched_password.h"

namespace hairpin::net {

/// A player's end of the encrypted connection to a host, including its handshake.
class HostConnection {
 public:
  /// An empty password means that there is none.
  HostConnection(Network& network, Address host, std::string password);
  /// Takes a transport that is connecting to a room, which has no password.
  explicit HostConnection(std::unique_ptr<Transport> transport)
      : transport_(std::move(transport)) {}

  /// Returns the host's messages since the last call. A failure is returned as a final `Refusal`.
  [[nodiscard]] std::vector<ToPeer> poll();
  /// Sends nothing unless it `is_open`.
  void send(std::string_view message, Transport::Delivery delivery);
  void close();

  /// Returns true once the keys are agreed and the host has proved that it knows any password.
  [[nodiscard]] bool is_open() const { return state_ == State::open; }
  [[nodiscard]] bool is_closed() const { return state_ == State::closed; }
  /// Returns the transport's reason for closing, if it gave one.
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  enum class State : std::uint8_t { awaiting_key, stretching, awaiting_proof, open, closed };

  [[nodiscard]] std::optional<ToPeer> receive(const std::string& packet);
  [[nodiscard]] std::optional<ToPeer> answer(const HandshakePacket& opening);
  void prove_password();
  void transmit(std::string_view message, Transport::Delivery delivery);

  std::launch slow_work_policy_ = std::launch::deferred;
  std::unique_ptr<Transport> transport_;
  std::string password_, failure_;
  State state_ = State::awaiting_key;
  std::optional<SecureChannel> channel_;
  std::optional<StretchedPassword> stretched_;
};

}  // namespace hairpin::net
