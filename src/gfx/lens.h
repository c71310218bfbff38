#pragma once

namespace hairpin::gfx {

/// The optics of a television camera, or of the photo mode. A pipeline ignores what it cannot do.
struct Lens {
  float focus_m = 10;  ///< The distance of the focal plane.
  /// The radius of the circle of confusion at infinity, and its limit at any distance. Both are
  /// fractions of the view's height.
  float far_blur = 0, max_blur = 0;
  /// The camera pans with the cars for this long, so the rest of the world streaks.
  float shutter_s = 0;
  float exposure_stops = 0;
  float sharp_m = 0;  ///< Whatever is this near to the focal plane is in focus.
  /// A still picture has no other motion blur, and its exposure adapts at once.
  bool is_still = true;
};

}  // namespace hairpin::gfx
