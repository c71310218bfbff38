#include "net/host_connection.h"

#include <utility>

#include "core/error.h"

namespace hairpin::net {

HostConnection::HostConnection(Network& network, Address host, std::string password)
    : slow_work_policy_(network.slow_work_policy()),
      transport_(network.connect(host, max_to_peer_bytes, protocol_version)),
      password_(std::move(password)) {}

void HostConnection::transmit(std::string_view message, Transport::Delivery delivery) {
  transport_->send(0, channel_->encrypt(message, delivery), delivery);
  transport_->flush();
}

void HostConnection::send(std::string_view message, Transport::Delivery delivery) {
  if (is_open()) transmit(message, delivery);
}

void HostConnection::close() {
  if (std::exchange(state_, State::closed) != State::closed) transport_->drop(0);
}

std::optional<ToPeer> HostConnection::answer(const HandshakePacket& opening) {
  if (const auto* refusal = std::get_if<Refusal>(&opening)) return *refusal;
  const auto* offer = std::get_if<KeyOffer>(&opening);
  if (offer == nullptr) return Refusal{"the host has an older version of Hairpin"};
  if (offer->salt && password_.empty()) return Refusal{"this game needs a password"};
  // Otherwise anyone could pose as the host by claiming to have no password.
  if (!offer->salt && !password_.empty())
    return Refusal{
        "this game has no password, so it may not be the one you want; to join it, give none"};

  const crypto::KeyPair own = crypto::make_key_pair();
  channel_.emplace(crypto::Role::player,
                   crypto::exchange_keys(crypto::Role::player, own, offer->public_key));
  transport_->send(0, encode_handshake(KeyOffer{own.public_key}), Transport::Delivery::reliable);
  if (offer->salt) stretched_.emplace(slow_work_policy_, password_, *offer->salt);
  state_ = offer->salt ? State::stretching : State::open;
  return std::nullopt;
}

void HostConnection::prove_password() {
  if (state_ != State::stretching || !stretched_->is_ready()) return;
  transmit(encode_message(ToHost(stretched_->proof(crypto::Role::player, channel_->keys()))),
           Transport::Delivery::reliable);
  state_ = State::awaiting_proof;
}

std::optional<ToPeer> HostConnection::receive(const std::string& packet) {
  if (state_ == State::awaiting_key) return answer(decode_handshake(packet));
  const std::optional<std::string> plain = channel_->decrypt(packet);
  if (!plain) return std::nullopt;
  ToPeer message = decode_to_peer(*plain);
  if (is_open() || std::holds_alternative<Refusal>(message)) return message;
  const auto* proof = std::get_if<PasswordProof>(&message);
  if (state_ != State::awaiting_proof || proof == nullptr ||
      !stretched_->accepts(*proof, crypto::Role::host, channel_->keys()))
    return Refusal{"the host does not know the password, so it is not the one you want"};
  state_ = State::open;
  return std::nullopt;
}

std::vector<ToPeer> HostConnection::poll() {
  std::vector<ToPeer> messages;
  const auto take = [&](ToPeer message) {
    if (std::holds_alternative<Refusal>(messages.emplace_back(std::move(message)))) close();
  };
  for (const Transport::Arrival& arrival : transport_->poll()) {
    if (arrival.kind == Transport::Arrival::Kind::left) {
      failure_ = arrival.bytes;
      close();
    }
    if (arrival.kind != Transport::Arrival::Kind::packet || is_closed()) continue;
    try {
      if (std::optional<ToPeer> message = receive(arrival.bytes)) take(std::move(*message));
    } catch (const Error&) {
      take(Refusal{"the host sent nonsense"});
    }
  }
  try {
    prove_password();
  } catch (const Error& error) {
    take(Refusal{error.what()});
  }
  return messages;
}

}  // namespace hairpin::net
