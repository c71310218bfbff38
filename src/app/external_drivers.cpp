#include "app/external_drivers.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <string_view>
#include <utility>

#include "app/console.h"
#include "core/error.h"
#include "export/telemetry.h"
#include "formats/number_text.h"
#include "game/pose.h"

namespace hairpin::app {
namespace {

sim::Controls controls_from(const formats::InputRow& row, InputMode mode) {
  const bool keys = mode == InputMode::keys;
  const auto level = [keys](double fraction, int full = sim::Controls::full) {
    return std::lround((keys && fraction != 0 ? std::copysign(1, fraction) : fraction) * full);
  };
  return {.steer = static_cast<std::int16_t>(level(row.steer, sim::Controls::full_lock)),
          .throttle = static_cast<std::uint8_t>(level(row.throttle)),
          .brake = static_cast<std::uint8_t>(level(row.brake)),
          .handbrake = keys ? row.handbrake != 0 : row.handbrake >= 0.5,
          .steer_is_key = keys,
          .throttle_is_key = keys,
          .brake_is_key = keys};
}

class ScriptedDriver : public ai::Driver {
 public:
  ScriptedDriver(std::vector<formats::InputRow> rows, InputMode mode)
      : rows_(std::move(rows)), mode_(mode) {}

  sim::Controls drive(const sim::State& state) override {
    constexpr double rounding_s = 1e-6;
    const auto next = std::ranges::upper_bound(rows_, content::seconds_of(state.step) + rounding_s,
                                               {}, &formats::InputRow::time_s);
    return controls_from(next == rows_.begin() ? formats::InputRow{} : next[-1], mode_);
  }

 private:
  std::vector<formats::InputRow> rows_;
  InputMode mode_;
};

class PipeDriver : public ai::Driver {
 public:
  PipeDriver(const content::Stage& stage, const sim::RaceSetup& race, InputMode mode)
      : stage_(stage), race_(race), mode_(mode), telemetry_(stage.route) {}

  sim::Controls drive(const sim::State& state) override {
    if (state.step < 0) return {};
    game::show_pose(stage_.ground, game::pose_of(stage_.route, race_, state.cars[0]), view_);
    view_.damage = state.cars[0].damage;
    view_.penalty_steps = state.cars[0].progress.penalty_steps;
    telemetry_.measure(view_, content::seconds_of(state.step));
    if (!(std::cout << telemetry_.json_line() << std::flush))
      throw Error("standard output was closed before the run ended");

    const Json answer = Json::parse(read_line(), nullptr, false);
    if (!answer.is_object()) fail("it is not a JSON object");
    sim::Controls controls =
        controls_from({0, field(answer, "throttle", 0), field(answer, "brake", 0),
                       field(answer, "steer", -1), field(answer, "handbrake", 0)},
                      mode_);
    controls.shift = static_cast<std::int8_t>(std::lround(field(answer, "shift", -1)));
    controls.recover = field(answer, "recover", 0) != 0;
    return controls;
  }

 private:
  std::string_view read_line() {
    for (;;) {
      ++line_number_;
      if (!std::cin.getline(line_.data(), line_.size()))
        fail(std::cin.eof() ? "the input ended before the run did" : "it is longer than 4 KB");
      if (!formats::trimmed(line_.data()).empty()) return line_.data();
    }
  }

  /// A missing field is 0, and a number out of range is clamped.
  [[nodiscard]] double field(const Json& answer, const char* name, double lowest) const {
    const auto value = answer.find(name);
    if (value == answer.end()) return 0;
    if (value->is_boolean()) return value->get<bool>() ? 1 : 0;
    if (!value->is_number()) fail(fmt::format("{} is not a number", name));
    return std::clamp(value->get<double>(), lowest, 1.0);
  }

  [[noreturn]] void fail(std::string_view why) const {
    throw Error("standard input, line {}: {}", line_number_, why);
  }

  const content::Stage& stage_;
  const sim::RaceSetup& race_;
  InputMode mode_;
  view::CarView view_;
  exporter::Telemetry telemetry_;
  std::array<char, 4096> line_{};
  int line_number_ = 0;
};

}  // namespace

std::unique_ptr<ai::Driver> make_scripted_driver(std::vector<formats::InputRow> rows,
                                                 InputMode mode) {
  return std::make_unique<ScriptedDriver>(std::move(rows), mode);
}

std::unique_ptr<ai::Driver> make_pipe_driver(const content::Stage& stage,
                                             const sim::RaceSetup& race, InputMode mode) {
  return std::make_unique<PipeDriver>(stage, race, mode);
}

}  // namespace hairpin::app
