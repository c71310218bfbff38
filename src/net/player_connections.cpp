#include "net/player_connections.h"

#include <utility>

#include "core/error.h"

namespace hairpin::net {

namespace {

/// This is far more than the seats, so that a few addresses cannot fill it with idle connections.
constexpr int max_connections = 32 * sim::max_cars;
constexpr std::chrono::seconds handshake_timeout{10};

}  // namespace

PlayerConnections::PlayerConnections(Network& network, Address address, const std::string& password)
    : transport_(network.listen(address, max_connections, max_to_host_bytes)) {
  // One salt serves the whole game, so no peer can make the host run the key derivation again.
  if (!password.empty())
    password_.emplace(network.slow_work_policy(), password, crypto::make_salt());
}

void PlayerConnections::send(int peer, const ToPeer& message, Transport::Delivery delivery) {
  const auto found = connections_.find(peer);
  if (found == connections_.end() || !found->second.channel) return;
  transport_->send(peer, found->second.channel->encrypt(encode_message(message), delivery),
                   delivery);
}

void PlayerConnections::refuse(int peer, const std::string& why) {
  if (!is_connected(peer)) return;
  send(peer, Refusal{why}, Transport::Delivery::reliable);
  transport_->drop(peer);
  connections_.erase(peer);
}

void PlayerConnections::greet(const Transport::Arrival& joined) {
  if (joined.version != protocol_version) {
    // Version 1 would answer anything else with its player's name and password hash, in clear.
    const Refusal refusal{fmt::format("the host has {} version of Hairpin",
                                      joined.version < protocol_version ? "a newer" : "an older")};
    transport_->send(joined.peer, encode_handshake(refusal), Transport::Delivery::reliable);
    transport_->drop(joined.peer);
    return;
  }
  const Connection& connection =
      connections_[joined.peer] = {joined.from_host, crypto::make_key_pair()};
  KeyOffer offer{connection.own_keys.public_key};
  if (password_) offer.salt = password_->salt();
  transport_->send(joined.peer, encode_handshake(offer), Transport::Delivery::reliable);
}

void PlayerConnections::take_key(Connection& connection, const HandshakePacket& opening) const {
  const auto* offer = std::get_if<KeyOffer>(&opening);
  if (offer == nullptr) throw Error("it offers no key");
  connection.channel.emplace(
      crypto::Role::host,
      crypto::exchange_keys(crypto::Role::host, connection.own_keys, offer->public_key));
  connection.state = is_locked() ? State::awaiting_proof : State::awaiting_hello;
}

/// The player sends its proof first. Otherwise anyone could collect the host's proof for an offline
/// dictionary attack.
void PlayerConnections::take_proof(int peer, const PasswordProof& proof) {
  Connection& connection = connections_.at(peer);
  const crypto::SessionKeys& keys = connection.channel->keys();
  TokenBucket& wrong_passwords = limits_[connection.from_host].wrong_passwords;
  if (wrong_passwords.is_empty()) {
    refuse(peer, Refusal::temporary("too many wrong passwords have come from your address"));
  } else if (!password_->accepts(proof, crypto::Role::player, keys)) {
    wrong_passwords.take();
    refuse(peer, "the password is wrong");
  } else {
    connection.state = State::awaiting_hello;
    send(peer, password_->proof(crypto::Role::host, keys), Transport::Delivery::reliable);
  }
}

std::optional<PlayerConnections::Arrival> PlayerConnections::receive(int peer,
                                                                     const std::string& packet) {
  Connection& connection = connections_.at(peer);
  if (!connection.packets.take()) return Arrival{Arrival::Kind::flood, peer};
  if (connection.state == State::awaiting_key) {
    take_key(connection, decode_handshake(packet));
    return std::nullopt;
  }
  const std::optional<std::string> plain = connection.channel->decrypt(packet);
  if (!plain) return std::nullopt;
  ToHost message = decode_to_host(*plain);
  if (connection.state == State::awaiting_proof) {
    const auto* proof = std::get_if<PasswordProof>(&message);
    if (proof == nullptr) throw Error("it gives no proof");
    take_proof(peer, *proof);
    return std::nullopt;
  }
  if (std::exchange(connection.state, State::open) == State::awaiting_hello) {
    if (!std::holds_alternative<Hello>(message)) throw Error("it does not say who it is");
    if (!limits_[connection.from_host].hellos.take()) {
      refuse(peer, Refusal::temporary("too many have come and gone from your address"));
      return std::nullopt;
    }
  }
  return Arrival{Arrival::Kind::message, peer, std::move(message)};
}

void PlayerConnections::pass_time(std::chrono::nanoseconds elapsed) {
  for (auto& [host, limits] : limits_) {
    limits.wrong_passwords.refill(elapsed);
    limits.hellos.refill(elapsed);
  }
  std::erase_if(limits_, [](const auto& entry) {
    return entry.second.wrong_passwords.is_full() && entry.second.hellos.is_full();
  });
  std::vector<int> late;
  for (auto& [peer, connection] : connections_) {
    connection.packets.refill(elapsed);
    if (connection.state != State::open) connection.in_handshake += capped_elapsed(elapsed);
    if (connection.in_handshake > handshake_timeout) late.push_back(peer);
  }
  for (const int peer : late) refuse(peer, "joining took too long");
}

std::vector<PlayerConnections::Arrival> PlayerConnections::poll(std::chrono::nanoseconds elapsed) {
  // New peers wait in the socket's queue for the tenth of a second that key derivation takes.
  if (password_ && !password_->is_ready()) return {};
  pass_time(elapsed);
  std::vector<Arrival> arrivals;
  for (const Transport::Arrival& event : transport_->poll()) {
    if (event.kind == Transport::Arrival::Kind::joined) {
      greet(event);
    } else if (event.kind == Transport::Arrival::Kind::left) {
      connections_.erase(event.peer);
      arrivals.push_back({Arrival::Kind::left, event.peer});
    } else if (is_connected(event.peer)) {
      try {
        if (auto arrival = receive(event.peer, event.bytes))
          arrivals.push_back(std::move(*arrival));
      } catch (const Error&) {
        arrivals.push_back({Arrival::Kind::malformed, event.peer});
      }
    }
  }
  return arrivals;
}

}  // namespace hairpin::net
