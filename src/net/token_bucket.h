#pragma once

#include <algorithm>
#include <chrono>

namespace hairpin::net {

/// A rate limiter that allows `burst` events at once, and then `per_s` events a second.
class TokenBucket {
 public:
  TokenBucket(double burst, double per_s) : burst_(burst), per_s_(per_s), left_(burst) {}

  void refill(std::chrono::duration<double> elapsed) {
    left_ = std::min(left_ + elapsed.count() * per_s_, burst_);
  }
  [[nodiscard]] bool is_empty() const { return left_ < 1; }
  [[nodiscard]] bool is_full() const { return left_ >= burst_; }
  /// Returns false if the bucket is empty.
  bool take(double amount = 1) {
    if (is_empty()) return false;
    left_ -= amount;
    return true;
  }

 private:
  double burst_, per_s_, left_;
};

/// Caps the time that counts towards a peer's timeout, because nothing is received while this
/// machine is stalled.
[[nodiscard]] inline std::chrono::nanoseconds capped_elapsed(std::chrono::nanoseconds elapsed) {
  return std::min<std::chrono::nanoseconds>(elapsed, std::chrono::milliseconds(250));
}

}  // namespace hairpin::net
