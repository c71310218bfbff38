#pragma once

#include <glm/vec2.hpp>

#include <optional>

#include "gfx/lens.h"
#include "ui/menu/page.h"

namespace hairpin::app {

/// The photo mode's lens, light and picture size. The sensor's longer side is 36 mm.
struct PhotoSettings {
  float focal_length_mm = 35;
  std::optional<float> focus_m;  ///< If it is empty, the lens focuses on the car.
  float f_number = 2.8F;         ///< At 0 everything is sharp.
  float shutter_per_s = 0;       ///< It is 60 for 1/60 s. At 0 there is no motion blur.
  std::optional<float> hour;     ///< If it is empty, the race's own is used.
  float exposure_stops = 0;
  std::size_t size_index = 1;

  [[nodiscard]] glm::ivec2 size() const;
  [[nodiscard]] float aspect() const { return static_cast<float>(size().x) / size().y; }
  // These are for a view of any aspect, in which the picture is as large as fits.
  [[nodiscard]] float vertical_fov_rad(float view_aspect) const;
  [[nodiscard]] gfx::Lens lens(float view_aspect, float subject_depth_m) const;

  /// Goes to a longer or a shorter focal length.
  void zoom(int direction);
  /// The items borrow the settings. Without `can_blur`, those for blur say what they need.
  void add_lens_items(ui::Page& page, float subject_depth_m, bool can_blur);
  void add_picture_items(ui::Page& page, float own_hour);
};

}  // namespace hairpin::app
