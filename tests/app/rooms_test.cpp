#include <future>
#include <thread>

#include "app/command.h"
#include "app/running_club.h"
#include "club/rooms/room_service.h"
#include "net/bot_client.h"
#include "net/online_session.h"
#include "platform/native/curl_web_sockets.h"
#include "support/headless_game.h"
#include "support/simulated_web_sockets.h"
#include "support/test_club.h"

namespace hairpin::app {
namespace {

/// Runs whole games against a club's rooms, on a simulated clock.
class RoomMenusSlow : public testing::Test {
 protected:
  struct Visitor {
    Visitor(RoomMenusSlow& test, const char* address)
        : web(test.web), machine(test.sockets, address) {
      launch();
    }
    void launch() {
      game.emplace(storage);
      game->app.enable_clubs(web);
      game->app.menu_context().web_sockets = &machine;
      game->app.driver_override.autopilot = true;
    }
    void enter(const std::string& text) {
      (*game)->type(text);
      game->key("enter");
    }
    HeadlessGame* operator->() { return &game.value(); }

    net::WebClient& web;
    SimulatedWebSockets::Machine machine;
    MemoryStorage storage;
    std::optional<HeadlessGame> game;
  };

  void pass(int seconds) {
    for (int step = 0; step < seconds * content::classic_steps_per_second; ++step) {
      sockets.serve(rooms, std::chrono::milliseconds(40));
      for (Visitor* each : {&ann, &bo}) (*each->game)->wait(0.04);
    }
  }
  [[nodiscard]] bool reaches(Visitor& visitor, const std::string& page) {
    pass(1);
    for (int seconds = 0; seconds < 200 && visitor->page() != page; ++seconds) pass(1);
    return visitor->page() == page;
  }

  club::TestClub web;
  SimulatedWebSockets sockets;
  club::RoomService rooms{sockets, web.registry, {}, std::launch::deferred};
  Visitor ann{*this, "home"}, bo{*this, "school"};
};

TEST_F(RoomMenusSlow, AFriendFollowsTheLinkRestartsInTheRaceAndInheritsTheRoom) {
  std::string link;
  ann->app.menu_context().copy_text = [&](const std::string& text) { link = text; };
  ann->choose({"Online", "Make a room", "Join a club"});
  ann.enter("http://club");
  ann.enter("Ann");
  ASSERT_TRUE(reaches(ann, "club"));
  ann->key("escape");
  ann->app.session().selection.lobby_settings.stage = "circuit-03";
  ann->choose({"Make a room"});
  ASSERT_TRUE(reaches(ann, "lobby"));
  ann->choose({"Invite"});
  const auto follow_link = [&] {
    bo->choose({"Online", "Join a room"});
    bo.enter(link);
  };
  follow_link();
  ASSERT_TRUE(reaches(bo, "lobby"));
  EXPECT_THAT(bo->app.describe()["items"].dump(), testing::Not(testing::HasSubstr("Choose the")));
  bo->choose({"Your name"});
  bo.enter("Bo");
  bo->choose({"Ready"});
  ann->choose({"Ready"});
  ASSERT_TRUE(reaches(bo, "driving"));

  pass(12);
  const double left_at_s = bo->app.describe()["time_s"];
  bo.launch();
  follow_link();
  ASSERT_TRUE(reaches(bo, "driving"));
  pass(1);
  EXPECT_NEAR(bo->app.describe()["time_s"].get<double>(), left_at_s + 1, 1.5);
  ASSERT_TRUE(reaches(bo, "lobby"));
  const net::Client& client = net::online_session_of(bo->app.session())->client();
  EXPECT_EQ(client.results().value().rows[1].name, "Bo");
  EXPECT_LT(client.results().value().rows[1].time_cs, game::max_time_cs);

  ASSERT_TRUE(reaches(ann, "lobby"));
  ann->choose({"Leave", "Yes"});
  pass(1);
  bo->choose({"Choose the race"});
  bo->adjust("Weather", 1);
  pass(1);
  EXPECT_EQ(client.lobby().stage, "circuit-03");
  EXPECT_TRUE(client.lobby().weather);
}

TEST_F(CommandSlow, AHeadlessPlayerRacesInARoomOfARealClub) {
  const RunningClub club(scratch / "club");
  const importer::ContentRegistry registry;
  platform::CurlWebSockets web_sockets;
  net::Client maker(web_sockets, {club.address}, registry, "Ann");
  net::BotClient bot(maker, registry, "kestrel", ai::make_autopilot);
  const auto pump_until = [&](const std::function<bool()>& done) {
    constexpr std::chrono::milliseconds tick{10};
    for (int turns = 0; turns < 6000 && !done(); ++turns) {
      std::this_thread::sleep_for(tick);
      maker.pump(tick);
    }
    return done();
  };
  ASSERT_TRUE(pump_until([&] { return maker.state() == net::Client::State::lobby; }));
  maker.choose_race({.stage = "circuit-03"});
  prefix = "timeout 60";
  auto joined = std::async(std::launch::async, [&, link = maker.room()->address().link()] {
    return json_of(fmt::format("join '{}' --headless --name Bo", link));
  });
  ASSERT_TRUE(pump_until([&] { return maker.lobby().players.size() == 2; }));
  maker.unthrottled = true;
  ASSERT_TRUE(pump_until([&] {
    bot.play({});
    return maker.results().has_value();
  }));
  EXPECT_EQ(joined.get()["results"][1]["time_s"], maker.results().value().rows[0].time_cs / 100.0);
  EXPECT_TRUE(pump_until([&] { return maker.lobby().players.size() == 1; })) << "Bo says goodbye";

  expect_refusal("join BBBBBB --headless --club " + club.address, 1, "there is no room BBBBBB");
  expect_refusal("join BBBBBB --headless", 2, "needs its club");
  expect_refusal(fmt::format("join '{}/elsewhere/?room=BBBBBB' --headless", club.address), 1,
                 "the club at 127.0.0.1");
}

}  // namespace
}  // namespace hairpin::app
