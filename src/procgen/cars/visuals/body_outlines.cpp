#include "procgen/cars/visuals/body_outlines.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace hairpin::procgen {
namespace {

constexpr Rgba shut_line_colour{14, 14, 16, 0}, seal_colour{16, 16, 18, 110};
constexpr Rgba painted_glass_colour{22, 28, 32, 255};
constexpr float half_shut_line_m = 0.0036F;

/// Finds the edges of the windows on the greenhouse, so that they fit whatever its shape.
class WindowFitter {
 public:
  WindowFitter(const BodyDesign& body, const Loft& loft)
      : body_(body), loft_(loft), belt_(belt_line(body)), eave_(roof_edge(body)) {}

  [[nodiscard]] ProjectedOutline screen(BodyView view, const ScreenFrame& frame) const {
    const bool is_front = view == BodyView::front;
    const int centre = is_front ? 0 : loft_.columns - 1;
    const int pillar = column_of_corner(is_front ? 2 : body_.greenhouse_base.size() - 3);
    const auto corner = [&](float up, float rounding_m) {
      const int column = beside(pillar, is_front ? -1 : 1, frame, up);
      return RoundedCorner{{glm::vec2(point(column, frame, up)), 0}, rounding_m};
    };
    const auto inboard = [&](float up, float x) {
      return RoundedCorner{{x, point(centre, frame, up).y, 0}, x > 0 ? 0.3F : 0};
    };
    const RoundedCorner low = corner(0, frame.rounding_m), high = corner(1, frame.rounding_m);
    RoundedCorner middle = corner(0.5F, 0.2F);
    middle.point += middle.point - (low.point + high.point) / 2.0F;
    return {.view = view,
            .outline = Outline({inboard(0, -0.2F), inboard(0, low.point.x / 2), low, middle, high,
                                inboard(1, high.point.x / 2), inboard(1, -0.2F)}),
            .zone = BodyZone::greenhouse,
            .min_facing = 0.1F};
  }

  [[nodiscard]] ProjectedOutline side_window(const SideWindowDesign& window) const {
    const ScreenFrame frame{0.012F, 0.03F + 0.45F * body_.roof_rounding_m,
                            body_.windscreen.pillar_m * 2.1F, window.rounding_m};
    const auto at = [&](float z, float up, float rounding_m) {
      const std::vector<glm::vec3>& line = up > 0 ? eave_ : belt_;
      const auto nearest =
          std::ranges::min_element(line, {}, [&](glm::vec3 on) { return std::abs(on.z - z); });
      return RoundedCorner{{z, point(static_cast<int>(nearest - line.begin()), frame, up).y, 0},
                           rounding_m};
    };
    const auto by_pillar = [&](float up, float rounding_m) {
      const glm::vec3 edge = point(beside(column_of_corner(2), 1, frame, up), frame, up);
      return RoundedCorner{{edge.z, edge.y, 0}, rounding_m};
    };
    const bool is_first = window.front_m.x == 0;
    const RoundedCorner low = is_first ? by_pillar(0, 0.02F) : at(window.front_m.x, 0, 0.02F);
    const RoundedCorner high =
        is_first ? by_pillar(1, 0.06F + body_.roof_rounding_m) : at(window.front_m.y, 1, 0.02F);
    RoundedCorner rear_low = at(window.rear_m.x, 0, window.rounding_m);
    rear_low.point.y += window.rise_m;
    const RoundedCorner rear_high = at(window.rear_m.y, 1, window.rounding_m);
    RoundedCorner arch = at((high.point.x + rear_high.point.x) / 2, 1, 0.3F);
    arch.point.y += 0.6F * (arch.point.y - (high.point.y + rear_high.point.y) / 2);
    std::vector corners{high, low, rear_low, rear_high, arch};
    if (is_first) {
      RoundedCorner middle = by_pillar(0.5F, 0.3F);
      middle.point += 0.7F * (middle.point - (low.point + high.point) / 2.0F);
      corners.insert(corners.begin() + 1, middle);
    }
    return {.outline = Outline(corners), .zone = BodyZone::greenhouse, .min_facing = 0.3F};
  }

 private:
  /// `up` runs from 0 at the bottom of a frame's opening to 1 at its top.
  [[nodiscard]] glm::vec3 point(int column, const ScreenFrame& frame, float up) const {
    return loft_.at_height(
        column, std::lerp(belt_[column].y + frame.bottom_m, eave_[column].y - frame.top_m, up));
  }

  /// Returns the column that is a pillar's width from `pillar`, in the direction of `step`.
  [[nodiscard]] int beside(int pillar, int step, const ScreenFrame& frame, float up) const {
    int column = pillar;
    while (column > 0 && column + 1 < loft_.columns &&
           glm::distance(point(column, frame, up), point(pillar, frame, up)) < frame.pillar_m)
      column += step;
    return column;
  }

  const BodyDesign& body_;
  const Loft& loft_;
  std::vector<glm::vec3> belt_, eave_;
};

ProjectedOutline deck_under_greenhouse(const BodyDesign& body) {
  constexpr float overlap_m = 0.015F;
  std::vector<RoundedCorner> corners = body.greenhouse_base;
  const float middle_m = (corners.front().point.x + corners.back().point.x) / 2;
  for (RoundedCorner& corner : corners) {
    const float z = corner.point.x + (corner.point.x < middle_m ? overlap_m : -overlap_m);
    corner.point = {corner.point.y - overlap_m, z, 0};
  }
  corners.front().rounding_m = corners.back().rounding_m = 0;
  return {.view = BodyView::top, .outline = Outline(corners), .min_facing = 0.5F};
}

/// Each door is given by z at its front, and at the top and the bottom of its rear edge.
void add_door_lines(const BodyDesign& body, std::vector<Marking>& markings) {
  const float sill_m = body.floor_m + 0.11F;
  std::optional<glm::vec3> ahead;
  for (const TomlValue& door : body.file.items_of("doors")) {
    const glm::vec3 z = read_mm(door);
    // A rear door begins at the rear edge of the front one, and goes round the arch.
    const Outline outline({{{ahead ? ahead->y : z.x + 0.03F, 2, 0}},
                           {{ahead ? ahead->y : z.x - 0.03F, ahead ? 0.75F : 0.6F, 0}, 0.25F},
                           {{ahead ? ahead->z : z.x, sill_m, 0}, 0.05F},
                           {{z.z, sill_m, 0}, 0.05F},
                           {{z.z, ahead ? 0.74F : sill_m + 0.06F, 0}, ahead ? 0.3F : 0},
                           {{z.y, 0.78F, 0}, 0.25F},
                           {{z.y, 2, 0}}});
    ahead = z;
    markings.push_back(
        {{.outline = outline, .min_facing = 0.05F}, shut_line_colour, half_shut_line_m, true});
  }
}

Rgba marking_colour_of(const CarMaterial& material) {
  Rgba colour = material.colour;
  // These tiles are mostly dark, or their colour is that of the light in them.
  if (material.tile == CarTile::mesh) colour = {16, 16, 18};
  colour.a = material.gloss;
  return colour;
}

void add_markings(const BodyDesign& body, BodyOutlines& outlines) {
  std::vector<Marking>& markings = outlines.markings;
  for (const TomlValue& table : body.file.items_of("markings")) {
    const bool is_line = !table.has("of");
    markings.push_back(
        {body.read_area(table),
         is_line ? shut_line_colour : marking_colour_of(car_material(table["of"].text())),
         is_line ? half_shut_line_m : 0, is_line, !is_line});
  }
  add_door_lines(body, markings);
  for (const auto& [part, area] : outlines.panels)
    markings.push_back({area, shut_line_colour, half_shut_line_m, true});
  const float arch_trim_m = read_mm(body.file, "arch_trim", 0);
  for (const ProjectedOutline& arch : outlines.arches)
    markings.push_back({arch, {20, 20, 22, 30}, arch_trim_m - 0.002F, false, true});

  const float seal_m = read_mm(body.file, "window_seal", 0.014F);
  for (const auto& [part, area] : outlines.windows)
    markings.push_back(
        {area, seal_colour, area.view == BodyView::side ? seal_m : 0.014F, false, true});
  for (const auto& [part, area] : outlines.windows) {
    if (body.file.has("chrome_windows")) markings.push_back({area, {205, 208, 212}, 0.007F});
    markings.push_back({area, painted_glass_colour});
  }
  const Outline* outer = nullptr;
  for (const Inlay& inlay : body.inlays) {
    if (!inlay.is_nested) outer = &inlay.area.outline;
    if (inlay.has_cover) markings.push_back({inlay.area, seal_colour, 0.005F});
    // Paint is not confined as a nested inlay is, so one that overhangs is left out.
    const bool overhangs =
        inlay.is_nested &&
        std::ranges::any_of(inlay.area.outline.fine_polygon(),
                            [&](glm::vec2 point) { return outer->distance_m(point) > 0; });
    if (inlay.material->finish != CarFinish::paint && !overhangs)
      markings.push_back(
          {inlay.area, marking_colour_of(*inlay.material), 0, false, !inlay.is_nested});
  }
}

}  // namespace

BodyOutlines::BodyOutlines(const BodyDesign& body, const Loft& greenhouse)
    : cabin(deck_under_greenhouse(body)), door_m(read_mm(body.file["doors"].items().front())) {
  using content::CarPart;
  const WindowFitter fitter(body, greenhouse);
  windows = {{CarPart::windscreen, fitter.screen(BodyView::front, body.windscreen)},
             {CarPart::rear_window, fitter.screen(BodyView::rear, body.rear_window)}};
  for (const SideWindowDesign& window : body.side_windows)
    windows.emplace_back(CarPart::right_windows, fitter.side_window(window));

  for (std::size_t axle = 0; axle < arches.size(); ++axle) {
    // The opening is a semicircle, whose sides spread a little on their way down to the sill.
    const glm::vec2 hub = seen_from(BodyView::side, body.hub(axle));
    const float radius_m = body.arch_radius_m;
    std::vector<RoundedCorner> corners{{{hub.x + radius_m + 0.025F, 0, 0}}};
    constexpr int sides = 5;
    constexpr float side_rad = glm::radians(180.0F) / sides;
    for (int side = 0; side < sides; ++side) {
      const float angle_rad = side_rad * (side + 0.5F);
      const glm::vec2 out =
          glm::vec2(std::cos(angle_rad), std::sin(angle_rad)) / std::cos(side_rad / 2);
      corners.push_back({{hub + out * radius_m, 0}, radius_m * std::tan(side_rad / 2)});
    }
    corners.push_back({{hub.x - radius_m - 0.025F, 0, 0}});
    arches[axle] = {.outline = Outline(corners), .back_m = 0.3F};
  }

  const glm::vec2 bumpers_m = read_mm(body.file["bumpers"]);
  const auto below = [](BodyView view, float top_m, float back_m) {
    return ProjectedOutline{
        .view = view, .outline = Outline::box({-1, -1}, {2, top_m}), .back_m = back_m};
  };
  // The front bumper is no part of the damage model, so it comes off with the left headlamp.
  panels = {{CarPart::bonnet, body.read_area(body.file["bonnet"])},
            {CarPart::tailgate, body.read_area(body.file["tailgate"])},
            {CarPart::left_headlamp, below(BodyView::front, bumpers_m.x, -body.axles_m.x)},
            {CarPart::rear_bumper, below(BodyView::rear, bumpers_m.y, body.axles_m.y)}};
  add_markings(body, *this);
}

}  // namespace hairpin::procgen
