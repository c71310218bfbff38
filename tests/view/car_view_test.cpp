#include "view/car_view.h"
#include "support/testing.h"
#include "view/storm.h"

namespace hairpin::view {
namespace {

TEST(CarView, AFrameBetweenTwoStepsShowsTheCarBetweenThem) {
  const CarView before{.position = {0, 0, 0}, .rpm = 3000};
  const CarView after{.position = {0, 0, -2}, .rpm = 4000};
  const CarView between = interpolate(before, after, 0.25F, {});
  EXPECT_FLOAT_EQ(between.position.z, -0.5F);
  EXPECT_FLOAT_EQ(between.rpm, 3250);
}

TEST(CarView, ARecoveredCarDoesNotSlideToItsNewPlace) {
  const CarView before{.position = {30, 0, 0}};
  const CarView after{.position = {0, 0, 0}, .recoveries = 1};
  EXPECT_EQ(interpolate(before, after, 0.25F, {}).position, after.position);
}

TEST(Storm, LightningStrikesOnceInEveryElevenSeconds) {
  int strikes = 0;
  for (int tenths = 1; tenths < 1100; ++tenths) {
    const bool was_due = time_since_lightning_s((tenths - 1) / 10.0) < 0;
    strikes += was_due && time_since_lightning_s(tenths / 10.0) >= 0 ? 1 : 0;
  }
  EXPECT_EQ(strikes, 10);
}

}  // namespace
}  // namespace hairpin::view
