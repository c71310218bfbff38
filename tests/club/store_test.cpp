#include "club/native/club_store.h"

#include "club/native/event_standings.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::club {
namespace {

using testing::HasSubstr;

class Store : public testing::Test {
 protected:
  static DriverIdentity driver(const std::string& name) {
    return {net::crypto::keyed_hash({}, name), name};
  }
  Receipt add(const std::string& name, int time_cs, const std::string& car_class = "wedge") {
    return store.add_run(
        driver(name), {key, "Stage", {.car_class = car_class, .time_cs = time_cs}, ++runs, name});
  }
  std::vector<std::string> rows(const BoardQuery& query = {}) {
    const Board board = store.board(key, query, "");
    std::vector<std::string> texts(board.entries.size());
    std::ranges::transform(board.entries, texts.begin(), [](const BoardEntry& entry) {
      return fmt::format("{} {} {}", entry.place, entry.name, entry.time_cs);
    });
    return texts;
  }

  ScratchFolder scratch;
  ClubStore store{scratch / "club.sqlite"};
  BoardKey key{.stage = "finland-01", .rules = 2};
  std::uint64_t runs = 0;
};

TEST_F(Store, ListsEachDriverOnceOverallAndOnceInEachClass) {
  const RunId first = add("Ada", 900).run;
  add("Ada", 800, "box-arch");
  add("Bo", 850);
  EXPECT_EQ(add("Cy", 850).place, 2);
  EXPECT_FALSE(add("Ada", 950).is_best);
  EXPECT_THAT(rows(), testing::ElementsAre("1 Ada 800", "2 Bo 850", "2 Cy 850"));
  EXPECT_THAT(rows({.car_class = "wedge"}),
              testing::ElementsAre("1 Bo 850", "1 Cy 850", "3 Ada 900"));
  EXPECT_THAT(rows({.car_class = "wedge", .skipped = 1}),
              testing::ElementsAre("1 Cy 850", "3 Ada 900"));
  EXPECT_EQ(store.board(key, {.car_class = "wedge"}, "ADA").own->place, 3);
  EXPECT_EQ(add("Ada", 700).run, first) << "A link to a run outlasts its improvement.";
}

TEST_F(Store, KeepsOlderRulesAsPastSeasons) {
  add("Ada", 800);
  key.rules = 5;
  EXPECT_EQ(add("Bo", 900).place, 1);
  EXPECT_THAT(store.board(key, {}, "").seasons, testing::ElementsAre(5, 2));
  key.rules = 2;
  EXPECT_THAT(rows(), testing::ElementsAre("1 Ada 800"));
}

TEST_F(Store, ANameBelongsToItsFirstKey) {
  add("Ada Lee", 800);
  add("Émile Иван", 900);
  for (const char* name :
       {"E\u0301MILE иван", "Ada\u17b5 Lee", "ada lee", "AdaLee ", "\u0410da Lee"})
    EXPECT_THAT(error_from([&] { return add(name, 700); }), HasSubstr("another driver")) << name;
  for (const char* name :
       {"Ada\u200b Lee", "A\nB", "\xff", " ", "123456789012345678901234567890123"})
    EXPECT_THAT(error_from([&] { return add(name, 700); }), HasSubstr("a name")) << name;
  store.enrol({driver("Ada Lee").key, "Mäkelä'); DROP TABLE runs;"});
  EXPECT_THAT(rows(), testing::ElementsAre("1 Mäkelä'); DROP TABLE runs; 800", "2 Émile Иван 900"));
  EXPECT_THAT(error_from([&] { store.enrol({{}, "Ada Lee"}); }), HasSubstr("another driver"));
}

TEST_F(Store, WhatTheOrganiserRemovesStaysRemoved) {
  add("Ada", 900);
  const RunId suspect = add("Ada", 800, "box-arch").run;
  store.remove_run(suspect);
  EXPECT_THAT(rows(), testing::ElementsAre("1 Ada 900"));
  EXPECT_FALSE(store.replay(suspect));
  --runs;
  EXPECT_THAT(error_from([&] { return add("Ada", 800, "box-arch"); }),
              HasSubstr("removed this run"));
  store.remove_driver("ada");
  EXPECT_THAT(rows(), testing::IsEmpty());
  EXPECT_THAT(error_from([&] { return add("Ada", 700); }), HasSubstr("removed this driver"));
  EXPECT_THAT(error_from([&] { store.remove_run(99); }), HasSubstr("no run 99"));
}

TEST_F(Store, ABackupOpensWholeAndANewerDatabaseIsLeftAlone) {
  const RunId run = add("Ada", 900).run;
  store.back_up(scratch / "copy");
  EXPECT_EQ(ClubStore(scratch / "copy").replay(run)->bytes, "Ada");
  EXPECT_EQ(ClubStore(scratch / "copy").secret(), store.secret());
  Database(scratch / "copy").run_script("PRAGMA user_version = 2");
  EXPECT_THAT(error_from([&] { return ClubStore(scratch / "copy"); }), HasSubstr("newer version"));
  write_file(scratch / "text", std::string(5000, 'x'));
  EXPECT_THAT(error_from([&] { return ClubStore(scratch / "text"); }), HasSubstr("not a database"));
}

TEST_F(Store, OpensADatabaseOfVersion1) {
  Database(scratch / "old").run_script(read_file("tests/golden/club-1.sql"));
  const Board board = ClubStore(scratch / "old").board(key, {}, "");
  ASSERT_EQ(board.total, 2);
  EXPECT_EQ(board.entries[0].name, "Ada");
  EXPECT_EQ(board.entries[0].time_cs, 10'413);
}

TEST_F(Store, StandingsChargeAnAttemptWithNoTimeTheSlowestTimeAndAMinute) {
  const Event event{.id = "cup", .stages{{"uk-01"}, {"uk-02"}}};
  const auto attempt = [&](const char* name, int stage, int time_cs) {
    key = board_of_event(event, stage);
    store.start_attempt(key, driver(name), {});
    if (time_cs > 0) add(name, time_cs);
  };
  attempt("Ada", 0, 10'000);
  attempt("Bo", 0, 0);
  attempt("Cy", 0, 12'000);
  attempt("Di", 0, 0);
  attempt("Ada", 1, 9'000);
  attempt("Bo", 1, 8'000);
  attempt("Di", 1, 0);
  const Standings standings = standings_of(event, store, "Bo");
  std::vector<std::string> order(standings.rows.size());
  std::ranges::transform(standings.rows, order.begin(), &Standing::name);
  EXPECT_THAT(order, testing::ElementsAre("Ada", "Bo", "Cy", "Di"));
  EXPECT_EQ(standings.own->total_cs, 12'000 + 6'000 + 8'000);
  EXPECT_THAT(error_from([&] { return add("Bo", 7'000); }), HasSubstr("one attempt"));
}

}  // namespace
}  // namespace hairpin::club
