#include "app/telemetry_sender.h"

#include <algorithm>
#include <utility>

namespace hairpin::app {
namespace {

/// Every model's step is a whole number of these.
constexpr std::chrono::nanoseconds packet_time = game::duration_of(1);

}  // namespace

void TelemetrySender::set_destinations(std::span<const std::string> destinations) {
  end_run();
  destinations_.clear();
  socket_ =
      destinations.empty() || network_ == nullptr ? nullptr : network_->open_socket(std::nullopt);
  if (!socket_) return;
  for (const std::string& destination : destinations)
    destinations_.push_back(network_->resolve(destination, exporter::UdpTelemetry::default_port));
}

void TelemetrySender::follow(const game::RaceSource& source, int car) {
  // The result is repeated for a while, because a datagram may be lost.
  constexpr int result_cs = 200;
  const int step_cs = source.view().time_step.cs;
  const bool has_ended = !source.view().cars[car].is_running();
  if (!socket_ || (has_ended && !in_run_)) return;
  send_due(1);
  in_run_ = true;
  since_finish_cs_ = has_ended ? since_finish_cs_ + step_cs : 0;
  dashboard_.measure(source.view(), car, source.stage().route, source.setup().laps,
                     source.setup().handling());
  if (source.setup().cheats.has(content::Cheat::mirror)) dashboard_.mirror();
  packets_in_step_ = step_cs;
  packets_sent_ = 0;
  if (since_finish_cs_ >= result_cs) end_run();
}

void TelemetrySender::send_due(float fraction) {
  const int due = std::min(static_cast<int>(fraction * packets_in_step_) + 1, packets_in_step_);
  while (in_run_ && packets_sent_ < due) {
    ++packets_sent_;
    advance_clock(packet_time);
  }
}

void TelemetrySender::hold(std::chrono::nanoseconds elapsed) {
  if (since_finish_cs_ > 0) end_run();
  if (in_run_) advance_clock(elapsed);
}

void TelemetrySender::end_run() {
  if (std::exchange(in_run_, false)) send(exporter::UdpTelemetry::all_zero_packet());
}

void TelemetrySender::advance_clock(std::chrono::nanoseconds elapsed) {
  const auto packets_before = clock_ / packet_time;
  clock_ += elapsed;
  if (clock_ / packet_time > packets_before)
    send(dashboard_.packet(std::chrono::duration<double>(clock_).count(),
                           static_cast<float>(packets_sent_) / packets_in_step_));
}

void TelemetrySender::send(std::string_view packet) const {
  for (const Address destination : destinations_) socket_->send(destination, packet);
}

}  // namespace hairpin::app
