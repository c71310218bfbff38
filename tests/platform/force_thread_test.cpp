#include "platform/native/force_thread.h"

#include <gtest/gtest.h>

#include <atomic>
#include <optional>

namespace hairpin::platform {
namespace {

/// These tests wait for what they expect, so a busy machine only makes them slower.
class ForceThreadTest : public testing::Test {
 protected:
  void drive_until_felt() {
    input::Feedback feedback{.device = "wheel", .force = 1, .step_s = 0.01F};
    while (!felt) {
      ++feedback.step;
      thread->submit(feedback);
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }

  std::atomic<float> force = 0;
  std::atomic<bool> felt = false;
  std::atomic<std::thread::id> sender;
  std::optional<ForceThread> thread{std::in_place, [this](const input::WheelForce& sent) {
                                      sender = std::this_thread::get_id();
                                      force = sent.force;
                                      if (sent.force > 0.2F) felt = true;
                                    }};
};

TEST_F(ForceThreadTest, ReleasesTheWheelWithoutAnotherFrame) {
  drive_until_felt();
  while (force != 0) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  EXPECT_NE(sender.load(), std::this_thread::get_id());
}

TEST_F(ForceThreadTest, EndsWithNoForce) {
  drive_until_felt();
  thread.reset();
  EXPECT_EQ(force, 0);
}

}  // namespace
}  // namespace hairpin::platform
