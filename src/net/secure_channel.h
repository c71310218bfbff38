#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/crypto.h"
#include "net/network.h"

namespace hairpin::net {

/// Authenticated encryption of one connection's packets, with replay protection.
///
/// A packet begins with its nonce: twice its sequence number, plus one if it is unreliable. The two
/// kinds are numbered apart, because a reliable packet that is sent again can be far behind.
class SecureChannel {
 public:
  /// An unreliable packet counts as lost once this many later ones have arrived.
  static constexpr std::size_t replay_window = 256;

  SecureChannel(crypto::Role own_role, const crypto::SessionKeys& keys)
      : own_role_(own_role), keys_(keys) {}

  [[nodiscard]] std::string encrypt(std::string_view plain, Transport::Delivery delivery);
  /// Returns nothing for a forged, damaged or replayed packet, which anyone on the path could send.
  /// Throws an Error if a reliable packet is missing.
  [[nodiscard]] std::optional<std::string> decrypt(std::string_view packet);

  [[nodiscard]] const crypto::SessionKeys& keys() const { return keys_; }

 private:
  // These return true if the packet is new, and mark it as received.
  bool accept_reliable(std::uint64_t number);
  bool accept_unreliable(std::uint64_t number);

  crypto::Role own_role_;
  crypto::SessionKeys keys_;
  std::array<std::uint64_t, 2> sent_{};  ///< It counts reliable packets, then unreliable ones.
  std::uint64_t next_reliable_ = 0, newest_unreliable_ = 0;
  std::bitset<replay_window> received_;  ///< Bit 0 is the newest unreliable packet.
};

}  // namespace hairpin::net
