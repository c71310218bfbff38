#include "procgen/cars/visuals/interior.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "gfx/colour.h"
#include "procgen/cars/visuals/baked_occlusion.h"
#include "procgen/cars/visuals/cabin_light.h"
#include "procgen/cars/visuals/driver_view.h"
#include "procgen/cars/visuals/kit.h"

namespace hairpin::procgen {
namespace {

/// The dashboard's face is this far ahead of the driver's eye.
constexpr float dashboard_ahead_m = 0.74F;

class InteriorBuilder {
 public:
  InteriorBuilder(content::CarVisuals& visuals, const BodyShape& shape, ModelBuilder& model,
                  glm::vec3 origin)
      : visuals_(visuals),
        shape_(shape),
        body_(shape.design),
        era_(TomlValue::from_asset("cars/eras.toml")[body_.file["era"].text()]),
        belt_(belt_line(body_)),
        eave_(roof_edge(body_)),
        light_(body_),
        model_(model),
        origin_(origin) {}

  void build() {
    add_tub();
    add_roll_cage();
    for (const float side : {-1.0F, 1.0F}) add_at(seat_frame(side), "seat");
    add_at(glm::translate(glm::mat4(1), {0, shelf_m(), body_.axles_m.y - 0.15F}),
           body_.file.has("engine") ? "mid-engine" : "spare-wheel");
    visuals_.cabin = take();

    // The driver sees the rest from very near.
    const float fineness = model_.style().cockpit_fineness;
    model_.fineness = fineness;
    add_dashboard_top();
    if (model_.has_details())
      add_at(glm::translate(glm::mat4(1), eave_.front() - glm::vec3(0, body_.windscreen.top_m, 0)),
             "inner-mirror");
    add_at(seat_frame(0), era_["console"].text());
    if (model_.has_details()) add_door_fittings();
    // A coarser body has no lining for them to stand on.
    if (is_finest()) add_header_fittings();
    if (is_finest()) add_at(seat_frame(-1), era_["clutter"].text());
    add_at(seat_frame(-1), era_["instruments"].text());
    add_at(seat_frame(1), era_["co_driver"].text());
    model_.fineness = 1;
    add_at(seat_frame(-1), "legs");
    visuals_.dashboard = take();
    add_at(seat_frame(-1), era_["crew"].text());
    visuals_.driver = take();
    for (const std::string& part :
         {era_["crew"].text(), std::string("legs"), std::string("reading-arms")})
      add_at(seat_frame(1), part);
    visuals_.co_driver = take();
    visuals_.eye = body_.eye - origin_;
    aim_mirrors(visuals_.dashboard, visuals_.eye);
    model_.fineness = fineness;
    add_instruments();
    add_controls();
    if (is_finest()) darken_crevices();
  }

 private:
  [[nodiscard]] bool is_finest() const {
    constexpr float max_tolerance_m = 0.002F;
    return model_.style().tessellation.tolerance_m < max_tolerance_m;
  }
  /// Returns a frame at the height of the eyes: the driver's at -1, and the co-driver's at 1.
  [[nodiscard]] glm::mat4 seat_frame(float side) const {
    return glm::translate(glm::mat4(1), body_.eye * glm::vec3(-side, 1, 1));
  }
  /// Returns the transform in the car's space of what an era places relative to the driver's eye.
  [[nodiscard]] glm::mat4 before_driver(const TomlValue& table) const {
    return glm::translate(glm::mat4(1), body_.eye - origin_) * placement_of(table);
  }
  [[nodiscard]] float shelf_m() const {
    return body_.wheel_radius_m + body_.arch_radius_m * 1.04F + 0.01F;
  }
  [[nodiscard]] static int column_at(const std::vector<glm::vec3>& line, float z) {
    return static_cast<int>(
        std::ranges::min_element(line, {}, [&](glm::vec3 on) { return std::abs(on.z - z); }) -
        line.begin());
  }

  void add_at(const glm::mat4& frame, std::string_view part) {
    model_.frame = frame;
    add_kit_part(model_, part);
    model_.frame = glm::mat4(1);
  }

  /// Keeps what has been built above the floor, and bakes the light from the windows.
  gfx::Model take() {
    const float belt_m = belt_[column_at(belt_, body_.eye.z)].y;
    model_.edit([&](gfx::Vertex& vertex) {
      vertex.position.y = std::max(vertex.position.y, body_.floor_m + 0.03F);
      const float lit = glm::smoothstep(belt_m - 0.55F, belt_m + 0.05F, vertex.position.y);
      vertex.sky = gfx::to_byte(vertex.sky / 255.0F * light_.at(vertex.position, vertex.normal));
      vertex.sun = gfx::to_byte(vertex.sun / 255.0F * 0.45F * lit);
    });
    return model_.take(origin_);
  }

  gfx::Model build_part(std::string_view part, float side = 1) {
    add_at(glm::scale(glm::mat4(1), {side, 1, 1}), part);
    model_.edit([](gfx::Vertex& vertex) {
      vertex.sun = gfx::to_byte(vertex.sun / 255.0F * 0.44F);
      vertex.sky = gfx::to_byte(vertex.sky / 255.0F * (0.76F + 0.24F * vertex.normal.y));
    });
    return model_.take();
  }

  /// Adds the floor, the bulkheads, the shelf over the rear axle and the insides of the doors.
  void add_tub() {
    const float front_m = body_.axles_m.x + body_.arch_radius_m + 0.04F;
    const float rear_m = body_.axles_m.y - body_.arch_radius_m - 0.04F;
    const float floor_m = body_.floor_m + 0.06F;
    const std::vector<glm::vec2> profile{{belt_.front().z, shelf_m()}, {front_m, shelf_m()},
                                         {front_m, floor_m},           {rear_m, floor_m},
                                         {rear_m, shelf_m()},          {belt_.back().z, shelf_m()}};
    const std::vector<int> columns = shape_.greenhouse.columns_for({0.01F, 1, 0.25F, false});
    for (const float side : {-1.0F, 1.0F}) {
      model_.frame = glm::scale(glm::mat4(1), {side, 1, 1});
      model_.material = &car_material("cabin-floor");
      for (std::size_t at = 1; at < profile.size(); ++at) {
        model_.surface(2, 2, [&](int row, int column) {
          const glm::vec2 point = profile[at - row];
          return ModelBuilder::Point{
              {column * (body_.greenhouse_base[2].point.y - 0.03F), point.y, point.x}};
        });
      }
      model_.material = &car_material(era_["door"].text());
      model_.surface(3, static_cast<int>(columns.size()), [&](int row, int column) {
        glm::vec3 point = belt_[columns[column]];
        const glm::vec2 uv(column % 2, row == 0 ? 1 : 0);
        if (row == 2) return ModelBuilder::Point{point, {uv.x, 0.1F}};
        const bool is_door = point.z > front_m + 0.2F && point.z < rear_m - 0.2F;
        point.x *= 0.93F;
        point.y = row == 1 ? point.y - 0.015F : (is_door ? floor_m : shelf_m() - 0.01F);
        return ModelBuilder::Point{point, uv};
      });
    }
    model_.frame = glm::mat4(1);
  }

  /// Their origin is on the top edge of the door's lining, beside the steering wheel.
  void add_door_fittings() {
    // They keep behind the curve of a wrap-around windscreen.
    const float z = std::max(body_.eye.z - 0.55F, body_.greenhouse_base[2].point.x + 0.25F);
    const int column = column_at(belt_, z);
    const glm::vec3 along = belt_[column + 1] - belt_[column - 1];
    const glm::vec3 edge = belt_[column] + along * ((z - belt_[column].z) / along.z);
    for (const float side : {-1.0F, 1.0F}) {
      const glm::mat4 frame =
          glm::translate(glm::scale(glm::mat4(1), {side, 1, 1}), edge * glm::vec3(0.93F, 1, 1));
      add_at(glm::rotate(frame, std::atan2(along.x, along.z) - glm::radians(90.0F), {0, 1, 0}),
             era_["door_fittings"].text());
    }
  }

  /// Repeats a part along the inside of the rail over the windscreen, in front of the driver.
  void add_header_fittings() {
    constexpr float pitch_m = 0.06F, lining_m = 0.024F, up_m = 0.022F;
    const auto on_rail = [&](int column, float above_m) {
      return shape_.greenhouse.at_height(column,
                                         eave_[column].y - body_.windscreen.top_m + above_m);
    };
    glm::vec3 from = on_rail(0, up_m);
    for (int column = 1; column <= column_of_corner(2); ++column) {
      const glm::vec3 to = on_rail(column, up_m);
      const float length_m = glm::distance(from, to);
      if (length_m < 0.8F * pitch_m) continue;
      const glm::vec3 along = (to - from) / length_m;
      const glm::vec3 inwards =
          glm::normalize(glm::cross(along, on_rail(column, 2 * up_m) - on_rail(column, 0)));
      glm::mat4 frame(glm::mat3(along * length_m / pitch_m, glm::cross(inwards, along), inwards));
      frame[3] = glm::vec4((std::exchange(from, to) + to) / 2.0F + inwards * lining_m, 1);
      add_at(glm::scale(glm::mat4(1), {-1, 1, 1}) * frame, era_["header"].text());
    }
  }

  /// Returns a point just inside the greenhouse, `up` of the way from its base to its top.
  [[nodiscard]] glm::vec3 inside(int column, float up) const {
    const glm::vec3 point = glm::mix(belt_[column], eave_[column], up);
    return point - glm::vec3(0.05F, 0.02F + 0.04F * up, 0);
  }

  void add_roll_cage() {
    constexpr float radius_m = 0.018F;
    const float hoop_m = std::min(body_.eye.z + 0.36F, eave_.back().z - 0.12F);
    const int pillar = column_of_corner(2);
    const glm::vec3 hoop_top =
        inside(column_at(eave_, hoop_m), 1) * glm::vec3(1, 1, 0) + glm::vec3(0, 0, hoop_m);
    const glm::vec3 hoop_belt = inside(column_at(belt_, hoop_m), 0);
    const glm::vec3 hoop_foot(hoop_belt.x - 0.04F, body_.floor_m, hoop_m);
    // The front legs lie between the driver's eye and the pillars, so that they hide no more road.
    const auto before_pillar = [&](float up) {
      const glm::vec3 on = glm::mix(belt_[pillar], eave_[pillar], up);
      return on + 0.065F * glm::normalize(body_.eye * glm::vec3(-1, 1, 1) - on);
    };
    const glm::vec3 screen_top = before_pillar(0.97F), screen_foot = before_pillar(0);
    const glm::vec3 front_foot(
        screen_foot.x - 0.03F, body_.floor_m,
        std::max(screen_foot.z, body_.axles_m.x + body_.arch_radius_m + 0.08F));
    const glm::vec3 strut(0.5F, shelf_m(), std::min(body_.axles_m.y, belt_.back().z - 0.15F));
    const glm::vec3 flip(-1, 1, 1);
    const auto bar = [&](std::initializer_list<glm::vec3> points) {
      std::vector<RoundedCorner> path;
      for (const glm::vec3 point : points) path.push_back({point, 0.1F});
      model_.tube(path, std::array{radius_m});
    };
    model_.material = &car_material(era_["cage"].text());
    bar({hoop_foot, hoop_belt, hoop_top, hoop_top * flip, hoop_belt * flip, hoop_foot * flip});
    if (model_.has_details()) {
      const glm::vec3 header =
          shape_.greenhouse.at_height(0, eave_.front().y - body_.windscreen.top_m) +
          glm::vec3(0, 0.012F, 0.085F);
      const glm::vec3 shoulder(0.6F * screen_top.x, header.y, header.z + 0.015F);
      model_.fineness = model_.style().cockpit_fineness;
      model_.material = &car_material("foam");
      bar({screen_top, shoulder, shoulder * flip, screen_top * flip});
      model_.material = &car_material(era_["cage"].text());
    }
    for (const float side : {-1.0F, 1.0F}) {
      model_.frame = glm::scale(glm::mat4(1), {side, 1, 1});
      model_.fineness = model_.style().cockpit_fineness;
      bar({front_foot, screen_foot, screen_top, hoop_top - glm::vec3(0.02F, 0.01F, 0)});
      model_.fineness = 1;
      bar({hoop_top - glm::vec3(0.04F, 0.02F, 0), strut});
      if (side > 0 || era_["cross_braced"].boolean())
        bar({hoop_top - glm::vec3(0.05F, 0.02F, 0), hoop_foot * flip});
      if (!model_.has_details()) continue;
      bar({front_foot + glm::vec3(0, 0.1F, 0), glm::mix(hoop_foot, hoop_belt, 0.8F)});
      if (era_["cross_braced"].boolean())
        bar({glm::mix(front_foot, screen_foot, 0.75F), hoop_foot + glm::vec3(0, 0.1F, 0)});
    }
    if (model_.has_details())
      pad_cage(screen_foot, screen_top, hoop_top - glm::vec3(0.02F, 0.01F, 0));
    model_.frame = glm::mat4(1);
  }

  /// Wraps the upper part of each front leg in foam. Cable ties hold it, and a wire below it.
  void pad_cage(glm::vec3 foot, glm::vec3 top, glm::vec3 rear) {
    model_.fineness = 1.5F * model_.style().cockpit_fineness;
    const auto band = [&](std::string_view material, float from, float to, float radius_m) {
      model_.material = &car_material(material);
      model_.tube(glm::mix(foot, top, from), glm::mix(foot, top, to), radius_m);
    };
    const glm::vec3 beside(-0.004F, -0.008F, 0.018F);
    for (const float side : {-1.0F, 1.0F}) {
      model_.frame = glm::scale(glm::mat4(1), {side, 1, 1});
      model_.material = &car_material("foam");
      model_.tube(std::array{RoundedCorner{glm::mix(foot, top, 0.52F)}, RoundedCorner{top, 0.1F},
                             RoundedCorner{glm::mix(top, rear, 0.7F)}},
                  std::array{0.0225F});
      for (const float along : {0.57F, 0.68F, 0.79F})
        band("cable-tie", along, along + 0.005F, 0.0229F);
      for (const float along : {0.2F, 0.38F}) band("cabin-black", along, along + 0.005F, 0.0192F);
      model_.tube(foot + beside, glm::mix(foot, top, 0.56F) + beside, 0.0028F);
    }
    model_.fineness = 1;
  }

  /// Sweeps the era's section from door to door, and extends it to the foot of the windscreen.
  void add_dashboard_top() {
    const int last = column_at(belt_, body_.eye.z - dashboard_ahead_m + 0.05F);
    const int steps = model_.has_details() ? 12 : 3;
    for (const TomlValue& strip : era_["dashboard"].items()) {
      const std::vector<glm::vec3> section =
          sample_within(read_corners(strip["section"]), false, model_.tolerance_m());
      const int count = static_cast<int>(section.size());
      const bool is_top = strip.has("top");
      model_.material = &car_material(strip["of"].text());
      model_.surface(count + (is_top ? 1 : 0), 2 * steps + 1, [&](int row, int column) {
        const float across = static_cast<float>(column) / steps - 1;
        const glm::vec3 foot = belt_[static_cast<int>(std::abs(across) * last)];
        const float x = std::copysign(foot.x - 0.015F, across);
        const glm::vec2 uv(std::abs(glm::fract(x * 0.99F + 0.5F) * 2 - 1), 0);
        // The front edge lies over the scuttle, or a coarse body would show a gap there.
        const glm::vec3 edge = foot + glm::vec3(0, 0.008F, 0.012F);
        if (row == count)
          return ModelBuilder::Point{{x, edge.y, std::min(edge.z, body_.eye.z + section.back().x)},
                                     uv};
        // The section sinks towards each door, where the belt line is lower than the scuttle.
        const float y =
            std::min(body_.eye.y + section[row].y,
                     foot.y + 0.03F + (1 - std::pow(std::abs(x) / belt_[last].x, 4.0F)) * 0.15F);
        return ModelBuilder::Point{{x, y, body_.eye.z + section[row].x},
                                   {uv.x, 1 - static_cast<float>(row) / count}};
      });
    }
  }

  void add_instruments() {
    visuals_.instruments = era_.has("display") ? before_driver(era_["display"]) : glm::mat4(0);
    visuals_.rev_counter = before_driver(era_["rev_counter"]);
    if (!era_.has("speedometer") || !model_.has_details()) return;
    const TomlValue dial = era_["speedometer"];
    glm::mat4 pivot = before_driver(dial);
    // A dial in the console is on the centre line, wherever the driver sits.
    if (dial.has("central")) pivot[3].x = 0;
    visuals_.needles = {{content::CarVisuals::Needle::Kind::speed, build_part("needle"), pivot}};
  }

  void add_controls() {
    const TomlValue wheel = era_["steering_wheel"];
    visuals_.steering_wheel = build_part(wheel["part"].text());
    visuals_.steering_column = before_driver(wheel);
    add_at(glm::inverse(placement_of(wheel)), "steering-arms");
    visuals_.hands = model_.take();
    const auto lever = [&](const TomlValue& table) {
      return content::DriverRig::Lever{build_part(table["part"].text()), before_driver(table),
                                       read_mm(table, "length", 0)};
    };
    const std::string glove = era_["glove"].text();
    visuals_.driver_rig = {.hands = {build_part(glove, -1), build_part(glove)},
                           .forearm = build_part(era_["forearm"].text()),
                           .upper_arm = build_part("upper-arm"),
                           .rim_radius_m = read_mm(wheel, "radius", 0),
                           .gear_lever = lever(era_["gear_lever"]),
                           .handbrake = lever(era_["handbrake"]),
                           .is_sequential = era_["gear_lever"].has("sequential")};
  }

  void darken_crevices() {
    const glm::vec3 eye = visuals_.eye;
    OcclusionGrid cabin({-0.8F, eye.y - 0.62F, eye.z - 1.25F}, {0.8F, eye.y + 0.25F, eye.z - 0.2F},
                        0.007F);
    cabin.add(visuals_.cabin);
    cabin.add(visuals_.dashboard);
    bake_occlusion(visuals_.dashboard, cabin, eye);
    OcclusionGrid wheel({-0.2F, -0.2F, -0.07F}, {0.2F, 0.2F, 0.04F}, 0.002F);
    wheel.add(visuals_.steering_wheel);
    bake_occlusion(visuals_.steering_wheel, wheel, {0, 0, 0.6F});
  }

  content::CarVisuals& visuals_;
  const BodyShape& shape_;
  const BodyDesign& body_;
  TomlValue era_;
  std::vector<glm::vec3> belt_, eave_;
  CabinLight light_;
  ModelBuilder& model_;
  glm::vec3 origin_;
};

}  // namespace

void add_interior(content::CarVisuals& visuals, const BodyShape& shape, ModelBuilder& cabin,
                  glm::vec3 origin) {
  InteriorBuilder(visuals, shape, cabin, origin).build();
}

}  // namespace hairpin::procgen
