#pragma once

#include <array>
#include <cstdint>

namespace hairpin::game {

class Session;
struct RaceConfig;

enum class BrakingLineChoice : std::uint8_t { off, corners, full };
constexpr auto enum_names(BrakingLineChoice /*tag*/) {
  return std::array{"off", "corners-only", "full"};
}

/// The assists that a race permits. Competition permits none.
struct AllowedAssists {
  bool braking_line = false, rewind = false;
};

/// `race` is the next one of the session's mode.
[[nodiscard]] AllowedAssists allowed_assists(const Session& session, const RaceConfig& race);

}  // namespace hairpin::game
