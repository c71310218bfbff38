#pragma once

namespace hairpin::gfx {

/// What a photographer has chosen for a still picture. A pipeline ignores what it cannot do.
struct Lens {
  float focus_m = 10;  ///< The distance of the focal plane.
  /// The radius of the circle of confusion at infinity, and its limit at any distance. Both are
  /// fractions of the view's height.
  float far_blur = 0, max_blur = 0;
  /// The camera pans with the cars for this long, so the rest of the world streaks.
  float shutter_s = 0;
  float exposure_stops = 0;
};

}  // namespace hairpin::gfx
