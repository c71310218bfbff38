#include "app/telemetry_sender.h"

#include <utility>

namespace hairpin::app {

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
  in_run_ = true;
  since_finish_cs_ = has_ended ? since_finish_cs_ + step_cs : 0;
  dashboard_.measure(source.view(), car, source.stage().route, source.setup().laps);
  if (source.setup().cheats.has(content::Cheat::mirror)) dashboard_.mirror();
  advance_clock(game::duration_of(step_cs));
  if (since_finish_cs_ >= result_cs) end_run();
}

void TelemetrySender::hold(std::chrono::nanoseconds elapsed) {
  if (since_finish_cs_ > 0) end_run();
  if (in_run_) advance_clock(elapsed);
}

void TelemetrySender::end_run() {
  if (std::exchange(in_run_, false)) send(exporter::UdpTelemetry::all_zero_packet());
}

void TelemetrySender::advance_clock(std::chrono::nanoseconds elapsed) {
  const auto step_before = clock_ / game::longest_step;
  clock_ += elapsed;
  if (clock_ / game::longest_step > step_before)
    send(dashboard_.packet(std::chrono::duration<double>(clock_).count()));
}

void TelemetrySender::send(std::string_view packet) const {
  for (const Address destination : destinations_) socket_->send(destination, packet);
}

}  // namespace hairpin::app
