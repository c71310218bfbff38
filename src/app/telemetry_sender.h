#pragma once

#include <chrono>
#include <span>
#include <string_view>

#include "export/udp_telemetry.h"
#include "game/race_source.h"
#include "net/network.h"

namespace hairpin::app {

/// Sends telemetry to the player's dashboards and motion rig, if there are any. It sends 100
/// packets a second, and interpolates them if the steps are longer than that.
class TelemetrySender {
 public:
  /// Borrows the network. With none, nothing is ever sent.
  explicit TelemetrySender(net::Network* network) : network_(network) {}
  TelemetrySender(const TelemetrySender&) = delete;
  TelemetrySender& operator=(const TelemetrySender&) = delete;
  ~TelemetrySender() { end_run(); }

  /// Each is HOST or HOST:PORT. Throws an Error for one that cannot be resolved.
  void set_destinations(std::span<const std::string> destinations);
  /// Call after each step.
  void follow(const game::RaceSource& source, int car);
  /// Call after a frame's steps, with the race's interpolation factor.
  void send_due(float fraction);
  /// Call in each frame of a pause.
  void hold(std::chrono::nanoseconds elapsed);
  /// Sends the all-zero packet, if a run is going on. Call when one is left or restarted. A run
  /// that is finished ends by itself.
  void end_run();

 private:
  void advance_clock(std::chrono::nanoseconds elapsed);
  void send(std::string_view packet) const;

  net::Network* network_;
  std::unique_ptr<net::Socket> socket_;
  std::vector<Address> destinations_;
  exporter::UdpTelemetry dashboard_;
  std::chrono::nanoseconds clock_{};
  int packets_in_step_ = 1, packets_sent_ = 0;
  bool in_run_ = false;
  int since_finish_cs_ = 0;
};

}  // namespace hairpin::app
