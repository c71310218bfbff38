#pragma once

#include <glm/glm.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "content/visuals/car_visuals.h"
#include "core/io/toml_value.h"
#include "procgen/cars/visuals/finishes.h"
#include "procgen/cars/visuals/projection.h"

// A file of assets/cars/bodies, in body space and in metres. docs/internals/car-models.md describes
// its keys.

namespace hairpin::procgen {

/// A crowned surface that faces up: the bonnet and boot, or the roof.
class CrownedSurface {
 public:
  CrownedSurface(const TomlValue& profile, float half_width_m);
  [[nodiscard]] float height_m(float x, float z) const;

 private:
  std::vector<glm::vec3> profile_;  ///< Each has z, the height at the side, and the crown.
  float half_width_m_;
};

/// A swelling or a hollow that is pressed into the body, such as a flared arch.
struct Pressing {
  ProjectedOutline area;
  float height_m = 0;
  float slope_m = 0;  ///< It reaches its height this far inside the outline.
  /// It rises from nothing to its height between these coordinates along the car.
  std::optional<glm::vec2> ramp_m;

  [[nodiscard]] float height_at(glm::vec2 point) const;
};

/// An area of another material, which is sunk into the body or stands out of it.
struct Inlay {
  ProjectedOutline area;
  const CarMaterial* material = nullptr;
  const CarMaterial* wall = nullptr;
  float depth_m = 0;
  float dome = 0;  ///< It bends the normals as on a dome, or as in a bowl if it is negative.
  bool has_cover = false;  ///< A clear lens lies over it.
  bool is_detail = false;  ///< The simplified model leaves it out.
  bool is_nested = false;  ///< It is confined to the last inlay that is not nested.
  std::optional<content::CarVisuals::Lamp::Kind> lamp;
};

/// Something that is painted over every livery: a shut line, a rubber seal or black plastic.
struct Marking {
  ProjectedOutline area;
  Rgba colour;              ///< Its alpha is the gloss.
  float margin_m = 0;       ///< It extends this far beyond the outline.
  bool is_line = false;     ///< It extends only as far inside it, too.
  bool is_opening = false;  ///< Lettering must keep off it.
};

/// A side window, between two edges that are each given by z at the bottom and at the top.
struct SideWindowDesign {
  glm::vec2 front_m, rear_m;
  float rise_m, rounding_m;
};

/// The widths of the frame round the windscreen or the rear window.
struct ScreenFrame {
  float bottom_m, top_m, pillar_m, rounding_m;
};

struct BodyDesign {
  explicit BodyDesign(std::string_view class_name);

  /// Reads the view, the outline and the reach of a table.
  [[nodiscard]] ProjectedOutline read_area(const TomlValue& table) const;
  [[nodiscard]] glm::vec3 hub(std::size_t axle) const {
    return {half_track_m, wheel_radius_m, axles_m[axle]};
  }

  TomlValue file;
  std::vector<RoundedCorner> plan;  ///< The right half, as (z, x).
  float length_m, half_width_m;
  /// Matching points of three sections, from the bottom up, each as (y, inset).
  std::vector<RoundedCorner> nose, side, tail;
  CrownedSurface deck;
  std::vector<RoundedCorner> greenhouse_base, greenhouse_top;  ///< The right halves, as (z, x).
  CrownedSurface roof;
  float roof_rounding_m, glass_bulge_m;
  ScreenFrame windscreen, rear_window;
  std::vector<SideWindowDesign> side_windows;
  glm::vec2 axles_m;
  float half_track_m, wheel_radius_m, arch_radius_m;
  float floor_m;
  glm::vec3 eye;
  std::vector<Pressing> pressings;
  std::vector<Inlay> inlays;
};

}  // namespace hairpin::procgen
