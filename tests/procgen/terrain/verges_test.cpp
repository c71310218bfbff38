#include <algorithm>
#include <array>

#include "core/math/to_fixed.h"
#include "procgen/stage_builder.h"
#include "support/straight_plan.h"
#include "support/testing.h"

namespace hairpin::procgen {
namespace {

/// A straight road with one kind of verge on its right, measured half way along.
struct VergeProbe {
  explicit VergeProbe(content::RoadSection section, const char* country = "finland")
      : stage(build_stage(straight_plan(country, 200, section))) {}

  [[nodiscard]] double height_m(Fixed right_m) const {
    return to_double(stage.ground.at({right_m, 0_fx, -100_fx}).value().height_m);
  }
  /// Returns the height above the right edge, at `out_m` beyond it.
  [[nodiscard]] double rise_m(Fixed out_m) const { return height_m(3_fx + out_m) - height_m(3_fx); }
  [[nodiscard]] bool has_solid_wall() const {
    return std::ranges::any_of(stage.walls, [](const content::Wall& wall) {
      return wall.kind.solid && wall.a.x > 3_fx && wall.a.x < 6_fx && abs(wall.a.z + 100_fx) < 4_fx;
    });
  }

  content::Stage stage;
};

TEST(Verges, ADitchIsDeepEnoughForAWheelAndHasAFarSide) {
  const VergeProbe ditch({.right = content::Verge::ditch});
  EXPECT_NEAR(ditch.rise_m(0.8_fx), 0, 0.15) << "the shoulder is level";
  EXPECT_LT(ditch.rise_m(2.5_fx), -0.45);
  EXPECT_GT(ditch.rise_m(3.6_fx), ditch.rise_m(2.5_fx) + 0.35);
  EXPECT_FALSE(ditch.has_solid_wall());
  EXPECT_GT(ditch.height_m(-5.5_fx), -0.4) << "the other side has none";
}

TEST(Verges, BanksRiseAndStopACar) {
  const VergeProbe bank({.right = content::Verge::bank});
  EXPECT_GT(bank.rise_m(3.6_fx), 1.3);
  EXPECT_TRUE(bank.has_solid_wall());
  const VergeProbe snow({.right = content::Verge::snow_bank}, "sweden");
  EXPECT_GT(snow.rise_m(2.6_fx), 0.75);
  EXPECT_TRUE(snow.has_solid_wall());
}

TEST(Verges, ABermCanBeDrivenOver) {
  const VergeProbe berm({.right = content::Verge::berm});
  EXPECT_NEAR(berm.rise_m(1.7_fx), 0.3, 0.16);
  EXPECT_FALSE(berm.has_solid_wall());
}

TEST(Verges, ADropIsDeepAndUnguarded) {
  const VergeProbe drop({.right = content::Verge::drop});
  EXPECT_LT(drop.rise_m(7_fx), -3.5);
  EXPECT_FALSE(drop.has_solid_wall());
}

TEST(Verges, TheRoadHasACrownAndTakesItsCamber) {
  const VergeProbe level({});
  EXPECT_GT(level.height_m(0_fx), level.height_m(3_fx) + 0.02);
  const VergeProbe tilted({.camber = 0.1_fx});
  EXPECT_NEAR(tilted.height_m(2.5_fx) - tilted.height_m(-2.5_fx), 0.5, 0.05);
}

}  // namespace
}  // namespace hairpin::procgen
