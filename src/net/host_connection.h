#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/messages.h"
#include "net/network.h"
#include "net/secure_channel.h"
#include "net/stretched_password.h"

namespace hairpin::net {

/// A player's end of the encrypted connection to a host, and of the handshake that opens it.
class HostConnection {
 public:
  /// Borrows the network. An empty password is none.
  HostConnection(Network& network, Address host, std::string password);

  /// The host's messages since the last call. Whatever goes wrong comes as a last `Refusal`.
  [[nodiscard]] std::vector<ToPeer> poll();
  /// Sends nothing unless it `is_open`.
  void send(std::string_view message, Transport::Delivery delivery);
  void close();

  /// The keys are agreed and, if there is a password, the host has shown that it knows it.
  [[nodiscard]] bool is_open() const { return state_ == State::open; }
  [[nodiscard]] bool is_closed() const { return state_ == State::closed; }

 private:
  enum class State : std::uint8_t { awaiting_key, stretching, awaiting_proof, open, closed };

  [[nodiscard]] std::optional<ToPeer> receive(const std::string& packet);
  [[nodiscard]] std::optional<ToPeer> answer(const Opening& opening);
  void prove_password();
  void transmit(std::string_view message, Transport::Delivery delivery);

  Network& network_;
  std::unique_ptr<Transport> transport_;
  std::string password_;
  State state_ = State::awaiting_key;
  std::optional<SecureChannel> channel_;
  std::optional<StretchedPassword> stretched_;
};

}  // namespace hairpin::net
