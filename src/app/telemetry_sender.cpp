#include "app/telemetry_sender.h"

namespace hairpin {

void TelemetrySender::aim_at(std::span<const std::string> destinations) {
  destinations_.clear();
  socket_ =
      destinations.empty() || network_ == nullptr ? nullptr : network_->open_socket(std::nullopt);
  if (!socket_) return;
  for (const std::string& destination : destinations)
    destinations_.push_back(network_->resolve(destination, Dashboard::usual_port));
}

void TelemetrySender::follow(const Feed& feed, int car) {
  if (!socket_) return;
  dashboard_.measure(feed.view(), car, feed.stage().route, feed.setup().laps);
  hold(StepClock::step_time);
}

void TelemetrySender::hold(std::chrono::nanoseconds elapsed) {
  const auto step_before = clock_ / StepClock::step_time;
  clock_ += elapsed;
  if (clock_ / StepClock::step_time > step_before) send();
}

void TelemetrySender::send() const {
  for (const Address destination : destinations_)
    socket_->send(destination, dashboard_.packet(std::chrono::duration<double>(clock_).count()));
}

}  // namespace hairpin
