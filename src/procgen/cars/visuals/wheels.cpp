#include "procgen/cars/visuals/wheels.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <array>
#include <cmath>
#include <vector>

#include "procgen/cars/visuals/kit.h"

namespace hairpin::procgen {
namespace {

/// A wheel is built round the z axis, with its outer face towards +z.
struct WheelSize {
  float radius_m, rim_radius_m, half_width_m;
};

int wheel_sides(const ModelBuilder& model) { return model.has_details() ? 36 : 16; }

glm::vec3 on_wheel(float turns, float radius_m, float z) {
  const float angle_rad = glm::two_pi<float>() * turns;
  return {radius_m * std::cos(angle_rad), radius_m * std::sin(angle_rad), z};
}

void add_tyre(ModelBuilder& model, const WheelSize& size) {
  const auto [radius_m, rim_m, half_m] = size;
  // Each ring has a radius, a z, and a place across the tile.
  const std::vector<glm::vec3> outer_half =
      model.has_details()
          ? std::vector<glm::vec3>{{radius_m - 0.002F, half_m - 0.03F, 0.72F},
                                   {radius_m - 0.012F, half_m - 0.01F, 0.77F},
                                   {std::lerp(radius_m, rim_m, 0.35F), half_m, 0.83F},
                                   {std::lerp(radius_m, rim_m, 0.7F), half_m, 0.92F},
                                   {rim_m, half_m - 0.012F, 1}}
          : std::vector<glm::vec3>{{radius_m + 0.003F, half_m - 0.012F, 0.76F}, {rim_m, half_m, 1}};
  std::vector<glm::vec3> rings = outer_half;
  for (const glm::vec3 ring : outer_half)
    rings.insert(rings.begin(), {ring.x, -ring.y, 1 - ring.z});
  constexpr int sectors = 4;
  const int steps = wheel_sides(model) / sectors;
  for (int sector = 0; sector < sectors; ++sector) {
    model.surface(static_cast<int>(rings.size()), steps + 1, [&](int row, int column) {
      const float along = static_cast<float>(column) / steps;
      return ModelBuilder::Point{on_wheel((sector + along) / sectors, rings[row].x, rings[row].y),
                                 {1 - along, rings[row].z}};
    });
  }
}

/// Turns a profile of (radius, z) with as many sides as the tyre has.
void add_wheel_ring(ModelBuilder& model, const std::vector<glm::vec2>& profile) {
  const int sides = wheel_sides(model);
  model.surface(static_cast<int>(profile.size()), sides + 1, [&](int row, int column) {
    const glm::vec3 point =
        on_wheel(static_cast<float>(column % sides) / sides, profile[row].x, profile[row].y);
    return ModelBuilder::Point{point, 0.5F + glm::vec2(point) / (2 * profile.front().x)};
  });
}

void add_spokes(ModelBuilder& model, const TomlValue& style, float hub_m, float ring_m,
                float face_m) {
  const int spokes = style["spokes"].integer();
  const glm::vec2 half_widths_m = read_mm(style["spoke_width"]) / 2.0F;
  const float bow_m = read_mm(style, "bow", 0.01F);
  const float lean = style.has("lean") ? style["lean"].number() / 360 : 0;
  // Each point of a spoke's section has a fraction of its half width, and a depth.
  const std::vector<glm::vec2> section =
      model.has_details() ? std::vector<glm::vec2>{{-1.1F, -0.03F}, {-1, -0.005F}, {-0.6F, 0},
                                                   {0.6F, 0},       {1, -0.005F},  {1.1F, -0.03F}}
                          : std::vector<glm::vec2>{{-1.1F, 0}, {1.1F, 0}};
  const int rows = model.has_details() ? 4 : 2;
  for (int spoke = 0; spoke < spokes; ++spoke) {
    model.surface(rows, static_cast<int>(section.size()), [&](int row, int column) {
      const float out = static_cast<float>(row) / (rows - 1);
      // Leaning spokes go in crossed pairs.
      const float turns =
          static_cast<float>(spoke) / spokes + lean * out * (spoke % 2 == 0 ? 1 : -1);
      const float z =
          face_m + bow_m * (1.6F * out * (1 - out) + 0.2F * (1 - out)) + section[column].y;
      const float aside_m = section[column].x * std::lerp(half_widths_m.x, half_widths_m.y, out);
      return ModelBuilder::Point{on_wheel(turns, std::lerp(hub_m * 0.8F, ring_m + 0.002F, out), z) -
                                 on_wheel(turns + 0.25F, aside_m, 0)};
    });
  }
}

void add_rim(ModelBuilder& model, const TomlValue& style, const WheelSize& size) {
  const float rim_m = size.rim_radius_m, lip_m = size.half_width_m - 0.004F;
  const float face_m = lip_m - read_mm(style, "dish", 0.02F);
  const float hub_m = read_mm(style, "hub", 0.07F);
  const float ring_m = rim_m - read_mm(style, "ring", 0.022F);
  const float back_m = face_m - 0.06F;
  model.material = &car_material(style.has("lip") ? style["lip"].text() : "rim");
  if (model.has_details()) {
    add_wheel_ring(model, {{rim_m + 0.006F, lip_m - 0.01F},
                           {rim_m + 0.003F, lip_m + 0.002F},
                           {rim_m - 0.008F, lip_m},
                           {rim_m - 0.018F, face_m + 0.002F}});
    model.material = &car_material("rim");
    add_wheel_ring(model, {{rim_m - 0.018F, face_m + 0.002F}, {ring_m, face_m}});
    add_wheel_ring(model, {{hub_m + 0.006F, face_m - 0.03F},
                           {hub_m, face_m + 0.004F},
                           {hub_m - 0.012F, face_m + 0.006F},
                           {0.03F, face_m - 0.004F}});
    model.frame = glm::translate(model.frame, {0, 0, face_m});
    add_kit_part(model, "wheel-nuts");
    model.frame = glm::translate(model.frame, {0, 0, -face_m});
    model.openness = 0.3F;
    add_wheel_ring(model,
                   {{ring_m, face_m}, {rim_m - 0.02F, face_m - 0.01F}, {rim_m - 0.03F, back_m}});
    model.openness = 0.6F;
    model.material = &car_material("brake-disc");
    add_wheel_ring(model, {{rim_m - 0.05F, back_m + 0.012F}, {0, back_m + 0.012F}});
  } else {
    add_wheel_ring(model, {{rim_m + 0.002F, lip_m + 0.005F}, {ring_m, face_m}});
    model.polygon(
        std::array<ModelBuilder::Point, 6>{{{on_wheel(0, hub_m, face_m + 0.004F)},
                                            {on_wheel(1 / 6.0F, hub_m, face_m + 0.004F)},
                                            {on_wheel(2 / 6.0F, hub_m, face_m + 0.004F)},
                                            {on_wheel(0.5F, hub_m, face_m + 0.004F)},
                                            {on_wheel(4 / 6.0F, hub_m, face_m + 0.004F)},
                                            {on_wheel(5 / 6.0F, hub_m, face_m + 0.004F)}}});
  }
  model.material = &car_material("shadow");
  model.openness = 0.5F;
  const float backing_m = model.has_details() ? back_m : face_m - 0.01F;
  add_wheel_ring(model, {{rim_m, backing_m}, {0, backing_m}});
  model.openness = 0.9F;
  model.material = &car_material("rim");
  add_spokes(model, style, hub_m, ring_m, face_m);
}

glm::mat4 wheel_frame() { return glm::rotate(glm::mat4(1), glm::half_pi<float>(), {0, 1, 0}); }

gfx::Model build_wheel(const CarStyle& style, const TomlValue& rim, WheelSize size,
                       std::string_view tyre) {
  ModelBuilder model(style);
  model.frame = wheel_frame();
  model.openness = 0.9F;
  model.material = &car_material(tyre);
  size.rim_radius_m = rim["inches"].number() * 0.0254F / 2 + 0.01F;
  add_tyre(model, size);
  model.material = &car_material("shadow");
  const float back_m = 0.014F - size.half_width_m;
  add_wheel_ring(model, {{0.001F, back_m}, {size.rim_radius_m, back_m}});
  model.edit([](gfx::Vertex& vertex) { vertex.weight = 190; });
  gfx::Model wheel = model.take();
  add_rim(model, TomlValue::from_asset("cars/wheels.toml")[rim["style"].text()], size);
  model.edit([](gfx::Vertex& vertex) { vertex.weight = 225; });
  wheel.push_back(model.take().front());
  for (gfx::Part& part : wheel) part.material.grain = gfx::Grain::wheel;
  return wheel;
}

}  // namespace

void add_wheels(content::CarVisuals& visuals, const BodyDesign& body, const CarStyle& style,
                glm::vec3 origin) {
  const TomlValue wheels = body.file["wheels"];
  const float half_width_m = read_mm(wheels, "width", 0.2F) / 2;
  const auto size = [&](float width) {
    return WheelSize{body.wheel_radius_m, 0, half_width_m * width};
  };
  visuals.wheel = build_wheel(style, wheels["gravel"], size(0.94F), "gravel-tyre");
  visuals.tarmac_wheel = build_wheel(style, wheels["tarmac"], size(1), "tarmac-tyre");
  visuals.snow_wheel = build_wheel(style, wheels["gravel"], size(0.7F), "snow-tyre");
  visuals.tyres_hide_rims = true;
  visuals.loose_ride_m = 0.026F;
  visuals.tarmac_ride_m = -0.022F;
  for (std::size_t wheel = 0; wheel < visuals.hubs.size(); ++wheel)
    visuals.hubs[wheel] = body.hub(wheel / 2) * glm::vec3(wheel % 2 == 0 ? -1 : 1, 1, 1) - origin;
  if (!style.tessellation.has_details) return;
  for (std::size_t side = 0; side < visuals.hub_carriers.size(); ++side) {
    ModelBuilder model(style);
    model.frame =
        glm::scale(glm::mat4(1), glm::vec3(side == 0 ? -1 : 1, 1, 1) * body.wheel_radius_m / 0.32F);
    model.openness = 0.55F;
    add_kit_part(model, "hub-carrier");
    visuals.hub_carriers[side] = model.take();
  }
}

}  // namespace hairpin::procgen
