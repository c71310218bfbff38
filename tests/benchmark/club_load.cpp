// Measures a club's service, without its sockets.
#include <benchmark/benchmark.h>

#include "support/test_club.h"

namespace hairpin::club {
namespace {

/// Every run is on another stage than the last, so each has to be built too, unless `range(0)`
/// is 1.
void club_verifies_runs(benchmark::State& state) {
  TestClub club;
  std::vector<game::Replay> runs;
  for (const content::Listing& listing : club.registry.stages()) {
    if (std::ssize(runs) == state.range(0) || !listing.id.ends_with("-01")) continue;
    const auto stage = std::make_shared<const content::Stage>(club.registry.load_stage(listing.id));
    runs.push_back(
        drive_race(club.registry, stage, game::Party{{{"", "kestrel"}}}.race_config(stage->id, 0)));
  }
  std::size_t next = 0;
  for ([[maybe_unused]] auto each : state) {
    if (!club.submit("Ada", runs[next++ % runs.size()]).accepted) state.SkipWithError("refused");
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(club_verifies_runs)
    ->Arg(1)
    ->Arg(9)
    ->Iterations(18)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

/// It asks for the page at `range(0)` of 100,000 entries, and for the last driver's place.
void club_answers_a_large_board(benchmark::State& state) {
  TestClub club;
  static_cast<void>(club.submit("Ada", circuit_run("kestrel")));
  Database(club.scratch / ClubStore::file_name).run_script(R"(
    WITH RECURSIVE counted(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counted WHERE n < 100000)
    INSERT INTO drivers SELECT n, n, n, 0 FROM counted;
    INSERT INTO names SELECT id, id FROM drivers WHERE id > 1;
    INSERT INTO runs SELECT id, 1, id, 'wedge', 'freccia', 5000 + id * 7919 % 20000, '', 1, 'clear',
      'clear', 0, 0, id, id, 30000, 1 FROM drivers WHERE id > 1;
    UPDATE runs SET time_cs = 30000 WHERE id = 2)");
  const std::string url =
      fmt::format("/api/board?stage=circuit-03&driver=2&skip={}", state.range(0));
  if (club.get<Board>(url).own->place != 100'000) state.SkipWithError("the place is wrong");
  for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(club.call(url));
}
BENCHMARK(club_answers_a_large_board)
    ->Arg(0)
    ->Arg(99'900)
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hairpin::club
