#include "procgen/cars/visuals/kit.h"
#include "procgen/cars/visuals/soft_shapes.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace hairpin::procgen {
namespace {

void add_box_shape(ModelBuilder& model, const TomlValue& shape) {
  const glm::vec3 half = read_mm(shape["box"]) / 2.0F;
  const float rounding_m = read_mm(shape, "round", 0);
  const std::array<RoundedCorner, 4> outline{{{{-half.x, -half.y, 0}, rounding_m},
                                              {{half.x, -half.y, 0}, rounding_m},
                                              {{half.x, half.y, 0}, rounding_m},
                                              {{-half.x, half.y, 0}, rounding_m}}};
  const glm::vec2 taper = shape.has("taper") ? read_mm(shape["taper"]) * 1000.0F : glm::vec4(1);
  model.prism(outline, half.z, read_mm(shape, "bevel", 0.6F * rounding_m), taper);
}

/// A plate is drawn from the side, in (z, y), and has a width along x.
void add_plate_shape(ModelBuilder& model, const TomlValue& shape) {
  std::vector<RoundedCorner> outline = read_corners(shape["plate"], read_mm(shape, "round", 0));
  float area = 0;
  for (std::size_t at = 0; at < outline.size(); ++at)
    area += cross_2d(outline[at].point, outline[(at + 1) % outline.size()].point);
  if (area < 0) std::ranges::reverse(outline);
  model.frame = glm::rotate(model.frame, glm::radians(-90.0F), {0, 1, 0});
  model.prism(outline, read_mm(shape, "width", 0.01F) / 2, read_mm(shape, "bevel", 0));
}

/// A blade is a section in (z, y), swept along x on a parabola. Its tile reads from the front on
/// its upper surface, and from behind on its lower one.
void add_blade_shape(ModelBuilder& model, const TomlValue& shape) {
  std::vector<glm::vec3> section = sample_within(
      read_corners(shape["blade"], read_mm(shape, "round", 0.02F)), true, model.tolerance_m() / 2);
  std::ranges::rotate(
      section, std::ranges::min_element(section, {}, [](glm::vec3 point) { return point.x; }));
  const int trailing = static_cast<int>(
      std::ranges::max_element(section, {}, [](glm::vec3 point) { return point.x; }) -
      section.begin());
  section.push_back(section.front());
  const float half_m = read_mm(shape, "width", 1) / 2;
  const glm::vec2 bend = shape.has("bend") ? read_mm(shape["bend"]) : glm::vec4(0);
  const int steps = bend == glm::vec2(0) ? 1 : (model.has_details() ? 10 : 4);
  const float front_m = section.front().x, chord_m = section[trailing].x - front_m;
  const auto point = [&](float across, glm::vec3 on, float reading = 0) {
    const glm::vec2 bent = glm::vec2(on) + bend * across * across;
    return ModelBuilder::Point{{across * half_m, bent.y, bent.x},
                               {0.5F + reading * across / 2, 1 - (on.x - front_m) / chord_m}};
  };
  model.surface(steps + 1, trailing + 1, [&](int row, int column) {
    return point(2.0F * row / steps - 1, section[column], -1);
  });
  model.surface(steps + 1, static_cast<int>(section.size()) - trailing, [&](int row, int column) {
    return point(2.0F * row / steps - 1, section[trailing + column], 1);
  });
  for (const float end : {-1.0F, 1.0F}) {
    std::vector<ModelBuilder::Point> cap;
    for (std::size_t at = 1; at < section.size(); ++at) cap.push_back(point(end, section[at]));
    if (end < 0) std::ranges::reverse(cap);
    model.polygon(cap);
  }
}

void add_tube_shape(ModelBuilder& model, const TomlValue& shape) {
  std::vector<RoundedCorner> path;
  for (const TomlValue& point : shape["tube"].items())
    path.push_back({read_mm(point), read_mm(shape, "round", 0.05F)});
  std::vector<float> radii_m;
  const TomlValue radius = shape["radius"];
  for (const TomlValue& each : radius.is_list() ? radius.items() : std::vector{radius})
    radii_m.push_back(each.number() / 1000);
  model.tube(path, radii_m);
}

void add_ball_shape(ModelBuilder& model, const TomlValue& shape) {
  const glm::vec3 radii = read_mm(shape["ball"]);
  const float radius_m = std::max({radii.x, radii.y, radii.z});
  const int sides = std::max(sides_within(radius_m, model.tolerance_m()), 6);
  model.surface(sides / 2 + 1, sides + 1, [&](int row, int column) {
    const float up_rad = glm::radians(360.0F) * row / sides;
    const float round_rad = glm::radians(360.0F) * (column % sides) / sides;
    const float out = row == sides / 2 ? 0 : std::sin(up_rad);
    const glm::vec3 unit(out * std::sin(round_rad), -std::cos(up_rad), out * std::cos(round_rad));
    return ModelBuilder::Point{radii * unit, 0.5F + glm::vec2(unit) * glm::vec2(0.5F, -0.5F)};
  });
}

/// A sign faces +z, and shows its tile the right way round even in a mirrored frame.
void add_sign_shape(ModelBuilder& model, const TomlValue& shape) {
  const glm::vec2 half = read_mm(shape["sign"]) / 2.0F;
  const auto range = [&](std::string_view key) {
    return shape.has(key) ? glm::vec2(read_mm(shape[key]) * 1000.0F) : glm::vec2(0, 1);
  };
  const glm::vec2 rows = range("rows"), columns = range("columns");
  const bool mirrors = glm::determinant(glm::mat3(model.frame)) < 0;
  const float left = mirrors ? columns.y : columns.x, right = mirrors ? columns.x : columns.y;
  model.polygon(std::array<ModelBuilder::Point, 4>{{{{-half.x, -half.y, 0}, {left, rows.y}},
                                                    {{half.x, -half.y, 0}, {right, rows.y}},
                                                    {{half.x, half.y, 0}, {right, rows.x}},
                                                    {{-half.x, half.y, 0}, {left, rows.x}}}});
}

void add_one_shape(ModelBuilder& model, const TomlValue& shape) {
  if (shape.has("part")) return add_kit_part(model, shape["part"].text());
  if (shape.has("soft")) return add_soft_shape(model, shape["soft"].text());
  if (shape.has("box")) return add_box_shape(model, shape);
  if (shape.has("plate")) return add_plate_shape(model, shape);
  if (shape.has("blade")) return add_blade_shape(model, shape);
  if (shape.has("tube")) return add_tube_shape(model, shape);
  if (shape.has("ball")) return add_ball_shape(model, shape);
  if (shape.has("sign")) return add_sign_shape(model, shape);
  model.lathe(read_corners(shape["lathe"], read_mm(shape, "round", 0)), shape.has("wrapped"));
}

}  // namespace

glm::mat4 placement_of(const TomlValue& table) {
  const auto triple = [&](std::string_view key, float otherwise) {
    return table.has(key) ? glm::vec3(read_mm(table[key]) * 1000.0F) : glm::vec3(otherwise);
  };
  return glm::scale(glm::translate(glm::mat4(1), triple("at", 0) / 1000.0F) *
                        glm::mat4_cast(glm::quat(glm::radians(triple("turn", 0)))),
                    triple("scale", 1));
}

void add_shape(ModelBuilder& model, const TomlValue& shape) {
  if (shape.has("detail") && shape["detail"].boolean() != model.has_details()) return;
  const glm::mat4 frame = model.frame, placement = placement_of(shape);
  const CarMaterial* const material = model.material;
  const float openness = model.openness;
  if (shape.has("of")) model.material = &car_material(shape["of"].text());
  if (shape.has("shade")) model.openness *= shape["shade"].number();
  const int count = shape.has("count") ? shape["count"].integer() : 1;
  const glm::vec3 step = shape.has("step") ? read_mm(shape["step"]) : glm::vec4(0);
  const float spin_rad = shape.has("spin") ? glm::radians(shape["spin"].number()) : 0;
  for (int copy = 0; copy < count * (shape.has("pair") ? 2 : 1); ++copy) {
    const auto steps = static_cast<float>(copy % count);
    model.frame = glm::translate(glm::scale(frame, {copy < count ? 1 : -1, 1, 1}), step * steps);
    model.frame = glm::rotate(model.frame, spin_rad * steps, {0, 0, 1}) * placement;
    add_one_shape(model, shape);
  }
  model.frame = frame;
  model.material = material;
  model.openness = openness;
}

void add_kit_part(ModelBuilder& model, std::string_view name) {
  for (const char* file : {"cars/kit/exterior.toml", "cars/kit/interior.toml"}) {
    const TomlValue kit = TomlValue::from_asset(file);
    if (!kit.has(name)) continue;
    for (const TomlValue& shape : kit[name].items()) add_shape(model, shape);
    return;
  }
  throw Error("assets/cars/kit has no '{}'", name);
}

}  // namespace hairpin::procgen
