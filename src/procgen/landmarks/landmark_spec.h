#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "content/country.h"
#include "content/stage/landmark.h"

namespace hairpin::procgen {

/// Where one kind of landmark belongs, from assets/landmarks.toml.
struct LandmarkSpec {
  enum class Need : std::uint8_t { nothing, water, village, high_ground, open_ground, woods };

  std::vector<content::Country> countries;
  Need need = Need::nothing;
  Fixed radius_m;   ///< The radius of its footprint.
  Fixed setback_m;  ///< The distance from the road's edge to the footprint.
  /// If it crosses the road, it reaches this far to each side, and `radius_m` along the road.
  Fixed reach_m;

  [[nodiscard]] bool crosses_road() const { return reach_m > 0_fx; }
  [[nodiscard]] bool suits(content::Country country) const;
};

constexpr auto enum_names(LandmarkSpec::Need /*tag*/) {
  return std::array{"nothing", "water", "village", "high-ground", "open-ground", "woods"};
}

[[nodiscard]] const LandmarkSpec& spec_of(content::Landmark::Kind kind);

}  // namespace hairpin::procgen
