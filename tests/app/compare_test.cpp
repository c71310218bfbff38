#include "app/command.h"

namespace hairpin::app {

TEST_F(CommandSlow, CompareAddsUpDrawsAndRefusesWhatCannotBeCompared) {
  const double keys_s =
      json_of("drive circuit-01 --laps 2 --driver keys --record a.hairpin")["time_s"];
  const double best_s = json_of("drive circuit-01 --laps 2 --record b.hairpin")["time_s"];
  const nlohmann::json result = json_of("compare a.hairpin b.hairpin -o c.png --size 640x360");
  EXPECT_NEAR(result["gap_s"].get<double>(), keys_s - best_s, 1e-6);
  double sum_s = 0, end_m = 0;
  for (const nlohmann::json& sector : result["sectors"]) {
    EXPECT_EQ(sector["from_m"], std::exchange(end_m, sector["to_m"]));
    EXPECT_LE(sector["gap_s"], result["worst"]["gap_s"]);
    sum_s += sector["gap_s"].get<double>();
  }
  EXPECT_NEAR(sum_s, keys_s - best_s, 1e-6);
  EXPECT_NEAR(end_m, 2 * json_of("info circuit-01")["length_m"].get<double>(), 0.1);
  const glm::vec3 gap_plot = colour_in("c.png", {0.8F, 0.9F}, {0.95F, 0.95F});
  EXPECT_GT(gap_plot.r, gap_plot.b + 20) << "time that is lost is drawn in red";

  run("drive circuit-01 --record lap.hairpin");
  run("drive circuit-02 --record other.hairpin");
  run("drive circuit-01 --seconds 5 --record short.hairpin");
  expect_refusal("compare lap.hairpin other.hairpin", 1, "different roads");
  expect_refusal("compare a.hairpin lap.hairpin", 1, "laps");
  expect_refusal("compare lap.hairpin short.hairpin", 1, "short.hairpin: that run did not finish");
  expect_refusal("compare a.hairpin b.hairpin -o b.hairpin --force", 2, "b.hairpin");
  expect_refusal("play circuit-01 --ghost lap.hairpin --ghost other.hairpin", 2,
                 "other.hairpin: it was driven on circuit-02");
}

}  // namespace hairpin::app
