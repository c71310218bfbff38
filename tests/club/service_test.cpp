#include "game/replay/verify.h"
#include "game/rules.h"
#include "support/test_club.h"
#include "support/testing.h"

namespace hairpin::club {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* daily = "daily:classic:2027-01-10";

net::WebClient::Response start_attempt(TestClub& club, const std::string& name,
                                       const std::string& event, int stage, std::uint64_t nonce) {
  return club.post("/api/attempts", {.action = SignedRequest::Action::start_attempt,
                                     .name = name,
                                     .event = event,
                                     .stage = stage,
                                     .nonce = nonce,
                                     .rules = game::rules_of(content::Handling::classic)});
}

game::Replay drive_attempt(TestClub& club, const game::Replay& road, const std::string& car) {
  return drive_race(club.registry, game::ReplayAssets(road, club.registry).stage,
                    EventMode(road, {{{"Ada", car}}}, "", 0).next_race());
}

TEST(ClubService, RanksATrueRunAndServesItsReplayUnderTheDriversName) {
  TestClub club;
  game::Replay run = circuit_run("kestrel");
  run.stage_name = "Buy things here";
  run.plan = nullptr;
  const Receipt receipt = club.submit("<i>Bo</i>", run);
  ASSERT_TRUE(receipt.accepted) << receipt.reason;
  EXPECT_EQ(receipt.place, 1);

  club.restart();
  const auto board = club.get<Board>("/api/board?stage=circuit-03");
  ASSERT_EQ(board.total, 1);
  EXPECT_EQ(board.entries[0].time_cs, run.runs[0].finish_cs());
  EXPECT_EQ(board.entries[0].car_class, "works-hatch");
  EXPECT_EQ(club.get<Board>("/api/board?stage=circuit-03&handling=simulation").total, 0);
  const game::Replay served =
      game::decode_replay(club.call(fmt::format("/api/runs/{}", receipt.run)).body, "served");
  EXPECT_EQ(served.setup.entries[0].driver, "<i>Bo</i>");
  EXPECT_EQ(served.stage_name, circuit_run("kestrel").stage_name);
  EXPECT_NE(served.plan, nullptr) << "It must still play when the roads have changed.";

  const std::string page = club.call("/club/board?stage=circuit-03&class=").body;
  EXPECT_THAT(page, HasSubstr("&#60;i&#62;Bo"));
  for (const std::string& html :
       {page, club.call("/club/").body, club.call("/club/board?stage=uk@<i>&class=\"><i>").body})
    EXPECT_THAT(html,
                testing::AllOf(HasSubstr("<h1>"), Not(HasSubstr("<i>")), Not(HasSubstr("<Club>"))));
}

TEST(ClubServiceSlow, RefusesEveryChangeToAReplay) {
  TestClub club;
  const std::vector<std::pair<std::function<void(game::Replay&)>, const char*>> changes{
      {[](auto& replay) { *(replay.runs[0].splits_cs.end() - 1) -= 1; }, "its times are not"},
      {[](auto& replay) { replay.runs[0].controls[400].throttle ^= 1; }, "another run"},
      {[](auto& replay) { replay.setup.entries[0].car = "wren"; }, "the car wren"},
      {[](auto& replay) { replay.stage_id = "circuit-04"; }, "version of the stage"},
      {[](auto& replay) { replay.stage_id = "../club.sqlite"; }, "only the game's own stages"},
      {[](auto& replay) { replay.stage_id = "pad-gravel"; }, "only the game's own stages"},
      {[](auto& replay) { replay.setup.entries[0].car = "x.toml"; }, "only the game's own cars"},
      {[](auto& replay) { replay.setup.cheats.bits = 1; }, "an extra"},
      {[](auto& replay) { replay.rules = 1; }, "rules 1"},
      {[](auto& replay) { replay.runs[0].finished = false; }, "did not finish"},
      {[](auto& replay) { *(replay.runs[0].splits_cs.end() - 1) = 200'000; },
       "longer than 30 minutes"}};
  for (const auto& [change, reason] : changes) {
    game::Replay replay = circuit_run("kestrel");
    change(replay);
    EXPECT_THAT(club.submit("Ada", replay).reason, HasSubstr(reason));
  }
  EXPECT_EQ(club.get<Board>("/api/board?stage=circuit-03").total, 0);
}

TEST(ClubServiceSlow, ARunCannotBePostedByAnotherDriverOrUnderAnothersName) {
  TestClub club;
  ASSERT_TRUE(club.submit("Ada", circuit_run("kestrel")).accepted);
  EXPECT_TRUE(club.submit("Ada", circuit_run("kestrel")).accepted) << "A receipt may be lost.";
  EXPECT_THAT(club.submit("Bo", circuit_run("kestrel")).reason, HasSubstr("already posted"));
  EXPECT_THAT(club.submit("Bo", circuit_run("kestrel-night")).reason, HasSubstr("already posted"));
  EXPECT_EQ(club.post("/api/drivers", {.name = "Ada"}, "Bo").status, 409);
  EXPECT_EQ(club.submit("Bo", circuit_run("wren")).place, 2);

  TestClub other;
  const std::string for_this_club =
      sign_request({.club_id = club.get<ClubInfo>("/api/club").id, .name = "Cy"}, {});
  EXPECT_THAT(other.call("/api/drivers", for_this_club).body, HasSubstr("another club"));
  EXPECT_THAT(club.call("/api/runs", for_this_club).body, HasSubstr("another purpose"));
}

TEST(ClubServiceSlow, ACarFileIsRankedAsItsClassAndItsModelIsNotSent) {
  TestClub club;
  game::ContentIndex content_index(club.registry);
  const game::Replay sent =
      prepared_for_club(circuit_run("examples/cars/privateer.toml"), content_index);
  EXPECT_EQ(sent.runs[0].packed_car, nullptr);
  EXPECT_EQ(club.submit("Ada", sent).reason, "");
  EXPECT_EQ(club.get<Board>("/api/board?stage=circuit-03&class=works-saloon").total, 1);
}

TEST(ClubServiceSlow, TheDailyStageIsSecretAndHasOneAttempt) {
  TestClub club;
  const game::Replay road = decode_road(start_attempt(club, "Ada", daily, 0, 7).body);
  EXPECT_EQ(start_attempt(club, "Ada", daily, 0, 7).status, 200) << "An answer may be lost.";
  EXPECT_THAT(start_attempt(club, "Ada", daily, 0, 8).body, HasSubstr("one attempt"));
  const game::Replay run = drive_attempt(club, road, "kestrel");
  EXPECT_THAT(club.submit("Bo", run, daily).reason, HasSubstr("has not started"));
  EXPECT_THAT(club.submit("Ada", run).reason, HasSubstr("until tomorrow"));
  const Receipt receipt = club.submit("Ada", run, daily);
  ASSERT_EQ(receipt.place, 1) << receipt.reason;

  const std::string replay_path = fmt::format("/api/runs/{}", receipt.run);
  for (const std::string& path :
       {std::string("/api/club"), std::string("/club/"), replay_path,
        fmt::format("/api/board?event={}", daily), fmt::format("/club/board?event={}", daily),
        fmt::format("/club/event?id={}", daily)})
    EXPECT_THAT(club.call(path).body, Not(HasSubstr(road.stage_name))) << path;
  EXPECT_EQ(club.call(replay_path).status, 403);

  club.now += seconds_per_day;
  EXPECT_EQ(club.call(replay_path).status, 200);
  EXPECT_THAT(club.call("/api/club").body, HasSubstr(road.stage_id));
  EXPECT_THAT(start_attempt(club, "Bo", daily, 0, 1).body, HasSubstr("has closed"));
  EXPECT_EQ(start_attempt(club, "Bo", "daily:classic:2027-01-12", 0, 1).status, 404);
  TestClub other;
  other.now = club.now;
  EXPECT_THAT(other.call("/api/club").body, Not(HasSubstr(road.stage_id)));
}

TEST(ClubServiceSlow, ARallyIsDrivenInOrderInTimeAndInItsOwnConditions) {
  TestClub club;
  club.folder.files["events/cup.toml"] = R"(name = "Cup"
    opens = 2027-01-10
    closes = 2027-01-12
    class = "works-hatch"
    stages = [{id = "circuit-03", weather = "rain"}, {id = "circuit-07", opens = 2027-01-11}])";
  EXPECT_THAT(start_attempt(club, "Ada", "cup", 1, 1).body, HasSubstr("opens on 2027-01-11"));
  const game::Replay road = decode_road(start_attempt(club, "Ada", "cup", 0, 1).body);
  EXPECT_EQ(road.setup.conditions.start_weather, content::Weather::rain);
  EXPECT_THAT(club.submit("Ada", circuit_run("kestrel"), "cup").reason, HasSubstr("conditions"));
  EXPECT_THAT(club.submit("Ada", circuit_run("wren"), "cup").reason, HasSubstr("class"));
  const game::Replay run = drive_attempt(club, road, "kestrel");
  EXPECT_EQ(club.submit("Ada", run, "cup").place, 1);

  ASSERT_EQ(start_attempt(club, "Bo", "cup", 0, 1).status, 200);
  EXPECT_THAT(club.submit("Bo", run, "cup").reason, HasSubstr("conditions"));
  EXPECT_THAT(club.call("/api/club").body, Not(HasSubstr("circuit-07")));
  club.now += 10 * 60;
  EXPECT_THAT(club.submit("Bo", run, "cup").reason, HasSubstr("minutes after"));
  club.now += seconds_per_day;
  EXPECT_THAT(start_attempt(club, "Cy", "cup", 1, 1).body, HasSubstr("in order"));
  EXPECT_EQ(start_attempt(club, "Bo", "cup", 1, 1).status, 200);
  EXPECT_EQ(club.get<Standings>("/api/standings?event=cup&driver=Ada").own->total_cs,
            run.runs[0].finish_cs());
  EXPECT_THAT(club.call("/club/event?id=cup").body, HasSubstr("No time"));
}

TEST(ClubService, ReadsARallyAsPeopleSaveItAndNamesEachMistakeOnce) {
  TestClub club;
  const auto save = [&](const std::string& text) {
    club.folder.files["events/Cup.TOML"] = text;
    ++club.now;
    club.log.clear();
    return club.get<ClubInfo>("/api/club").events.front();
  };
  const Event cup = save(
      "\xef\xbb\xbfName = 'Cup'\r\n\r\nOpens = \"2027-01-10\"\r\n"
      "closes = 2027-01-17\r\nhandling = 'Simulation'\r\n[[stages]]\r\nID = 'UK-01'");
  EXPECT_EQ(cup.closes - cup.stages.at(0).opens, 8 * seconds_per_day);
  EXPECT_EQ(cup.stages[0].id, "uk-01");
  EXPECT_EQ(cup.handling, content::Handling::simulation);

  const std::string head = "name = 'Other'\nopens = 2027-01-10\n";
  for (const auto& [rest, words] :
       {std::pair{"closes = '17/01/2027'\nstages = ['uk-01']", "line 3"},
        {"closes = 2027-01-09\nstages = ['uk-01']", "must not be before"},
        {"closes = 2027-01-17\nstages = ['../club.sqlite']", "must be a stage"},
        {"closes = 2027-01-17\nstage = ['uk-01']", "stages"},
        {"closes = 2027-01-17\nstages = ['uk-01']\nclass = 'fast'", "kestrel"}}) {
    EXPECT_EQ(save(head + rest).name, "Cup");
    EXPECT_THAT(club.log, testing::ElementsAre(HasSubstr(words)));
    save(head + rest);
    EXPECT_THAT(club.log, testing::IsEmpty());
  }
  club.restart();
  EXPECT_EQ(save("name =").name, "Cup");
}

TEST(ClubService, RefusesBadQueriesWithAReason) {
  TestClub club;
  for (const char* url :
       {"/api/board", "/api/board?stage=uk-01&skip=-1", "/api/runs/x", "/api/runs/5",
        "/api/board?stage=uk-01&handling=fast", "/api/standings?event=x", "/api/"}) {
    EXPECT_EQ(club.call(url).status / 100, 4) << url;
    EXPECT_NE(club.get<Receipt>(url).reason, "") << url;
  }
}

RC_GTEST_PROP(ClubRequest, NoBitCanBeChangedWithoutTheKey, ()) {
  const SignedRequest request{
      .name = "Ada", .pauses = 2, .replay = *rc::gen::arbitrary<std::string>()};
  std::string bytes = sign_request(request, {1});
  RC_ASSERT(open_request(bytes).replay == request.replay);
  const auto bit =
      *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, 8 * bytes.size()));
  bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ 1 << bit % 8);
  RC_ASSERT(!error_from([&] { return open_request(bytes); }).empty());
}

}  // namespace
}  // namespace hairpin::club
