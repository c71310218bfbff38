#include "procgen/cars/visuals/body_design.h"

#include <fmt/format.h>

#include <algorithm>

namespace hairpin::procgen {
namespace {

/// This is more than any segment has room for, so the polyline becomes a quadratic B-spline.
constexpr float fully_rounded_m = 1;

float widest_of(const std::vector<RoundedCorner>& plan) {
  return std::ranges::max(plan, {}, [](const RoundedCorner& corner) { return corner.point.y; })
      .point.y;
}

/// Adds a corner beside each end, so that the outline crosses the centre line squarely.
std::vector<RoundedCorner> read_half_plan(const TomlValue& list) {
  std::vector<RoundedCorner> plan = read_corners(list, fully_rounded_m);
  const auto beside = [](const RoundedCorner& end, const RoundedCorner& corner) {
    return RoundedCorner{{end.point.x, corner.point.y * 0.42F, 0}, corner.point.y * 0.4F};
  };
  plan.insert(plan.begin() + 1, beside(plan[0], plan[1]));
  plan.insert(plan.end() - 1, beside(plan.back(), plan[plan.size() - 2]));
  return plan;
}

ScreenFrame read_screen_frame(const TomlValue& list) {
  const glm::vec4 values = read_mm(list);
  return {values.x, values.y, values.z, values.w};
}

void add_inlays(BodyDesign& body, const TomlValue& table, const Inlay* outer) {
  constexpr std::array lamp_kinds{"head", "tail", "reverse", "hazard"};
  Inlay inlay{.material = &car_material(table["of"].text()),
              .wall = &car_material(table.has("wall") ? table["wall"].text() : "black"),
              .depth_m = read_mm(table, "depth", 0),
              .dome = table.has("dome") ? table["dome"].number() : 0,
              .has_cover = table.has("cover"),
              .is_detail = table.has("detail"),
              .is_nested = outer != nullptr};
  inlay.area = outer == nullptr ? body.read_area(table) : outer->area;
  if (outer != nullptr) {
    inlay.area.outline = Outline::read(table);
    inlay.area.back_m -= 0.01F;
  }
  if (table.has("lamp"))
    inlay.lamp = static_cast<content::CarVisuals::Lamp::Kind>(table["lamp"].one_of(lamp_kinds));
  body.inlays.push_back(inlay);

  // Bars run along the first axis of the view, and stand out nearly to the body's surface.
  const int bars = table.has("bars") ? table["bars"].integer() : 0;
  const glm::vec2 low = inlay.area.outline.low(), high = inlay.area.outline.high();
  for (int index = 1; index <= bars; ++index) {
    const float pitch_m = (high.y - low.y) / (bars + 1);
    const float middle_m = low.y + pitch_m * index;
    const float half_m = std::min(pitch_m * 0.2F, 0.009F);
    Inlay bar{.area = inlay.area,
              .material = &car_material(table["bar"].text()),
              .depth_m = -0.7F * inlay.depth_m,
              .is_detail = bars > 3 && index % 2 == 1,
              .is_nested = true};
    bar.wall = bar.material;
    bar.area.outline =
        Outline::box({low.x - 0.1F, middle_m - half_m}, {high.x + 0.1F, middle_m + half_m});
    body.inlays.push_back(bar);
  }
  for (const TomlValue& inner : table.items_of("with")) add_inlays(body, inner, &inlay);
}

}  // namespace

CrownedSurface::CrownedSurface(const TomlValue& profile, float half_width_m)
    : half_width_m_(half_width_m) {
  std::vector<RoundedCorner> corners;
  for (const TomlValue& item : profile.items()) {
    const glm::vec4 values = read_mm(item, {0, 0, 0, fully_rounded_m});
    corners.push_back({values, values.w});
  }
  profile_ = sample_evenly(corners, 1, 24);
}

float CrownedSurface::height_m(float x, float z) const {
  const auto after = std::upper_bound(profile_.begin() + 1, profile_.end() - 1, z,
                                      [](float at, glm::vec3 point) { return at < point.x; });
  const glm::vec3 before = *(after - 1);
  const glm::vec3 point = glm::mix(before, *after, (z - before.x) / (after->x - before.x));
  return point.y + point.z * (1 - x * x / (half_width_m_ * half_width_m_));
}

float Pressing::height_at(glm::vec2 point) const {
  const float along_m = area.view == BodyView::side ? point.x : point.y;
  const float ramp =
      ramp_m ? glm::smoothstep(0.0F, 1.0F, (along_m - ramp_m->x) / (ramp_m->y - ramp_m->x)) : 1;
  return height_m * ramp * glm::smoothstep(0.0F, slope_m, -area.outline.distance_m(point));
}

BodyDesign::BodyDesign(std::string_view class_name)
    : file(TomlValue::from_asset(fmt::format("cars/bodies/{}.toml", class_name))),
      plan(read_half_plan(file["plan"])),
      length_m(plan.back().point.x),
      half_width_m(widest_of(plan)),
      nose(read_corners(file["nose"], 0.01F)),
      side(read_corners(file["side"], 0.01F)),
      tail(read_corners(file["tail"], 0.01F)),
      deck(file["deck"], half_width_m),
      greenhouse_base(read_half_plan(file["greenhouse_base"])),
      greenhouse_top(read_half_plan(file["greenhouse_top"])),
      roof(file["roof"], widest_of(greenhouse_top)),
      roof_rounding_m(read_mm(file, "roof_round", 0.07F)),
      glass_bulge_m(read_mm(file, "glass_bulge", 0.03F)),
      windscreen(read_screen_frame(file["windscreen"])),
      rear_window(read_screen_frame(file["rear_window"])),
      axles_m(read_mm(file["axles"])),
      half_track_m(read_mm(file, "track", 0) / 2),
      wheel_radius_m(read_mm(file["wheels"], "diameter", 0.64F) / 2),
      arch_radius_m(read_mm(file, "arch", wheel_radius_m + 0.05F)),
      floor_m(side.front().point.x),
      eye(read_mm(file["eye"])) {
  if (nose.size() != side.size() || tail.size() != side.size())
    file["side"].fail("must have as many points as 'nose' and 'tail'");
  if (greenhouse_base.size() != greenhouse_top.size())
    file["greenhouse_top"].fail("must have as many points as 'greenhouse_base'");
  for (const TomlValue& window : file.items_of("side_windows")) {
    side_windows.push_back({read_mm(window["front"]), read_mm(window["rear"]),
                            read_mm(window, "rise", 0), read_mm(window, "round", 0.03F)});
  }
  for (const TomlValue& table : file.items_of("pressings")) {
    pressings.push_back(
        {read_area(table), read_mm(table, "height", 0), read_mm(table, "slope", 0)});
    if (table.has("ramp")) pressings.back().ramp_m = read_mm(table["ramp"]);
  }
  // Each arch has a lip, which is pressed last so that it follows any flare.
  const glm::vec2 lip = read_mm(file["arch_lip"]);
  for (const float axle_m : {axles_m.x, axles_m.y}) {
    const Outline ring = Outline::circle({axle_m, wheel_radius_m}, arch_radius_m + 0.018F + lip.y);
    pressings.push_back({{.outline = ring}, lip.x, lip.y});
  }
  for (const TomlValue& table : file.items_of("inlays")) add_inlays(*this, table, nullptr);
}

ProjectedOutline BodyDesign::read_area(const TomlValue& table) const {
  ProjectedOutline area{table["view"].choice<BodyView>(), Outline::read(table)};
  if (table.has("greenhouse")) area.zone = BodyZone::both;
  const float reach_m = read_mm(table, "reach", 0.6F);
  switch (area.view) {
    case BodyView::side: area.back_m = 0.3F; break;
    case BodyView::top: area.min_facing = 0.3F; break;
    case BodyView::front: area.back_m = -reach_m; break;
    case BodyView::rear: area.back_m = length_m - reach_m; break;
  }
  return area;
}

}  // namespace hairpin::procgen
