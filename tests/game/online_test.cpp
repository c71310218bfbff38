#include <list>

#include "core/memory_storage.h"
#include "drivers/racer.h"
#include "game/modes/meeting.h"
#include "game/replay/verify.h"
#include "net/robot.h"
#include "net/server.h"
#include "sources/library.h"
#include "support/testing.h"
#include "support/wire.h"

namespace hairpin {
namespace {

using testing::HasSubstr;

/// A host and its players, in real time on a made-up clock. Only the host has the stage "my:short".
class OnlineGame : public testing::Test {
 protected:
  static constexpr std::chrono::milliseconds tick{20};
  static constexpr Address host_address{Address::own_host, usual_game_port};

  struct Player {
    Player(Wire& wire, const Library& library, const std::string& name, const std::string& password,
           const std::string& car)
        : client(wire, host_address, library, name, password),
          robot(client, library, car, [](const Stage& stage, const RaceSetup& race, int seat) {
            return race.contact && race.entries.size() > 1
                       ? make_racer(stage, race, seat, Difficulty::expert)
                       : make_autopilot(stage, race, seat);
          }) {}
    Client client;
    Robot robot;
    bool frozen = false;
  };

  static MemoryStorage hosts_folder() {
    MemoryStorage folder;
    folder.files["stages/short.toml"] = "country = 'kenya'\nnotes = '100, L4, 50, R3, 200'";
    return folder;
  }

  void hold(const Programme& programme, int joining, const std::string& password = {}) {
    server.emplace(wire, host_address, hosts_library, programme, password,
                   [this](const std::string& line) { log += line + "\n"; });
    server->quorum = joining;
    for (int player = 0; player < joining; ++player)
      players.emplace_back(wire, library, "Ann", password, library.cars()[player].id);
  }

  void turn() {
    wire.now_ms += tick.count();
    if (server) server->pump(tick);
    for (Player& player : players) {
      if (player.frozen) continue;
      player.client.pump(tick);
      player.robot.play(tick);
    }
  }

  void run_for(std::chrono::seconds time) {
    for (auto turns = time / tick; turns > 0; --turns) turn();
  }

  [[nodiscard]] bool run_until(const std::function<bool()>& done) {
    for (auto turns = std::chrono::minutes(10) / tick; turns > 0 && !done(); --turns) turn();
    return done();
  }

  /// After which nobody is ready for another.
  [[nodiscard]] bool finish_event() {
    if (!run_until([&] { return server->events_held() > 0; })) return false;
    server->quorum = max_cars + 1;
    run_for(std::chrono::seconds(3));
    return true;
  }

  void expect_one_result() {
    for (const Player& player : players) {
      ASSERT_TRUE(player.client.results());
      EXPECT_EQ(encode_message(*player.client.results()), encode_message(*server->results()));
      EXPECT_EQ(player.client.race()->shared().results({}, 1, 1).hash, server->results()->hash);
    }
  }

  Wire wire;
  MemoryStorage folder = hosts_folder();
  Library library, hosts_library{{}, {}, &folder};
  std::optional<Server> server;
  std::list<Player> players;
  std::string log;
};
using OnlineGameSlow = OnlineGame;

TEST_F(OnlineGameSlow, EightGetTheHostsStageAndTheirOfflineTimesInUnder10kBASecond) {
  wire.delay_ms = 75;
  hold({.stage = "my:short.toml"}, 8);
  ASSERT_TRUE(run_until(
      [&] { return players.front().client.race() && players.front().client.race()->is_going(); }));
  wire.bytes_moved.clear();
  run_for(std::chrono::seconds(15));
  RecordProperty("bytes_a_second", wire.bytes_moved[40'000] / 15);
  EXPECT_LT(wire.bytes_moved[40'000] / 15, 10'000) << "both ways together";
  ASSERT_TRUE(finish_event());
  expect_one_result();
  const auto stage = std::make_shared<const Stage>(hosts_library.load_stage("my:short.toml"));
  for (const Results::Row& row : server->results()->rows) {
    Meeting alone(library, stage, {.starters{{"Alone", row.car, true}}}, make_autopilot);
    for (alone.race.start(); !alone.race.state().cars[0].progress.finished;) alone.race.step();
    EXPECT_EQ(row.time_cs, centiseconds_of(alone.race.state().step)) << row.car;
  }
  EXPECT_EQ(server->results()->rows[7].name, "Ann 8");
  const Replay replay = players.back().client.race()->shared().replay();
  EXPECT_TRUE(verify(replay, Venue(replay, library)).valid);
}

TEST_F(OnlineGameSlow, SixInContactOverABadLinkEndOnOneHashAndNobodyWaits) {
  wire.delay_ms = 150;
  wire.jitter_ms = 60;
  wire.loss_percent = 5;
  hold({.mode = OnlineMode::arcade, .stage = "circuit-01"}, 6);
  const auto all_go = [&] {
    return std::ranges::all_of(players, [](const Player& player) {
      return player.client.race() && player.client.race()->is_going();
    });
  };
  ASSERT_TRUE(run_until(all_go));
  for (int steps = 0; steps < 30 * steps_per_second; ++steps) {
    std::vector<int> before(players.size());
    std::ranges::transform(players, before.begin(),
                           [](const Player& player) { return player.client.race()->view().step; });
    turn();
    turn();
    for (auto was = before.begin(); const Player& player : players)
      ASSERT_GT(player.client.race()->view().step, *was++);
  }
  RecordProperty("bytes_a_second", wire.bytes_moved[40'000] / 30);
  ASSERT_TRUE(finish_event());
  expect_one_result();
  for (const Results::Row& row : server->results()->rows) EXPECT_LT(row.time_cs, longest_time_cs);
  const Replay replay = server->race()->replay();
  EXPECT_TRUE(verify(replay, Venue(replay, library)).valid);
}

TEST_F(OnlineGameSlow, ARallyHasServiceAndAddsItsTimes) {
  hold({.mode = OnlineMode::rally, .stage = "kenya-01", .stages = 2}, 2);
  for (Player& player : players) player.client.hurries = true;
  ASSERT_TRUE(run_until([&] { return server->results().has_value(); }));
  const int first_cs = server->results()->rows[0].time_cs;
  EXPECT_NE(players.front().client.visit(), nullptr);
  ASSERT_TRUE(finish_event());
  expect_one_result();
  EXPECT_EQ(server->results()->rows[0].total_cs, first_cs + server->results()->rows[0].time_cs);
}

TEST_F(OnlineGame, NonsenseAndSilenceAreDroppedAndTheRaceGoesOn) {
  hold({.stage = "my:short.toml"}, 2);
  server->quorum = 3;
  const auto rogue = wire.connect(host_address, largest_to_peer_bytes);
  for (const ToHost& message :
       {ToHost(Hello{.name = "Ro\x1b[2Jgue"}), ToHost(Choice{.ready = true})})
    rogue->send(0, encode_message(message), Transport::Delivery::sure);
  run_for(std::chrono::seconds(1));
  rogue->send(0, encode_message(Loaded()), Transport::Delivery::sure);
  run_for(std::chrono::seconds(2));
  rogue->send(0, "I won", Transport::Delivery::sure);
  players.back().frozen = true;
  ASSERT_TRUE(finish_event());
  EXPECT_THAT(log, testing::AllOf(HasSubstr("Ro[2Jgue was dropped for sending nonsense"),
                                  HasSubstr("Ann 2 was dropped after 10 s of silence")));
  const auto& rows = players.front().client.results()->rows;
  EXPECT_LT(rows[0].time_cs, 3000);
  EXPECT_EQ(rows[1].time_cs, longest_time_cs);
  EXPECT_EQ(rows[2].time_cs, longest_time_cs);
}

TEST_F(OnlineGameSlow, WhenTheHostGoesThereAreTheResultsSoFar) {
  hold({.stage = "my:short.toml"}, 2);
  players.front().client.hurries = true;
  run_for(std::chrono::seconds(8));
  server.reset();
  const Client& client = players.back().client;
  ASSERT_TRUE(run_until([&] { return client.act() == Client::Act::ended; }));
  EXPECT_EQ(client.ending(), "the host has gone");
  EXPECT_LT(client.results()->rows[0].time_cs, 3000);
  EXPECT_EQ(client.results()->rows[1].time_cs, longest_time_cs);
}

TEST_F(OnlineGame, WhoeverIsRefusedIsToldWhyAndThePasswordIsNotSent) {
  hold({.seats = 1}, 1, "swordfish");
  server->quorum = 2;
  const Client& wrong = players.emplace_back(wire, library, "Bo", "trout", "").client;
  const Client& late = players.emplace_back(wire, library, "Cy", "swordfish", "").client;
  const auto older = wire.connect(host_address, largest_to_peer_bytes);
  older->send(0, encode_message(Hello{.rules = current_rules + 1}), Transport::Delivery::sure);
  run_for(std::chrono::seconds(1));
  EXPECT_EQ(players.front().client.act(), Client::Act::lobby);
  EXPECT_EQ(wrong.ending(), "the password is wrong");
  EXPECT_EQ(late.ending(), "the game is full");
  EXPECT_THAT(std::get<Refusal>(decode_to_peer(older->poll().at(1).bytes)).why,
              HasSubstr("by rules"));
  EXPECT_THAT(wire.overheard,
              testing::Not(HasSubstr(encode_message(Hello{.name = "Ann", .proof = "swordfish"}))));
}

TEST_F(OnlineGame, ChatIsBoundedAndAGameNearbyIsSeen) {
  hold({.name = "Friday"}, 2);
  server->quorum = 3;
  Scout scout(wire);
  scout.look(tick);
  run_for(std::chrono::seconds(1));
  scout.look(tick);
  EXPECT_EQ(scout.games().at(host_address).lobby.name, "Friday");
  const int heard = players.back().client.lines_heard();
  for (int line = 0; line < 50; ++line) players.front().client.say("\n" + std::string(500, 'a'));
  run_for(std::chrono::seconds(1));
  EXPECT_EQ(players.back().client.lines_heard(), heard + 4);
  EXPECT_EQ(players.back().client.chat().back().text, std::string(longest_chat, 'a'));
}

RC_GTEST_PROP(Packets, ControlsArriveAsTheyWereSent, (const std::vector<std::uint8_t>& dice)) {
  Inputs sent{.known{0}};
  for (const int die : dice)
    sent.run.controls.push_back(
        {.steer = static_cast<std::int16_t>((die - 128) * Controls::full_lock / 128),
         .throttle = static_cast<std::uint8_t>(die % Controls::full),
         .handbrake = die % 3 == 0});
  RC_ASSERT(std::get<Inputs>(decode_to_host(encode_message(sent))).run.controls ==
            sent.run.controls);
}

}  // namespace
}  // namespace hairpin
