#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <optional>
#include <string>

#include "ai/driver.h"
#include "core/io/memory_storage.h"
#include "import/content_registry.h"
#include "net/bot_client.h"
#include "net/server.h"
#include "support/simulated_network.h"
#include "support/testing.h"

namespace hairpin::net {

/// Runs a server and its clients on a simulated clock. Only the server has the stage "my:short".
class OnlineGame : public testing::Test {
 protected:
  static constexpr std::chrono::milliseconds tick{20};
  static constexpr Address host_address{Address::loopback_host, game::default_game_port};

  struct Player {
    Player(SimulatedNetwork& network, const importer::ContentRegistry& registry,
           const std::string& name, const std::string& password, const std::string& car)
        : client(network, host_address, registry, name, password),
          bot(client, registry, car,
              [](const content::Stage& stage, const sim::RaceSetup& race, int seat) {
                return race.contact && race.entries.size() > 1
                           ? ai::make_opponent(stage, race, seat, ai::Level::expert)
                           : ai::make_autopilot(stage, race, seat);
              }) {}
    Client client;
    BotClient bot;
    bool frozen = false;
    bool parked = false;  ///< A parked player stays connected, but sends no more input.
  };

  static MemoryStorage hosts_folder() {
    MemoryStorage folder;
    folder.files["stages/short.toml"] = "country = 'kenya'\nnotes = '100, L4, 50, R3, 200'";
    return folder;
  }

  void hold(const game::LobbySettings& lobby_settings, int joining,
            const std::string& password = {}) {
    server.emplace(network, host_address, host_registry, lobby_settings, password,
                   [this](const std::string& line) { log += line + "\n"; });
    server->quorum = joining;
    for (int player = 0; player < joining; ++player)
      players.emplace_back(network, registry, "Ann", password, registry.cars()[player].id);
  }

  void turn() {
    network.now_ms += tick.count();
    if (server) server->pump(tick);
    for (Player& player : players) {
      if (player.frozen) continue;
      player.client.pump(tick);
      if (!player.parked) player.bot.play(tick);
    }
  }

  void run_for(std::chrono::seconds time) {
    for (auto turns = time / tick; turns > 0; --turns) turn();
  }

  [[nodiscard]] bool run_until(const std::function<bool()>& done) {
    for (auto turns = std::chrono::minutes(10) / tick; turns > 0 && !done(); --turns) turn();
    return done();
  }

  /// Runs until the event ends, and keeps the server from starting another.
  [[nodiscard]] bool finish_event() {
    if (!run_until([&] { return server->events_held() > 0; })) return false;
    server->quorum = sim::max_cars + 1;
    run_for(std::chrono::seconds(3));
    return true;
  }

  void expect_one_result() {
    for (const Player& player : players) {
      ASSERT_TRUE(player.client.results());
      EXPECT_EQ(encode_message(*player.client.results()), encode_message(*server->results()));
      EXPECT_EQ(player.client.race()->confirmed().results({}, 1, 1).hash, server->results()->hash);
    }
  }

  SimulatedNetwork network;
  MemoryStorage folder = hosts_folder();
  importer::ContentRegistry registry, host_registry{{}, {}, &folder};
  std::optional<Server> server;
  std::list<Player> players;
  std::string log;
};
using OnlineGameSlow = OnlineGame;

}  // namespace hairpin::net
