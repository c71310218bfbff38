#include <list>

#include "ai/driver.h"
#include "club/rooms/room_service.h"
#include "core/io/memory_storage.h"
#include "game/replay/verify.h"
#include "import/content_registry.h"
#include "net/bot_client.h"
#include "net/online_session.h"
#include "support/simulated_web_sockets.h"
#include "support/testing.h"

namespace hairpin::club {
namespace {

/// Every stage that can be raced has one short road, so that a race takes seconds. It notes what it
/// is asked for.
class ShortStages : public importer::ContentRegistry {
 public:
  [[nodiscard]] content::Stage load_stage(std::string_view id) const override {
    static const content::Stage road = [] {
      MemoryStorage folder;
      folder.files["stages/short.toml"] = "country = 'kenya'\nnotes = '100, L4, 50, R3, 200'";
      return ContentRegistry({}, {}, &folder).load_stage("my:short.toml");
    }();
    asked.emplace_back(id);
    content::Stage stage = id.starts_with("circuit") ? ContentRegistry::load_stage(id) : road;
    stage.id = id;
    return stage;
  }

  mutable std::vector<std::string> asked;
};

class Rooms : public testing::Test {
 protected:
  using State = net::Client::State;
  static constexpr std::chrono::milliseconds tick{20};

  struct Player {
    /// Starts the game, as after a reload: it remembers nothing.
    void start(const content::ContentProvider& provider, const std::string& code) {
      bot.reset();
      client = std::make_unique<net::Client>(machine, net::RoomAddress{"http://club", code},
                                             provider, name);
      bot = std::make_unique<net::BotClient>(
          *client, provider, "kestrel",
          [](const content::Stage& stage, const sim::RaceSetup& race, int car) {
            return race.contact ? ai::make_opponent(stage, race, car, ai::Level::expert)
                                : ai::make_autopilot(stage, race, car);
          });
    }
    [[nodiscard]] int time_cs() const {
      return client && client->race() ? client->race()->view().time_cs : -1000;
    }
    [[nodiscard]] std::string chat() const {
      std::string lines;
      for (const net::ChatLine& line : client->chat()) lines += line.text + '\n';
      return lines;
    }
    void quit() {
      bot.reset();
      client.reset();
    }

    std::string name;
    SimulatedWebSockets::Machine machine;
    std::unique_ptr<net::Client> client;
    std::unique_ptr<net::BotClient> bot;
    bool is_suspended = false;
  };

  void turn() {
    sockets.serve(*service, tick);
    for (Player& player : players) {
      if (!player.client || player.is_suspended) continue;
      player.client->pump(tick);
      if (plays(*player.client)) player.bot->play(tick);
    }
  }
  void run_for(std::chrono::seconds time) {
    for (auto turns = time / tick; turns > 0; --turns) turn();
  }
  [[nodiscard]] bool run_until(const std::function<bool()>& done) {
    for (auto turns = std::chrono::minutes(5) / tick; turns > 0 && !done(); --turns) turn();
    return done();
  }

  /// Returns once the player is in the lobby or has been refused. With no code, they make a room.
  Player& enter(const std::string& name, const std::string& room, const std::string& address = "") {
    Player& player =
        players.emplace_back(Player{name, {sockets, address.empty() ? name : address}});
    player.start(stages, room);
    EXPECT_TRUE(run_until([&] { return player.client->state() != State::joining; }));
    return player;
  }

  /// Ann makes a room, Bo joins it, and they play one event.
  void start_event(const char* mode, const std::string& stage) {
    sockets.delay = std::chrono::milliseconds(40);
    ann = &enter("Ann", "");
    code = ann->client->room()->address().code;
    bo = &enter("Bo", code);
    ann->client->choose_race(
        {.mode = game::find_mode(game::ModeGroup::online, mode), .stage = stage, .stages = 2});
    run_for(std::chrono::seconds(1));
    plays = [](const net::Client& client) { return !is_event_over(client); };
  }
  static bool is_event_over(const net::Client& client) {
    return client.results() && client.results()->number == client.results()->count;
  }
  /// Checks that both players end with the same results and the same simulation.
  net::Results finish_event() {
    EXPECT_TRUE(
        run_until([&] { return is_event_over(*ann->client) && is_event_over(*bo->client); }));
    const net::Results results = ann->client->results().value();
    for (const Player* player : {ann, bo}) {
      EXPECT_EQ(net::encode_message(player->client->results().value()),
                net::encode_message(results));
      if (const auto& race = player->client->race()) {
        EXPECT_EQ(race->confirmed().results({}, 1, 1).hash, results.hash) << player->name;
      }
    }
    return results;
  }

  ShortStages stages;
  SimulatedWebSockets sockets;
  std::unique_ptr<RoomService> service =
      std::make_unique<RoomService>(sockets, stages, RoomLimits(), std::launch::deferred);
  std::list<Player> players;
  std::function<bool(const net::Client&)> plays = [](const net::Client&) { return false; };
  Player *ann = nullptr, *bo = nullptr;
  std::string code;
};
using RoomsSlow = Rooms;

TEST(RoomAddress, ComesFromALinkOrACode) {
  const net::RoomAddress room =
      net::parse_room_link("https://a.example/rally/index.html?quality=low&room=bcd234#x").value();
  EXPECT_EQ(room.link(), "https://a.example/rally/?room=BCD234");
  EXPECT_EQ(room.socket_url(),
            fmt::format("wss://a.example/rally/rooms/{}/BCD234", net::protocol_version));
  for (const char* bad : {"BCD234", "https://a.example/?room=BCD23", "ftp://a/?room=BCD234",
                          "http://a\r\nX: y/?room=BCD234", "http://a@b/?room=BCD234",
                          "http:///?room=BCD234", "http://a/?bedroom=BCD234"})
    EXPECT_FALSE(net::parse_room_link(bad)) << bad;
  EXPECT_FALSE(net::parse_room_code("laptop"));
  const std::string made = net::make_room_code();
  EXPECT_EQ(net::parse_room_path("/rooms/7/" + made).value().code, made);
  EXPECT_FALSE(net::parse_room_path("/rooms/7/../new"));
}

TEST_F(Rooms, OnlyTheHostChoosesTheRaceAndTheRolePassesOn) {
  start_event("time-trial", "greece-02");
  plays = [](const net::Client&) { return false; };
  bo->client->choose_race({.stage = "kenya-01"});
  run_for(std::chrono::seconds(1));
  EXPECT_EQ(bo->client->lobby().stage, "greece-02");
  ann->client->leave();
  run_for(std::chrono::seconds(1));
  EXPECT_THAT(bo->chat(), testing::HasSubstr("Ann has left\nBo now chooses the race"));
  bo->client->choose_race({.stage = "kenya@friday#reverse"});
  run_for(std::chrono::seconds(1));
  EXPECT_EQ(bo->client->lobby().stage, "kenya@friday#reverse");
  bo->client->leave();
  run_for(std::chrono::seconds(1));
  EXPECT_EQ(service->rooms(), 0);
}

TEST_F(Rooms, NoStageOrCarThatAPlayerNamesIsReadFromAFile) {
  net::Client& client = *enter("Ann", "").client;
  for (const char* file : {"examples/stages/first.toml", "my:short.toml", "kenya@../a.toml",
                           "C:stage", "kenya-01/", "cmr2:kenya-01"})
    client.choose_race({.stage = file});
  client.choose({.car = "car.toml", .ready = true});
  ASSERT_TRUE(run_until([&] { return client.state() == State::loading; }));
  EXPECT_THAT(stages.asked, testing::ElementsAre("finland-01"));
  EXPECT_EQ(client.load(ai::make_autopilot)->setup().entries[0].car, stages.cars().front().id);
  EXPECT_THROW(static_cast<void>(RoomContent(stages).load_car("car.toml")), UsageError);
}

TEST_F(Rooms, WhoeverIsPastALimitIsToldWhy) {
  service = std::make_unique<RoomService>(
      sockets, stages, RoomLimits{.rooms = 3, .rooms_per_address = 2}, std::launch::deferred);
  const auto refusal = [&](const std::string& room, const std::string& address) {
    return enter("Cy", room, address).client->ending();
  };
  code = enter("Ann", "", "home").client->room()->address().code;
  Player& second = enter("Bo", "", "home");
  EXPECT_THAT(refusal("", "home"), testing::HasSubstr("2 rooms that were made from your network"));
  second.quit();
  EXPECT_EQ(refusal("", "home"), "") << "a room that nobody is connected to makes way";
  EXPECT_EQ(refusal("", "school"), "");
  EXPECT_THAT(refusal("", "work"), testing::HasSubstr("no room free"));

  for (int guess = 0; guess < 10; ++guess)
    EXPECT_THAT(refusal("BBBBBB", "guesser"), testing::HasSubstr("there is no room BBBBBB"));
  EXPECT_THAT(refusal(code, "guesser"), testing::HasSubstr("too many wrong codes"));
  for (int seat = 1; seat < 8; ++seat) EXPECT_EQ(refusal(code, "school"), "");
  EXPECT_EQ(refusal(code, "school"), "the room is full");
}

TEST_F(Rooms, AnotherVersionAndAnOversizedMessageAreRefused) {
  SimulatedWebSockets::Machine machine(sockets, "home");
  const auto old = machine.connect("ws://club/rooms/4/new", 0);
  const auto large = machine.connect(net::RoomAddress{"http://club"}.socket_url(), 0);
  large->send(0, std::string(net::max_to_host_bytes + 1, 'a'), net::Transport::Delivery::reliable);
  run_for(std::chrono::seconds(1));
  EXPECT_EQ(std::get<net::Refusal>(net::decode_handshake(old->poll().at(0).bytes)).why,
            "the club has a newer version of Hairpin");
  EXPECT_EQ(large->poll().at(0).kind, net::Transport::Arrival::Kind::left);
  EXPECT_EQ(service->rooms(), 0);
}

TEST_F(RoomsSlow, AnIdleRoomClosesAndSoDoesOneWhosePlayersNeverReturn) {
  const net::Client& idle = *enter("Ann", "").client;
  enter("Bo", "").quit();
  run_for(std::chrono::minutes(4));
  EXPECT_EQ(service->rooms(), 2);
  run_for(std::chrono::minutes(2));
  EXPECT_EQ(service->rooms(), 1);
  EXPECT_EQ(idle.room()->welcomes(), 1) << "heartbeats keep a quiet connection";
  run_for(std::chrono::minutes(25));
  EXPECT_EQ(idle.ending(), "the room has closed, after 30 minutes with no race");
}

TEST_F(Rooms, ASeatIsKeptForItsOwnerAlone) {
  ann = &enter("Ann", "");
  code = ann->client->room()->address().code;
  bo = &enter("Bo", code);
  EXPECT_EQ(enter("Ann", code, "Ann").client->name(), "Ann 2") << "while she is connected";
  ann->quit();
  EXPECT_EQ(enter("Ann", code, "elsewhere").client->name(), "Ann 3");
  run_for(std::chrono::seconds(31));
  EXPECT_TRUE(bo->client->lobby().players[0].away);
  EXPECT_EQ(bo->client->lobby().host, 1);
  ann->start(stages, code);
  run_for(std::chrono::seconds(1));
  EXPECT_EQ(ann->client->lobby().own, 0);
  EXPECT_EQ(ann->client->lobby().host, 0);
}

TEST_F(Rooms, ANamesakeBehindTheSameRouterMovesOverWhenTheSeatsOwnerIsBack) {
  ann = &enter("Driver", "", "home");
  code = ann->client->room()->address().code;
  // Her phone suspends the page while she sends the link.
  ann->is_suspended = true;
  ann->machine.close();
  run_for(std::chrono::seconds(1));
  bo = &enter("Driver", code, "home");
  bo->client->choose({.name = "Bo"});
  run_for(std::chrono::seconds(1));
  ann->is_suspended = false;
  run_for(std::chrono::seconds(6));
  EXPECT_EQ(ann->client->name(), "Driver");
  EXPECT_EQ(ann->client->lobby().own, ann->client->lobby().host);
  EXPECT_EQ(bo->client->ending(), "");
  EXPECT_EQ(bo->client->name(), "Bo");
  EXPECT_EQ(bo->client->lobby().own, 1);
}

TEST_F(RoomsSlow, AnOwnerWhoseCarANamesakeHasDrivenFinishesTheRace) {
  start_event("stage", "kenya-01");
  ASSERT_TRUE(run_until([&] { return bo->time_cs() > 200; }));
  bo->is_suspended = true;
  bo->machine.close();
  run_for(std::chrono::seconds(1));
  const Player& namesake = enter("Bo", code);
  ASSERT_TRUE(run_until([&] { return namesake.time_cs() > 600; }));
  bo->is_suspended = false;
  ASSERT_TRUE(run_until([&] { return bo->client->races_offered() == 2; }));
  EXPECT_LT(finish_event().rows[1].time_cs, game::max_time_cs);
  EXPECT_EQ(namesake.client->name(), "Bo 2");
}

TEST_F(Rooms, ARateLimitOnlyDelaysAPlayerWhoIsReconnecting) {
  ann = &enter("Ann", "", "school");
  run_for(std::chrono::seconds(2));
  for (int guess = 0; guess < 10; ++guess) enter("Cy", "BBBBBB", "school");
  ann->machine.close();
  run_for(std::chrono::seconds(10));
  EXPECT_EQ(ann->client->ending(), "");
  EXPECT_EQ(ann->client->room()->welcomes(), 2);
}

TEST_F(Rooms, APlayerWhoIsLostJustAsTheyAreReadyIsWaitedFor) {
  ann = &enter("Ann", "");
  bo = &enter("Bo", ann->client->room()->address().code);
  ann->client->choose({.ready = true});
  bo->client->choose({.ready = true});
  bo->quit();
  run_for(std::chrono::seconds(2));
  EXPECT_FALSE(ann->client->lobby().under_way);
}

TEST_F(Rooms, NoEventBeginsWithoutADriver) {
  ann = &enter("Ann", "");
  ann->client->choose({.ready = true});
  ann->quit();
  run_for(std::chrono::seconds(2));
  EXPECT_EQ(service->rooms(), 1);
  EXPECT_THAT(stages.asked, testing::IsEmpty());
}

TEST_F(Rooms, APlayerWhoChangesNetworkInARaceLosesNothing) {
  start_event("stage", "kenya-01");
  ASSERT_TRUE(run_until([&] { return bo->time_cs() > 200; }));
  bo->machine.set_offline(true);
  run_for(std::chrono::seconds(8));
  EXPECT_TRUE(bo->client->is_reconnecting());
  bo->machine.set_offline(false);
  bo->machine.address = "mobile";
  const net::Results results = finish_event();
  EXPECT_LT(results.rows[0].time_cs, 3000);
  EXPECT_EQ(results.rows[1].time_cs, results.rows[0].time_cs);
}

TEST_F(RoomsSlow, APlayerWhoReloadsInARaceDrivesOnFromWhereTheCarWas) {
  start_event("stage", "kenya-01");
  ASSERT_TRUE(run_until([&] { return bo->time_cs() > 1000; }));
  bo->quit();
  run_for(std::chrono::seconds(5));
  bo->start(stages, code);
  ASSERT_TRUE(run_until([&] { return bo->time_cs() > 900; }));
  const net::Results results = finish_event();
  EXPECT_NEAR(results.rows[1].time_cs, results.rows[0].time_cs, 50);
  const game::Replay replay = bo->client->race()->confirmed().replay();
  EXPECT_EQ(game::verify(replay, game::ReplayAssets(replay, stages)).reason, "");
}

TEST_F(RoomsSlow, AClubIsToldThatARunWithAReloadWasPaused) {
  start_event("stage", "kenya-01");
  ASSERT_TRUE(run_until([&] { return bo->time_cs() > 500; }));
  bo->quit();
  run_for(std::chrono::seconds(1));
  MemoryStorage storage;
  game::Session session(stages, storage, [] { return "2027-01-10"; }, [](const std::string&) {}, 1);
  session.selection.online_name = bo->name;
  int pauses = 0;
  session.on_finished_run = [&](const game::FinishedRun& run) {
    pauses = run.interruptions.pauses;
  };
  net::OnlineSession online(bo->machine, session, {"http://club", code});
  net::BotClient bot(online.client(), stages, "kestrel", ai::make_autopilot);
  ASSERT_TRUE(run_until([&] {
    online.update(tick);
    bot.play(tick);
    return online.client().results().has_value();
  }));
  ASSERT_TRUE(online.store_finished_race());
  EXPECT_EQ(pauses, 1);
}

TEST_F(RoomsSlow, WithContactTheComputerStandsInUntilAPlayerIsBack) {
  start_event("arcade", "circuit-01");
  ASSERT_TRUE(run_until([&] { return bo->time_cs() > 300; }));
  bo->machine.set_offline(true);
  run_for(std::chrono::seconds(4));
  bo->machine.set_offline(false);
  ASSERT_TRUE(run_until([&] { return ann->time_cs() > 1200; }));
  EXPECT_NEAR(bo->time_cs(), ann->time_cs(), 20);
  bo->quit();
  run_for(std::chrono::seconds(6));
  EXPECT_NEAR(ann->time_cs(), 1800, 20) << "the others do not wait";
  bo->start(stages, code);
  run_for(std::chrono::seconds(3));
  EXPECT_NEAR(bo->time_cs(), ann->time_cs(), 20);
  EXPECT_LT(finish_event().rows[1].time_cs, game::max_time_cs);
}

TEST_F(RoomsSlow, APlayerWhoIsBackTooLateGetsTheResultsButNoTime) {
  start_event("stage", "kenya-01");
  ASSERT_TRUE(run_until([&] { return bo->time_cs() > 200; }));
  bo->machine.set_offline(true);
  run_for(std::chrono::seconds(40));
  EXPECT_THAT(ann->chat(), testing::HasSubstr("Bo was away for too long"));
  bo->machine.set_offline(false);
  EXPECT_EQ(finish_event().rows[1].time_cs, game::max_time_cs);
}

TEST_F(RoomsSlow, ARallysStandingsOutlastAReloadBetweenStages) {
  start_event("rally", "kenya-01");
  ASSERT_TRUE(run_until([&] { return bo->client->results().has_value(); }));
  const int first_cs = bo->client->results()->rows[1].time_cs;
  ASSERT_LT(first_cs, game::max_time_cs);
  bo->quit();
  run_for(std::chrono::seconds(20));
  bo->start(stages, code);
  const net::Results results = finish_event();
  EXPECT_LT(results.rows[1].time_cs, game::max_time_cs);
  EXPECT_EQ(results.rows[1].total_cs, first_cs + results.rows[1].time_cs);
}

TEST_F(RoomsSlow, APlayerWhoReloadsInServiceGetsTheVisitAgain) {
  start_event("rally", "kenya-01");
  ASSERT_TRUE(run_until([&] { return ann->client->is_ready(); }));
  plays = [&](const net::Client& client) { return &client == ann->client.get(); };
  ASSERT_TRUE(run_until([&] { return bo->client->state() == State::service; }));
  run_for(std::chrono::seconds(20));
  bo->start(stages, code);
  ASSERT_TRUE(run_until([&] { return bo->client->state() == State::service; }));
  EXPECT_NEAR(bo->client->service_left_s(), 40, 1) << "or the room would go on without his work";
}

TEST_F(Rooms, ABotDrivesAtMostTenTimesAsFastAsRealTime) {
  ann = &enter("Ann", "");
  ann->client->unthrottled = true;
  ann->client->choose_race({.handling = content::Handling::simulation});
  plays = [](const net::Client&) { return true; };
  ASSERT_TRUE(run_until([&] { return ann->client->race() && ann->client->race()->is_going(); }));
  run_for(std::chrono::seconds(1));
  EXPECT_NEAR(ann->client->race()->confirmed().controls(0).size(), 1125, 175);
}

TEST_F(Rooms, APlayerGivesUpOnARoomThatCannotBeReached) {
  ann = &enter("Ann", "");
  ann->machine.set_offline(true);
  run_for(std::chrono::seconds(120));
  EXPECT_EQ(ann->client->ending(), "the connection to the room was lost");
  ann->start(stages, "");
  run_for(std::chrono::seconds(16));
  EXPECT_EQ(ann->client->ending(), "the club at club does not answer");
}

}  // namespace
}  // namespace hairpin::club
