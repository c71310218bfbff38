#include "club/client.h"

#include "support/test_club.h"
#include "support/testing.h"

namespace hairpin::club {
namespace {

using testing::HasSubstr;

class ClubClientSlow : public testing::Test {
 protected:
  ClubClientSlow() { launch(); }

  void launch() {
    client.reset();
    client.emplace(club, storage, session, log);
  }
  void wait(int seconds) {
    for (int frame = 0; frame < 4 * seconds; ++frame)
      client->update(std::chrono::milliseconds(250));
  }
  void join(const std::string& driver) {
    client->join("http://club", driver, [] {}, log);
    wait(1);
  }
  void finish(const game::Replay& replay, const std::string& driver = "Ada") const {
    session.on_finished_run({replay, driver, {.pauses = 2, .restarts = 5}});
  }
  Board board() { return club.get<Board>("/api/board?stage=circuit-03"); }

  TestClub club;
  MemoryStorage storage;
  std::string logged;
  LogSink log = [this](const std::string& line) { logged += line; };
  game::Session session{club.registry, storage, [] { return "2027-01-10"; }, log, 1};
  std::optional<Client> client;
};

TEST_F(ClubClientSlow, SendsNothingForADriverWhoHasNotJoinedOrForAPrivateStage) {
  finish(circuit_run("kestrel"));
  wait(60);
  EXPECT_EQ(club.requests, 0);
  join("Ada");
  club.requests = 0;
  finish(circuit_run("kestrel"), "Bo");
  game::Replay at_home = circuit_run("kestrel");
  at_home.stage_id = "my:home.gpx";
  finish(at_home);
  wait(60);
  EXPECT_EQ(club.requests, 0);
  client->leave();
  finish(circuit_run("kestrel"));
  wait(60);
  EXPECT_EQ(club.requests, 0);
}

TEST_F(ClubClientSlow, ARunWaitsThroughAnOutageAndARestartOfTheGame) {
  join("Ada");
  club.outage = {0, "it cannot be reached"};
  finish(circuit_run("kestrel"));
  wait(30);
  club.outage = {404, "<html>The proxy has lost the club</html>"};
  wait(600);
  EXPECT_LT(club.requests, 20);
  EXPECT_EQ(client->unsent_runs(), 1);
  launch();
  club.outage.reset();
  wait(1);
  EXPECT_EQ(client->unsent_runs(), 0);
  EXPECT_EQ(board().entries.at(0).pauses, 2);
  EXPECT_EQ(board().entries.at(0).restarts, 5);
}

TEST_F(ClubClientSlow, ARunUnderATakenNameWaitsForAnotherName) {
  ASSERT_EQ(club.post("/api/drivers", {.name = "Bo"}).status, 200);
  join("Bo");
  EXPECT_THAT(logged, HasSubstr("another driver in this club is called Bo"));
  EXPECT_EQ(client->address(), "");
  join("Ada");
  client->rename_driver("Ada", "bo");
  finish(circuit_run("kestrel"), "bo");
  join("Di");
  finish(circuit_run("wren"), "Di");
  wait(30);
  EXPECT_EQ(board().total, 1) << "The other driver's run does not wait.";
  client->rename_driver("bo", "Cy");
  wait(1);
  EXPECT_EQ(board().entries.at(0).name, "Cy");
}

TEST_F(ClubClientSlow, AnAttemptWhoseAnswerWasNotAwaitedCanStillBeDriven) {
  join(session.profile().name);
  const Event daily = club.get<ClubInfo>("/api/club").events.front();
  int roads = 0;
  for (const bool is_waiting : {false, true, true}) {
    client->start_attempt(daily, 0, [&](const auto&) { return ++roads > 0 && is_waiting; }, log);
    wait(1);
    EXPECT_EQ(client->unbegun_stage(daily.id).has_value(), !is_waiting);
  }
  EXPECT_EQ(roads, 2);
  EXPECT_THAT(logged, HasSubstr("one attempt"));
}

TEST(ClubMembership, OpensVersion1) {
  MemoryStorage storage;
  storage.files[Membership::format.name] = read_file("tests/golden/membership-1.toml");
  const game::Stored<Membership> saved(storage,
                                       [](const std::string& line) { ADD_FAILURE() << line; });
  ASSERT_NE(saved->find("Ada"), nullptr);
  EXPECT_THAT(storage.files[Membership::format.name],
              HasSubstr(net::crypto::hex_of(saved->find("Ada")->seed)));
}

TEST(ClubLink, UnderstandsWhatPeoplePaste) {
  for (const auto& [pasted, address] :
       {std::pair{"club.example.org", "https://club.example.org"},
        {" HTTPS://Club.Example.org/club/board?stage=uk-01\r\n", "https://club.example.org"},
        {"<https://example.org/Rally/index.html#top>", "https://example.org/Rally"},
        {"192.168.1.20:27380/", "http://192.168.1.20:27380"},
        {"localhost:27380/club", "http://localhost:27380"}})
    EXPECT_EQ(ClubLink::parse(pasted).text(), address);
  EXPECT_EQ(ClubLink::parse("https://example.org/?watch&run=41").run, 41);
  for (const char* bad : {"", "my club", "file:///etc/passwd", "https://user:secret@example.org"})
    EXPECT_THAT(error_from([&] { return ClubLink::parse(bad); }), HasSubstr("looks like")) << bad;
}

TEST(ClubDocuments, AnAnswerThatIsNotAClubsIsAnError) {
  for (const std::string& text : {std::string("<html>"), std::string("{}"),
                                  std::string(100'000, '[') + std::string(100'000, ']'),
                                  std::string(R"({"total":-1,"rows":[],"own":null})")})
    EXPECT_NE(error_from([&] { return from_json_text<Standings>(text); }), "");
}

}  // namespace
}  // namespace hairpin::club
