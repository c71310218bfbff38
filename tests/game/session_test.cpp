#include "game/session.h"

#include <vector>

#include "core/io/memory_storage.h"
#include "import/content_registry.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

class Sessions : public testing::Test {
 protected:
  static Outcome outcome_of(const RaceConfig& config, int first_time_cs) {
    Outcome outcome;
    for (const Starter& starter : config.starters)
      outcome.push_back({{starter.driver, true, {first_time_cs++}}});
    return outcome;
  }

  importer::ContentRegistry registry;
  MemoryStorage storage;
  Session session{registry, storage, [] { return "2000-06-09 14:30:00"; },
                  [](const std::string& text) { ADD_FAILURE() << text; }, 1};
};

TEST_F(Sessions, EveryLocalModeStartsFromItsRowWithNoMenus) {
  for (const ModeGroup group : {ModeGroup::rally, ModeGroup::arcade}) {
    for (const ModeInfo* mode : modes_in(group)) {
      SCOPED_TRACE(mode->id);
      EXPECT_EQ(find_mode(group, mode->id), mode) << "its id is not unique";
      session.start_mode(*mode);
      EXPECT_EQ(session.mode_info(), mode);
      EXPECT_EQ(session.game_mode().next_race().human_count(), 1);
      EXPECT_EQ(session.game_mode().season() != nullptr, mode->has(ModeOption::saved));
    }
  }
}

TEST_F(Sessions, OnlineModesKeepTheirNumbersInTheProtocol) {
  std::vector<std::string_view> ids;
  for (const ModeInfo* mode : modes_in(ModeGroup::online)) ids.push_back(mode->id);
  EXPECT_THAT(ids, testing::ElementsAre("stage", "rally", "time-trial", "arcade"));
}

TEST_F(Sessions, AnOnlineRallyRunsEveryCrewAtOnceWithNoRivals) {
  const ModeInfo& mode = *find_mode(ModeGroup::online, "rally");
  session.selection.lobby_settings = {.mode = &mode, .stage = "kenya-01", .stages = 2};
  const Crew ann{.driver = "Ann",
                 .car = "kestrel",
                 .setup{{.tyre = content::Tyre::wet_tarmac}},
                 .picks_tyre = true};
  const Party party{.crews{ann, {"Bo", "kestrel"}, {"Cy", "kestrel"}}, .online = true};
  const auto rally = mode.make({mode, session.selection, session.content_index, party});
  ASSERT_EQ(rally->visits().size(), 3);
  while (rally->visit() != nullptr) rally->end_visit();
  EXPECT_EQ(rally->next_race().starters[0].setup.tyre, content::Tyre::wet_tarmac);
  EXPECT_NE(rally->next_race().starters[1].setup.tyre, content::Tyre::wet_tarmac);

  const content::Stage stage;
  rally->apply_outcome(stage, outcome_of(rally->next_race(), 1000), {});
  const Report report = rally->apply_outcome(stage, outcome_of(rally->next_race(), 2000), {});
  EXPECT_EQ(rally->status(), GameMode::Status::over);
  ASSERT_EQ(report.boards.back().rows.size(), 3);
  EXPECT_EQ(report.boards.back().rows.back().time_cs, 3004);
}

}  // namespace
}  // namespace hairpin::game
