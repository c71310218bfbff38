#include <set>

#include "net/online_game.h"
#include "support/scratch.h"

namespace hairpin::net {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr Transport::Delivery reliably = Transport::Delivery::reliable;
constexpr Transport::Delivery unreliably = Transport::Delivery::unreliable;

struct ChannelPair {
  crypto::KeyPair hosts_keys = crypto::make_key_pair(), players_keys = crypto::make_key_pair();
  SecureChannel host{crypto::Role::host, crypto::exchange_keys(crypto::Role::host, hosts_keys,
                                                               players_keys.public_key)};
  SecureChannel player{
      crypto::Role::player,
      crypto::exchange_keys(crypto::Role::player, players_keys, hosts_keys.public_key)};
};

TEST(SecureChannel, RefusesWhatIsChangedRepeatedReflectedOrFromAnotherSession) {
  for (const Transport::Delivery delivery : {reliably, unreliably}) {
    ChannelPair pair;
    const std::string packet = pair.player.encrypt("hello", delivery);
    for (std::size_t index = 0; index < packet.size(); ++index) {
      std::string changed = packet;
      changed[index] ^= 1;
      EXPECT_FALSE(pair.host.decrypt(changed));
      EXPECT_FALSE(pair.host.decrypt(packet.substr(0, index)));
    }
    EXPECT_FALSE(pair.player.decrypt(packet));
    EXPECT_FALSE(ChannelPair().host.decrypt(packet));
    EXPECT_EQ(pair.host.decrypt(packet), "hello");
    EXPECT_FALSE(pair.host.decrypt(packet));
    EXPECT_NE(pair.player.encrypt("hello", delivery).substr(8), packet.substr(8));
  }
}

TEST(SecureChannel, AReliablePacketMayBeLateButNotMissing) {
  ChannelPair pair;
  const std::string late = pair.host.encrypt("late", reliably);
  const std::string stale = pair.host.encrypt("stale", unreliably);
  for (std::size_t count = 0; count < SecureChannel::replay_window; ++count)
    ASSERT_TRUE(pair.player.decrypt(pair.host.encrypt("", unreliably)));
  EXPECT_EQ(pair.player.decrypt(late), "late");
  EXPECT_FALSE(pair.player.decrypt(stale));
  static_cast<void>(pair.host.encrypt("removed", reliably));
  EXPECT_THAT(error_from([&] { return pair.player.decrypt(pair.host.encrypt("", reliably)); }),
              HasSubstr("missing"));
}

RC_GTEST_PROP(SecureChannel, UnreliablePacketsArriveOnceInAnyOrder,
              (const std::vector<std::uint8_t>& order)) {
  ChannelPair pair;
  std::vector<std::string> packets(256);
  for (std::string& packet : packets) packet = pair.host.encrypt("", unreliably);
  std::set<int> seen;
  for (const int number : order)
    RC_ASSERT(pair.player.decrypt(packets[number]).has_value() == seen.insert(number).second);
}

class OnlineSecurity : public OnlineGame {
 protected:
  static constexpr Address fake_host_address{Address::loopback_host, 5000};

  const Client& join(const std::string& password) {
    const Client& client = players.emplace_back(network, registry, "Bo", password, "").client;
    for (int turns = 0; turns < 5; ++turns) turn();
    return client;
  }

  /// Acts as a host that does not know the password, up to the point where the client sends its
  /// proof.
  struct FakeHost {
    FakeHost(SimulatedNetwork& network, const crypto::Salt& salt)
        : transport(network.listen(fake_host_address, 1, max_to_host_bytes)),
          victim(network, fake_host_address, "swordfish") {
      const crypto::KeyPair own = crypto::make_key_pair();
      peer = transport->poll().at(0).peer;
      transport->send(peer, encode_handshake(KeyOffer{own.public_key, salt}), reliably);
      static_cast<void>(victim.poll());
      const auto arrivals = transport->poll();
      const auto offer = std::get<KeyOffer>(decode_handshake(arrivals.at(0).bytes));
      channel.emplace(crypto::Role::host,
                      crypto::exchange_keys(crypto::Role::host, own, offer.public_key));
      proof =
          std::get<PasswordProof>(decode_to_host(channel->decrypt(arrivals.at(1).bytes).value()));
    }

    std::string answer(const ToPeer& message) {
      transport->send(peer, channel->encrypt(encode_message(message), reliably), reliably);
      return std::get<Refusal>(victim.poll().at(0)).why;
    }

    std::unique_ptr<Transport> transport;
    HostConnection victim;
    int peer = 0;
    std::optional<SecureChannel> channel;
    PasswordProof proof;
  };
};

/// Messages are packed as bits, so clear text could begin at any bit of a byte.
bool holds_at_any_bit(std::string bytes, const std::string& text) {
  for (int shift = 0; shift < 8; ++shift) {
    if (bytes.find(text) != std::string::npos) return true;
    for (std::size_t at = 0; at < bytes.size(); ++at)
      bytes[at] = static_cast<char>(static_cast<std::uint8_t>(bytes[at]) << 1 |
                                    static_cast<std::uint8_t>(bytes[at + 1]) >> 7);
  }
  return false;
}

TEST_F(OnlineSecurity, AListenerReadsNoNameOrChat) {
  hold({.name = "Friday night"}, 0);
  server->quorum = 2;
  Client& client = players.emplace_back(network, registry, "Annabelle", "", "kestrel").client;
  run_for(std::chrono::seconds(1));
  client.say("meet at noon");
  run_for(std::chrono::seconds(1));
  ASSERT_EQ(client.chat().back().text, "meet at noon");
  ASSERT_TRUE(holds_at_any_bit(encode_message(ChatMessage{"meet at noon"}), "meet at noon"));
  for (const char* secret : {"Annabelle", "meet at noon", "Friday night", "kestrel"})
    EXPECT_FALSE(holds_at_any_bit(network.captured_bytes, secret)) << secret;
}

TEST_F(OnlineSecurity, WrongPasswordsShutOutOnlyTheirOwnAddress) {
  hold({}, 0, "swordfish");
  server->quorum = sim::max_cars;
  EXPECT_EQ(join("").ending(), "this game needs a password");
  for (int guess = 0; guess < 5; ++guess)
    EXPECT_EQ(join("trout").ending(), "the password is wrong");
  EXPECT_THAT(join("swordfish").ending(), HasSubstr("too many wrong passwords"));
  network.next_client_host += 1;
  EXPECT_EQ(join("swordfish").state(), Client::State::lobby);
}

TEST_F(OnlineSecurity, ComingAndGoingShutsOutOnlyItsOwnAddress) {
  hold({.seats = 2}, 0);
  server->quorum = sim::max_cars;
  for (int visit = 0; visit < 30; ++visit) join("");
  EXPECT_THAT(players.back().client.ending(), HasSubstr("too many have come and gone"));
  network.next_client_host += 1;
  EXPECT_EQ(join("").ending(), "the game is full");
}

TEST_F(OnlineSecurity, NothingIsSentToAHostThatAsksForNoPasswordByAPlayerWhoGaveOne) {
  hold({}, 0);
  server->quorum = sim::max_cars;
  const Client& client = players.emplace_back(network, registry, "Bo", "swordfish", "").client;
  server->pump(tick);
  network.captured_bytes.clear();
  run_for(std::chrono::seconds(1));
  EXPECT_THAT(client.ending(), HasSubstr("this game has no password"));
  EXPECT_EQ(network.captured_bytes, "");
}

TEST_F(OnlineSecurity, AHostMustProveThePasswordAndCannotEchoThePlayersProof) {
  FakeHost echoing(network, {});
  EXPECT_THAT(echoing.answer(echoing.proof), HasSubstr("does not know the password"));
  static_cast<void>(echoing.transport->poll());
  FakeHost skipping(network, {});
  EXPECT_THAT(skipping.answer(ChatLine{"", "Welcome"}), HasSubstr("does not know the password"));
}

TEST_F(OnlineSecurity, AProofCannotBeRelayedAndCannotBeSkipped) {
  hold({}, 0, "swordfish");
  server->quorum = sim::max_cars;
  for (const bool relays : {true, false}) {
    const auto to_host = network.connect(host_address, max_to_peer_bytes, protocol_version);
    turn();
    const auto offer = std::get<KeyOffer>(decode_handshake(to_host->poll().at(0).bytes));
    const crypto::KeyPair own = crypto::make_key_pair();
    SecureChannel channel(crypto::Role::player,
                          crypto::exchange_keys(crypto::Role::player, own, offer.public_key));
    const ToHost message =
        relays ? ToHost(FakeHost(network, offer.salt.value()).proof) : ToHost(Hello());
    to_host->send(0, encode_handshake(KeyOffer{own.public_key}), reliably);
    to_host->send(0, channel.encrypt(encode_message(message), reliably), reliably);
    turn();
    const ToPeer answer = decode_to_peer(channel.decrypt(to_host->poll().at(0).bytes).value());
    EXPECT_THAT(std::get<Refusal>(answer).why,
                HasSubstr(relays ? "password is wrong" : "nonsense"));
  }
  EXPECT_EQ(server->players(), 0);
}

TEST_F(OnlineSecurity, ProtocolOneIsRefusedInBothDirectionsBeforeItSendsAnything) {
  hold({}, 0);
  server->quorum = sim::max_cars;
  const auto older = network.connect(host_address, max_to_peer_bytes, 0);
  turn();
  const std::string first = older->poll().at(0).bytes;
  EXPECT_EQ(first.front() >> 5, 0b010) << "message number 1, which was a refusal then too";
  EXPECT_EQ(std::get<Refusal>(decode_handshake(first)).why,
            "the host has a newer version of Hairpin");

  const auto old_host = network.listen(fake_host_address, 1, max_to_host_bytes);
  Client client(network, fake_host_address, registry, "Bo", "swordfish");
  old_host->send(old_host->poll().at(0).peer,
                 encode_handshake(LegacyGreeting{std::string(32, 'c')}), reliably);
  network.captured_bytes.clear();
  client.pump(tick);
  EXPECT_EQ(client.ending(), "the host has an older version of Hairpin");
  EXPECT_EQ(network.captured_bytes, "");
}

TEST_F(OnlineSecurity, NoPathReachesAnotherPlayerOrAnAdvert) {
  const ScratchFolder scratch;
  write_file(scratch / "ride.toml", folder.files["stages/short.toml"]);
  hold({.stage = scratch / "ride.toml"}, 0);
  server->quorum = 2;
  const Client& other = players.emplace_back(network, registry, "Bo", "", "").client;
  players.back().parked = true;
  players.emplace_back(network, registry, "Ann", "", "/home/ann/mine.toml");
  run_for(std::chrono::seconds(1));
  LanBrowser browser(network);
  browser.poll(tick);
  turn();
  browser.poll(tick);
  EXPECT_EQ(other.lobby().players.at(1).car, "mine.toml");
  EXPECT_EQ(other.lobby().stage_name, "ride.toml");
  EXPECT_EQ(other.lobby().stage, "");
  const Lobby& advert = browser.games().at(host_address).lobby;
  EXPECT_EQ(advert.name + advert.stage + advert.stage_name + advert.players.at(1).name, "");

  players.front().parked = false;
  ASSERT_TRUE(run_until([&] { return other.race() != nullptr; }));
  EXPECT_THAT(other.race()->assets().stage->id + other.next_stage(), Not(HasSubstr("/")));
}

}  // namespace
}  // namespace hairpin::net
