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
#include "sim/vehicle/handling_model.h"

namespace hairpin::app {
namespace {

sim::Controls controls_from(const formats::InputRow& row, InputMode mode, const sim::Entry& entry,
                            const sim::CarState& car) {
  const bool keys = mode == InputMode::keys;
  const auto level = [keys](double fraction, int full = sim::Controls::full) {
    return std::lround((keys && fraction != 0 ? std::copysign(1, fraction) : fraction) * full);
  };
  // The classic model has no shifter, so it is sent the shifts that reach the gear.
  const bool is_classic = entry.spec.model() == content::Handling::classic;
  const bool shifts = row.gear && is_classic && !entry.setup.automatic;
  return {.steer = static_cast<std::int16_t>(level(row.steer, sim::Controls::full_lock)),
          .throttle = static_cast<std::uint8_t>(level(row.throttle)),
          .brake = static_cast<std::uint8_t>(level(row.brake)),
          .handbrake = static_cast<std::uint8_t>(level(row.handbrake)),
          .shift = static_cast<std::int8_t>(shifts ? *row.gear - sim::vehicle_output(car).gear : 0),
          .clutch = static_cast<std::uint8_t>(level(row.clutch)),
          .gate = static_cast<std::int8_t>(row.gear && !is_classic && !entry.setup.automatic
                                               ? *row.gear
                                               : sim::Controls::no_gate),
          .steer_is_key = keys,
          .throttle_is_key = keys,
          .brake_is_key = keys};
}

class ScriptedDriver : public ai::Driver {
 public:
  ScriptedDriver(std::vector<formats::InputRow> rows, const sim::RaceSetup& race, InputMode mode)
      : rows_(std::move(rows)), race_(race), mode_(mode) {}

  sim::Controls drive(const sim::State& state) override {
    constexpr double rounding_s = 1e-6;
    const auto next =
        std::ranges::upper_bound(rows_, content::seconds_of_cs(state.time_cs()) + rounding_s, {},
                                 &formats::InputRow::time_s);
    return controls_from(next == rows_.begin() ? formats::InputRow{} : next[-1], mode_,
                         race_.entries[0], state.cars[0]);
  }

 private:
  std::vector<formats::InputRow> rows_;
  const sim::RaceSetup& race_;
  InputMode mode_;
};

class PipeDriver : public ai::Driver {
 public:
  PipeDriver(const content::Stage& stage, const sim::RaceSetup& race, InputMode mode)
      : stage_(stage),
        race_(race),
        mode_(mode),
        view_(game::blank_view_of(race, 0)),
        telemetry_(stage.route, race.handling()) {}

  sim::Controls drive(const sim::State& state) override {
    if (state.step < 0) return {};
    game::show_car(stage_, race_, state.cars[0], view_);
    telemetry_.measure(view_, content::seconds_of_cs(state.time_cs()));
    if (!(std::cout << telemetry_.json_line() << std::flush))
      throw Error("standard output was closed before the run ended");

    const Json answer = Json::parse(read_line(), nullptr, false);
    if (!answer.is_object()) fail("it is not a JSON object");
    formats::InputRow row{0,
                          field(answer, "throttle", 0),
                          field(answer, "brake", 0),
                          field(answer, "steer", -1),
                          field(answer, "handbrake", 0),
                          field(answer, "clutch", 0)};
    if (answer.contains("gear"))
      row.gear = static_cast<int>(std::lround(field(answer, "gear", -1, sim::max_forward_gears)));
    sim::Controls controls = controls_from(row, mode_, race_.entries[0], state.cars[0]);
    // A program that echoes the telemetry's gear can still shift.
    if (const long shift = std::lround(field(answer, "shift", -1)); shift != 0) {
      controls.shift = static_cast<std::int8_t>(shift);
      controls.gate = sim::Controls::no_gate;
    }
    controls.recover = field(answer, "recover", 0) != 0;
    controls.retire = field(answer, "retire", 0) != 0;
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
  [[nodiscard]] double field(const Json& answer, const char* name, double lowest,
                             double highest = 1) const {
    const auto value = answer.find(name);
    if (value == answer.end()) return 0;
    if (value->is_boolean()) return value->get<bool>() ? 1 : 0;
    if (!value->is_number()) fail(fmt::format("{} is not a number", name));
    return std::clamp(value->get<double>(), lowest, highest);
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
                                                 const sim::RaceSetup& race, InputMode mode) {
  return std::make_unique<ScriptedDriver>(std::move(rows), race, mode);
}

std::unique_ptr<ai::Driver> make_pipe_driver(const content::Stage& stage,
                                             const sim::RaceSetup& race, InputMode mode) {
  return std::make_unique<PipeDriver>(stage, race, mode);
}

}  // namespace hairpin::app
