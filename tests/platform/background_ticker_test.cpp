#include <atomic>
#include <semaphore>

#include "platform/native/background_ticker.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::platform {
namespace {

constexpr std::chrono::seconds tick_patience{20};

TEST(BackgroundTicker, TheGameGoesOnWhileTheWindowBlocksAndOnlyThen) {
  std::counting_semaphore<> ticked{0};
  std::atomic<int> ticks = 0;
  BackgroundTicker ticker([&] {
    ++ticks;
    ticked.release();
  });
  ticker.cover([&] {
    for (int tick = 0; tick < 5; ++tick) ASSERT_TRUE(ticked.try_acquire_for(tick_patience));
  });
  const int ticks_while_blocked = ticks;
  std::this_thread::sleep_for(2 * BackgroundTicker::first_tick_after);
  EXPECT_EQ(ticks, ticks_while_blocked);
}

TEST(BackgroundTicker, AnErrorInATickReachesTheMainThread) {
  std::counting_semaphore<> ticked{0};
  BackgroundTicker ticker([&] {
    ticked.release();
    throw Error("the stage is gone");
  });
  EXPECT_EQ(error_from([&] { ticker.cover([&] { ticked.acquire(); }); }), "the stage is gone");
}

}  // namespace
}  // namespace hairpin::platform
