#pragma once

#include <chrono>
#include <span>

#include "core/network.h"
#include "export/dashboard.h"
#include "game/feed.h"

namespace hairpin {

/// Sends telemetry to the player's dashboards and motion rig, if there are any.
class TelemetrySender {
 public:
  /// Borrows the network. With none, nothing is ever sent.
  explicit TelemetrySender(Network* network) : network_(network) {}

  /// Each is HOST or HOST:PORT. Throws an Error for one that is not there.
  void aim_at(std::span<const std::string> destinations);
  /// Call after each step.
  void follow(const Feed& feed, int car);
  /// Call in each frame of a pause.
  void hold(std::chrono::nanoseconds elapsed);

 private:
  void send() const;

  Network* network_;
  std::unique_ptr<Socket> socket_;
  std::vector<Address> destinations_;
  Dashboard dashboard_;
  std::chrono::nanoseconds clock_{};
};

}  // namespace hairpin
