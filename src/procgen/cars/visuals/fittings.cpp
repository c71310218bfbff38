#include "procgen/cars/visuals/fittings.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "procgen/cars/visuals/kit.h"

namespace hairpin::procgen {
namespace {

/// Where an entry of a body's `fittings` goes.
struct FittingMount {
  std::vector<glm::mat4> frames;
  content::CarPart panel = content::CarPart::bodywork;
};

std::vector<glm::mat4> on_both_sides(const glm::mat4& right) {
  return {right, glm::scale(glm::mat4(1), {-1, 1, 1}) * right};
}

FittingMount mount_of(const TomlValue& fitting, const BodyShape& shape, const Skin& skin) {
  if (fitting.has("wing")) return {{glm::mat4(1)}, content::CarPart::spoiler};
  if (!fitting.has("on")) return {{glm::mat4(1)}};
  const auto view = fitting["on"].choice<BodyView>();
  const auto on = skin.point_at(view, read_mm(fitting["place"]));
  if (!on) return {};
  const bool is_central = on->position.x < 0.01F;
  glm::mat4 frame =
      glm::translate(glm::mat4(1), on->position * glm::vec3(is_central ? 0 : 1, 1, 1));
  // What stands on the bonnet or the roof follows its slope.
  if (view == BodyView::top) {
    frame = glm::rotate(frame, std::asin(on->normal.z), {1, 0, 0});
    frame = glm::rotate(frame, -std::asin(on->normal.x), {0, 0, 1});
  }
  FittingMount mount{is_central || fitting.has("single") ? std::vector{frame}
                                                         : on_both_sides(frame)};
  for (const auto& [part, area] : shape.outlines.panels) {
    if (area.view == view && area.behind_m(on->position) < 0 &&
        on->position.y < shape.design.eye.y &&
        area.outline.distance_m(seen_from(view, on->position)) < 0)
      mount.panel = part;
  }
  return mount;
}

void add_on_both_sides(ModelBuilder& model, glm::vec3 place, std::string_view part) {
  for (const glm::mat4& frame : on_both_sides(glm::translate(glm::mat4(1), place))) {
    model.frame = frame;
    add_kit_part(model, part);
  }
  model.frame = glm::mat4(1);
}

/// Adds the floor, which narrows between the wheels, and the wheel wells.
void add_underside(ModelBuilder& model, const BodyShape& shape, const Skin& skin) {
  const BodyDesign& body = shape.design;
  const float well_m = body.half_track_m - 0.3F, reach_m = body.arch_radius_m + 0.03F;
  std::vector<glm::vec3> sill;
  for (const int column : shape.lower_body.columns_for({0.02F, 1, 1, false})) {
    const glm::vec3 point = shape.lower_body.points[shape.lower_body.index(0, column)];
    if (std::min(std::abs(point.z - body.axles_m.x), std::abs(point.z - body.axles_m.y)) > reach_m)
      sill.push_back(point);
  }
  for (const float axle_m : {body.axles_m.x, body.axles_m.y}) {
    const auto after =
        std::ranges::find_if(sill, [&](glm::vec3 point) { return point.z > axle_m; });
    if (after == sill.begin() || after == sill.end())
      body.file["axles"].fail("must leave some floor beyond each arch");
    const glm::vec3 ahead = *(after - 1), behind = *after;
    sill.insert(after, {{ahead.x, ahead.y, axle_m - reach_m},
                        {well_m, ahead.y, axle_m - reach_m},
                        {well_m, behind.y, axle_m + reach_m},
                        {behind.x, behind.y, axle_m + reach_m}});
  }
  for (const glm::mat4& frame : on_both_sides(glm::mat4(1))) {
    model.frame = frame;
    model.material = &car_material("underbody");
    model.openness = 0.8F;
    model.surface(2, static_cast<int>(sill.size()), [&](int row, int column) {
      return ModelBuilder::Point{sill[sill.size() - 1 - column] * glm::vec3(row, 1, 1)};
    });
    model.material = &car_material("shadow");
    model.openness = 0.25F;
    for (const ProjectedOutline& arch : shape.outlines.arches) {
      std::vector<ModelBuilder::Point> rim;
      std::vector<float> outer_m;
      const glm::vec2 hub(arch.outline.middle().x, body.wheel_radius_m);
      for (glm::vec2 point : arch.outline.polygon(2 * model.tolerance_m())) {
        point = hub + (point - hub) * 1.04F;
        point.y = std::max(point.y, body.floor_m + 0.02F);
        rim.push_back({{well_m, point.y, point.x}});
        const auto on = skin.point_at(BodyView::side, point);
        outer_m.push_back((on ? on->position.x : body.half_track_m) - 0.02F);
      }
      model.surface(2, static_cast<int>(rim.size()), [&](int row, int column) {
        const glm::vec3 point = rim[column].position;
        return ModelBuilder::Point{{row == 0 ? point.x : outer_m[column], point.y, point.z}};
      });
      std::ranges::reverse(rim);
      model.polygon(rim);
    }
  }
  model.openness = 0.7F;
  model.frame =
      glm::scale(glm::translate(glm::mat4(1), {0, body.floor_m, body.axles_m.x}),
                 {body.half_track_m / 0.78F, 1, (body.axles_m.y - body.axles_m.x) / 2.5F});
  add_kit_part(model, "running-gear");
  const float bay_m = body.axles_m.x + 0.05F;
  model.frame =
      glm::translate(glm::mat4(1), {0, body.deck.height_m(0.4F, bay_m - 0.3F) - 0.05F, bay_m});
  model.frame =
      glm::scale(model.frame, {body.half_track_m / 0.78F, 1, std::min(bay_m / 0.85F, 1.0F)});
  add_kit_part(model, body.file.has("engine") ? "spare-wheel-bay" : "engine-bay");
  model.openness = 1;
}

/// Adds the rain gutter that runs round an old car's roof.
void add_gutter(ModelBuilder& model, const BodyShape& shape) {
  const std::vector<glm::vec3> eave = roof_edge(shape.design);
  std::vector<RoundedCorner> path;
  for (const int column : shape.greenhouse.columns_for({0.004F, 1, 1, false}))
    path.push_back(
        {shape.greenhouse.at_height(column, eave[column].y - 0.6F * shape.design.roof_rounding_m)});
  model.material = &car_material(shape.design.file["gutter"].text());
  for (const glm::mat4& frame : on_both_sides(glm::mat4(1))) {
    model.frame = frame;
    model.tube(path, std::array{0.008F});
  }
}

void add_standard_fittings(ModelBuilder& model, const BodyShape& shape, const Skin& skin) {
  const BodyDesign& body = shape.design;
  const TomlValue era = TomlValue::from_asset("cars/eras.toml")[body.file["era"].text()];
  add_underside(model, shape, skin);
  if (body.file.has("gutter") && model.has_details()) add_gutter(model, shape);
  const Outline& window = shape.outlines.windows[2].second.outline;
  const float mirror_m = window.low().x + 0.14F;
  const float belt_m = body.deck.height_m(body.greenhouse_base[3].point.y, mirror_m);
  if (const auto on = skin.point_at(BodyView::side, {mirror_m, belt_m + 0.004F}))
    add_on_both_sides(model, on->position, era["mirror"].text());
  for (const TomlValue& door : body.file.items_of("doors")) {
    const float handle_m = read_mm(door).y - 0.14F;
    const auto on = skin.point_at(
        BodyView::side, {handle_m, body.deck.height_m(body.half_width_m, handle_m) - 0.085F});
    if (on) add_on_both_sides(model, on->position, era["handle"].text());
  }
  model.frame = glm::translate(glm::mat4(1), glm::vec3(read_mm(body.file["exhaust"])));
  add_kit_part(model, "exhaust");
}

}  // namespace

void add_fittings(ModelBuilder& model, const BodyShape& shape, const Skin& skin,
                  content::CarPart panel) {
  if (panel == content::CarPart::bodywork) add_standard_fittings(model, shape, skin);
  for (const TomlValue& fitting : shape.design.file.items_of("fittings")) {
    const FittingMount mount = mount_of(fitting, shape, skin);
    if (mount.panel != panel) continue;
    for (const glm::mat4& frame : mount.frames) {
      model.frame = frame;
      add_shape(model, fitting);
    }
  }
  model.frame = glm::mat4(1);
}

void add_mud_flaps(ModelBuilder& model, const BodyDesign& body) {
  for (const float axle_m : {body.axles_m.x, body.axles_m.y})
    add_on_both_sides(model, {body.half_track_m, 0, axle_m + body.arch_radius_m + 0.012F},
                      "mud-flap");
}

void add_spot_lamps(content::CarVisuals& visuals, const BodyShape& shape, const Skin& skin,
                    glm::vec3 origin) {
  for (const TomlValue& fitting : shape.design.file.items_of("fittings")) {
    if (!fitting.has("spot")) continue;
    for (const glm::mat4& frame : mount_of(fitting, shape, skin).frames) {
      const glm::vec3 lens = frame * placement_of(fitting) * glm::vec4(0, 0, -0.1F, 1);
      visuals.lamps.push_back(
          {content::CarVisuals::Lamp::Kind::spot,
           lens.x < 0 ? content::CarPart::left_headlamp : content::CarPart::right_headlamp,
           lens - origin});
    }
  }
}

}  // namespace hairpin::procgen
