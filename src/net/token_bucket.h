#pragma once

#include <algorithm>
#include <chrono>

namespace hairpin::net {

/// Lets something happen `burst` times at once, and then `per_s` times a second.
class TokenBucket {
 public:
  TokenBucket(double burst, double per_s) : burst_(burst), per_s_(per_s), left_(burst) {}

  void refill(std::chrono::duration<double> elapsed) {
    left_ = std::min(left_ + elapsed.count() * per_s_, burst_);
  }
  [[nodiscard]] bool is_empty() const { return left_ < 1; }
  [[nodiscard]] bool is_full() const { return left_ >= burst_; }
  /// Says whether there was any to take.
  bool take(double amount = 1) {
    if (is_empty()) return false;
    left_ -= amount;
    return true;
  }

 private:
  double burst_, per_s_, left_;
};

/// How much of `elapsed` counts against a peer: while this machine stood still, nobody was heard.
[[nodiscard]] inline std::chrono::nanoseconds capped_elapsed(std::chrono::nanoseconds elapsed) {
  return std::min<std::chrono::nanoseconds>(elapsed, std::chrono::milliseconds(250));
}

}  // namespace hairpin::net
