#include "net/secure_channel.h"

#include <algorithm>
#include <utility>

#include "core/io/byte_reader.h"
#include "core/io/serialise.h"

namespace hairpin::net {

std::string SecureChannel::encrypt(std::string_view plain, Transport::Delivery delivery) {
  const std::size_t unreliable = delivery == Transport::Delivery::reliable ? 0 : 1;
  const std::uint64_t nonce = 2 * sent_[unreliable]++ + unreliable;
  const crypto::Key& key = own_role_ == crypto::Role::host ? keys_.to_player : keys_.to_host;
  std::string packet;
  append_bytes(packet, nonce);
  return packet + crypto::encrypt(key, nonce, plain);
}

std::optional<std::string> SecureChannel::decrypt(std::string_view packet) {
  if (packet.size() < sizeof(std::uint64_t)) return std::nullopt;
  const ByteReader header(packet, "a packet");
  const std::uint64_t nonce = std::uint64_t{header.u32(4)} << 32 | header.u32(0);
  const crypto::Key& key = own_role_ == crypto::Role::host ? keys_.to_host : keys_.to_player;
  std::optional<std::string> plain = crypto::decrypt(key, nonce, packet.substr(sizeof nonce));
  // Only an authentic packet may move the counters.
  if (!plain || !(nonce % 2 == 0 ? accept_reliable(nonce / 2) : accept_unreliable(nonce / 2)))
    return std::nullopt;
  return plain;
}

bool SecureChannel::accept_reliable(std::uint64_t number) {
  if (number > next_reliable_) throw Error("a reliable packet is missing");
  if (number < next_reliable_) return false;
  ++next_reliable_;
  return true;
}

bool SecureChannel::accept_unreliable(std::uint64_t number) {
  if (number > newest_unreliable_) {
    const std::uint64_t advance = number - std::exchange(newest_unreliable_, number);
    received_ <<= std::min<std::uint64_t>(advance, replay_window);
  }
  const std::uint64_t age = newest_unreliable_ - number;
  if (age >= replay_window || received_[age]) return false;
  received_.set(age);
  return true;
}

}  // namespace hairpin::net
