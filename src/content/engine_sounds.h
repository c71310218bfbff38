#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/recorded_sounds.h"

namespace hairpin::content {

/// How one engine sounds. assets/cars/engines.toml describes the members.
struct EngineSounds {
  std::vector<float> beats{1};
  std::array<float, 3> exhaust_hz{150, 400, 1000};
  float intake_hz = 600, intake = 0.5F, rasp = 0.5F, silencer_hz = 4500;
  float whine = 0.5F, anti_lag = 0;
  bool turbo = false;
  std::optional<RecordedEngine> recorded;  ///< If it is set, nothing is synthesised.
};

}  // namespace hairpin::content
