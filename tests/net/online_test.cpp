#include "game/race_session.h"
#include "game/replay/replay_file.h"
#include "game/replay/verify.h"
#include "net/online_game.h"

namespace hairpin::net {
namespace {

using testing::HasSubstr;

TEST_F(OnlineGameSlow, EightGetTheHostsStageAndTheirOfflineTimesInUnder10kBASecond) {
  network.delay_ms = 75;
  hold({.stage = "my:short.toml"}, 8);
  ASSERT_TRUE(run_until(
      [&] { return players.front().client.race() && players.front().client.race()->is_going(); }));
  network.bytes_transferred.clear();
  run_for(std::chrono::seconds(15));
  RecordProperty("bytes_a_second", network.bytes_transferred[40'000] / 15);
  EXPECT_LT(network.bytes_transferred[40'000] / 15, 10'000) << "both ways together";
  ASSERT_TRUE(finish_event());
  expect_one_result();
  const auto stage =
      std::make_shared<const content::Stage>(host_registry.load_stage("my:short.toml"));
  for (const Results::Row& row : server->results()->rows) {
    game::RaceSession alone(registry, stage, {.starters{{"Alone", row.car, true}}},
                            ai::make_autopilot);
    for (alone.race.start(); !alone.race.state().cars[0].progress.finished;) alone.race.step();
    EXPECT_EQ(row.time_cs, alone.race.state().cars[0].progress.splits_cs.back()) << row.car;
  }
  EXPECT_EQ(server->results()->rows[7].name, "Ann 8");
  const game::Replay replay = players.back().client.race()->confirmed().replay();
  EXPECT_TRUE(game::verify(replay, game::ReplayAssets(replay, registry)).valid);
}

TEST_F(OnlineGameSlow, SimulationCarsInContactAgreeOverABadLinkInLittleBandwidth) {
  network.delay_ms = 150;
  network.jitter_ms = 60;
  network.loss_percent = 5;
  hold({.mode = game::find_mode(game::ModeGroup::online, "arcade"),
        .stage = "circuit-01",
        .handling = content::Handling::simulation},
       6);
  RollbackRace* race = nullptr;
  ASSERT_TRUE(run_until([&] {
    race = players.front().client.race().get();
    return race != nullptr && race->view().time_cs >= 0;
  }));
  const auto bytes_before = network.bytes_transferred[40'000];
  run_for(std::chrono::seconds(10));
  EXPECT_NEAR(race->view().time_cs, 1000, 4);
  const auto bytes_a_second = (network.bytes_transferred[40'000] - bytes_before) / 10;
  RecordProperty("bytes_a_second", static_cast<int>(bytes_a_second));
  EXPECT_LT(bytes_a_second, 16'000);
  for (const Player& player : players) player.client.race()->give_up();
  ASSERT_TRUE(finish_event());
  expect_one_result();
  const game::Replay replay = race->confirmed().replay();
  EXPECT_EQ(replay.setup.handling(), content::Handling::simulation);
  EXPECT_EQ(replay.runs[5].retired, content::Retirement::given_up);
  EXPECT_EQ(game::verify(replay, game::ReplayAssets(replay, registry)).reason, "");
}

TEST_F(OnlineGameSlow, ASimulationRallysServiceFitsTheSettingsThatAPlayerChose) {
  hold({.mode = game::find_mode(game::ModeGroup::online, "rally"),
        .stages = 2,
        .handling = content::Handling::simulation,
        .terminal_damage = false},
       1);
  Client& client = players.front().client;
  players.front().parked = true;
  ASSERT_TRUE(run_until([&] { return client.state() == Client::State::lobby; }));
  client.choose({.car = "kestrel", .setup{.aids{.traction = true}}, .ready = true});
  ASSERT_TRUE(run_until([&] { return client.state() == Client::State::service; }));
  ASSERT_TRUE(client.visit()->service.applies(content::Setting::rear_bar));
  client.visit()->service.adjust(content::Setting::rear_bar, 9);
  players.front().parked = false;
  ASSERT_TRUE(run_until([&] { return client.race() != nullptr; }));
  const sim::RaceSetup& race = client.race()->setup();
  EXPECT_FALSE(race.terminal_damage);
  EXPECT_EQ(race.entries[0].setup.aids, content::Aids{.traction = true});
  EXPECT_EQ(race.entries[0].setup.settings[index_of(content::Setting::rear_bar)].position, 9);
}

TEST_F(OnlineGameSlow, SixInContactOverABadLinkEndOnOneHashAndNobodyWaits) {
  network.delay_ms = 150;
  network.jitter_ms = 60;
  network.loss_percent = 5;
  hold({.mode = game::find_mode(game::ModeGroup::online, "arcade"), .stage = "circuit-01"}, 6);
  const auto all_go = [&] {
    return std::ranges::all_of(players, [](const Player& player) {
      return player.client.race() && player.client.race()->is_going();
    });
  };
  ASSERT_TRUE(run_until(all_go));
  for (int steps = 0; steps < 30 * content::classic_steps_per_second; ++steps) {
    std::vector<int> before(players.size());
    std::ranges::transform(players, before.begin(), [](const Player& player) {
      return player.client.race()->view().time_cs;
    });
    turn();
    turn();
    for (auto was = before.begin(); const Player& player : players)
      ASSERT_GT(player.client.race()->view().time_cs, *was++);
  }
  RecordProperty("bytes_a_second", network.bytes_transferred[40'000] / 30);
  ASSERT_TRUE(finish_event());
  expect_one_result();
  for (const Results::Row& row : server->results()->rows) EXPECT_LT(row.time_cs, game::max_time_cs);
  const game::Replay replay = server->race()->replay();
  EXPECT_TRUE(game::verify(replay, game::ReplayAssets(replay, registry)).valid);
}

TEST_F(OnlineGameSlow, ARallyHasServiceAndAddsItsTimes) {
  hold(
      {.mode = game::find_mode(game::ModeGroup::online, "rally"), .stage = "kenya-01", .stages = 2},
      2);
  for (Player& player : players) player.client.unthrottled = true;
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
  HostConnection rogue(network, host_address, {});
  ASSERT_TRUE(run_until([&] { return rogue.poll().empty() && rogue.is_open(); }));
  for (const ToHost& message :
       {ToHost(Hello{.name = "Ro\x1b[2Jgue"}), ToHost(PlayerChoice{.ready = true})})
    rogue.send(encode_message(message), Transport::Delivery::reliable);
  run_for(std::chrono::seconds(1));
  rogue.send(encode_message(Loaded()), Transport::Delivery::reliable);
  run_for(std::chrono::seconds(2));
  rogue.send("I won", Transport::Delivery::reliable);
  players.back().frozen = true;
  ASSERT_TRUE(finish_event());
  EXPECT_THAT(log, testing::AllOf(HasSubstr("Ro[2Jgue was dropped for sending nonsense"),
                                  HasSubstr("Ann 2 was dropped after 10 s of silence")));
  const auto& rows = players.front().client.results()->rows;
  EXPECT_LT(rows[0].time_cs, 3000);
  EXPECT_EQ(rows[1].time_cs, game::max_time_cs);
  EXPECT_EQ(rows[2].time_cs, game::max_time_cs);
}

TEST_F(OnlineGameSlow, WhenTheHostGoesThereAreTheResultsSoFar) {
  hold({.stage = "my:short.toml"}, 2);
  players.front().client.unthrottled = true;
  run_for(std::chrono::seconds(8));
  server.reset();
  const Client& client = players.back().client;
  ASSERT_TRUE(run_until([&] { return client.state() == Client::State::ended; }));
  EXPECT_EQ(client.ending(), "the host has gone");
  EXPECT_LT(client.results()->rows[0].time_cs, 3000);
  EXPECT_EQ(client.results()->rows[1].time_cs, game::max_time_cs);
}

TEST_F(OnlineGameSlow, ADroppedPlayerGetsNoTimeFromTheComputersDrivingIfTheHostThenGoes) {
  hold({.mode = game::find_mode(game::ModeGroup::online, "arcade"), .stage = "circuit-01"}, 3);
  run_for(std::chrono::seconds(8));
  players.front().frozen = true;
  // This player stands still, so the race is not over when the host leaves.
  players.back().parked = true;
  const Client& client = std::next(players.begin())->client;
  ASSERT_TRUE(run_until([&] { return client.race()->confirmed().car(0).progress.finished; }));
  server.reset();
  ASSERT_TRUE(run_until([&] { return client.state() == Client::State::ended; }));
  EXPECT_EQ(client.ending(), "the host has gone");
  EXPECT_EQ(client.results()->rows[0].time_cs, game::max_time_cs);

  const game::Replay replay =
      game::decode_replay(game::encode_replay(client.race()->confirmed().replay()), "r");
  EXPECT_EQ(game::verify(replay, game::ReplayAssets(replay, registry)).reason, "");
  EXPECT_FALSE(replay.runs[0].finish_cs());
}

TEST(OnlineReplay, VerifiesWhenCarsHitTheSameSignsAndOneRetires) {
  const importer::ContentRegistry registry;
  const auto stage = std::make_shared<const content::Stage>(registry.load_stage("circuit-01"));
  ASSERT_FALSE(stage->movables.empty());
  // Put a sign across the start, which every car must hit.
  content::Stage blocked = *stage;
  content::Obstacle& sign = blocked.obstacles[blocked.movables.front()];
  sign.foot = blocked.route.sample(blocked.route.starts.front().line_m + 30_fx).position;
  sign.half_length_m = sign.half_width_m = 8_fx;
  blocked.build_indexes();
  const auto held = std::make_shared<const content::Stage>(blocked);
  const game::RaceSession race_session(
      registry, held,
      {.starters{{"Ann", "kestrel", true}, {"Bo", "wren", true}}, .race{.contact = false}}, {});

  ConfirmedRace race(*held, race_session.race.setup());
  race.extend(0, {0, std::vector<sim::Controls>(300, {.throttle = sim::Controls::full})});
  race.extend(1, {0, std::vector<sim::Controls>(330, {.throttle = sim::Controls::full})});
  race.withdraw(1);
  const game::Replay replay = game::decode_replay(game::encode_replay(race.replay()), "r");
  EXPECT_EQ(game::verify(replay, game::ReplayAssets(replay, registry, held)).reason, "");
  for (const int car : {0, 1}) {
    EXPECT_TRUE(std::ranges::any_of(replay.events, [&](const content::Event& event) {
      return event.kind == content::Event::Kind::knock_over && event.car == car;
    }));
    // Each car drives as it did alone, because the results come from the separate runs.
    EXPECT_EQ(replay.runs[car].poses[300], race.replay_with(car).runs[0].poses[300]);
  }
}

TEST_F(OnlineGame, WhoeverIsRefusedIsToldWhy) {
  hold({.seats = 1}, 1);
  server->quorum = 2;
  const Client& late = players.emplace_back(network, registry, "Cy", "", "").client;
  HostConnection other_rules(network, host_address, {});
  ASSERT_TRUE(run_until([&] { return other_rules.poll().empty() && other_rules.is_open(); }));
  other_rules.send(encode_message(Hello{.rules = game::newest_rules + 1}),
                   Transport::Delivery::reliable);
  run_for(std::chrono::seconds(1));
  EXPECT_EQ(players.front().client.state(), Client::State::lobby);
  EXPECT_EQ(late.ending(), "the game is full");
  EXPECT_THAT(std::get<Refusal>(other_rules.poll().at(0)).why, HasSubstr("by rules"));
}

TEST_F(OnlineGame, ChatIsBoundedAndAGameNearbyIsSeen) {
  hold({.name = "Friday"}, 2);
  server->quorum = 3;
  LanBrowser browser(network);
  browser.poll(tick);
  run_for(std::chrono::seconds(1));
  browser.poll(tick);
  EXPECT_EQ(browser.games().at(host_address).lobby.name, "Friday");
  const int heard = players.back().client.chat_lines_received();
  for (int line = 0; line < 50; ++line) players.front().client.say("\n" + std::string(500, 'a'));
  run_for(std::chrono::seconds(1));
  EXPECT_EQ(players.back().client.chat_lines_received(), heard + 4);
  EXPECT_EQ(players.back().client.chat().back().text, std::string(max_chat_length, 'a'));
}

RC_GTEST_PROP(Packets, ControlsArriveAsTheyWereSent, (const std::vector<std::uint8_t>& dice)) {
  Inputs sent{.known{0}};
  for (const int die : dice)
    sent.run.controls.push_back(
        {.steer = static_cast<std::int16_t>((die - 128) * sim::Controls::full_lock / 128),
         .throttle = static_cast<std::uint8_t>(die % sim::Controls::full),
         .handbrake = static_cast<std::uint8_t>(die % 3 * 30),
         .retire = die == 7,
         .clutch = static_cast<std::uint8_t>(die / 64 * 20),
         .gate = static_cast<std::int8_t>(die % 9 - 2)});
  RC_ASSERT(std::get<Inputs>(decode_to_host(encode_message(sent))).run.controls ==
            sent.run.controls);
}

}  // namespace
}  // namespace hairpin::net
