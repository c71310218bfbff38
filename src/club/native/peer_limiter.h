#pragma once

#include <chrono>
#include <map>
#include <string>

#include "net/token_bucket.h"

namespace hairpin::club {

/// A rate limit for each address, for one thread.
class PeerLimiter {
 public:
  using Clock = std::chrono::steady_clock;

  PeerLimiter(double burst, double per_s) : full_(burst, per_s) {}

  /// Returns false if the peer is over its limit.
  [[nodiscard]] bool take(const std::string& peer, Clock::time_point now) {
    constexpr std::size_t max_peers = 100'000;
    if (now - refilled_ >= std::chrono::seconds(1)) {
      for (auto& [address, bucket] : buckets_) bucket.refill(now - refilled_);
      std::erase_if(buckets_, [](const auto& each) { return each.second.is_full(); });
      refilled_ = now;
    }
    if (buckets_.size() >= max_peers && !buckets_.contains(peer)) return false;
    return buckets_.try_emplace(peer, full_).first->second.take();
  }

 private:
  net::TokenBucket full_;
  std::map<std::string, net::TokenBucket> buckets_;
  Clock::time_point refilled_;
};

}  // namespace hairpin::club
