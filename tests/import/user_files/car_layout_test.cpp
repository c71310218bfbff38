#include "import/user_files/car_layout.h"

#include "content/visuals/assembly.h"
#include "support/scratch.h"
#include "support/synthetic_gltf.h"
#include "support/testing.h"

namespace hairpin::importer {
namespace {

constexpr glm::vec3 synthetic_tyre_size{0.25, 0.6, 0.6};
const std::vector<glm::vec3> synthetic_hubs{
    {0.85, 0.3, 1.3}, {-0.85, 0.3, 1.3}, {0.85, 0.3, -1.3}, {-0.85, 0.3, -1.3}};

/// Builds a car of boxes. The cabin is behind the centre, which shows which way the car faces.
SyntheticGltf synthetic_box_car(const std::vector<std::string>& wheels = {"wheel_fl", "wheel_fr",
                                                                          "wheel_rl", "wheel_rr"}) {
  SyntheticGltf model;
  model.add_boxes("cabin", {1.4, 0.5, 1.8}, {{0, 1.15, -0.4}});
  model.add_boxes("body", {1.6, 0.6, 4}, {{0, 0.6, 0}});
  for (std::size_t wheel = 0; wheel < wheels.size(); ++wheel)
    model.add_boxes(wheels[wheel], synthetic_tyre_size, {synthetic_hubs[wheel]});
  return model;
}

void expect_box_car(const SyntheticGltf& model, int wheel_parts, int body_parts) {
  const gfx::Assembly car = read_car_model("m.gltf", model.beside());
  EXPECT_EQ(std::ranges::count(car, "wheel", &gfx::PlacedModel::name), wheel_parts);
  EXPECT_EQ(std::ranges::count(car, "body", &gfx::PlacedModel::name), body_parts);
  EXPECT_LT(
      glm::distance(content::bounds_of(car).high - content::bounds_of(car).low, {1.95, 1.4, 4}),
      1e-3);
  EXPECT_NEAR(content::bounds_of({car.data(), 1}).middle().z, -0.4, 1e-3);
}

TEST(CarLayout, OnlyWhatIsShapedAndPlacedAsAWheelTurns) {
  SyntheticGltf model = synthetic_box_car();
  model.add_boxes("SteeringWheel", {0.35, 0.35, 0.05}, {{0.4, 0.9, 0.3}});
  model.add_boxes("spare wheel", synthetic_tyre_size, {{0.3, 0.7, -1.6}});
  model.add_boxes("wheel arch", {0.2, 0.4, 0.8}, {{0.85, 0.6, 1.3}});
  model.add_boxes("BrakeCaliper", {0.1, 0.15, 0.1}, {{0.85, 0.3, 1.15}});
  model.add_boxes("disc", {0.05, 0.3, 0.3}, synthetic_hubs);
  model.add_root({{"name", "Four wheel drive"}});
  expect_box_car(model, 8, 6);
}

TEST(CarLayout, WheelsMayShareAMeshOrBeNamedByTheirParent) {
  SyntheticGltf shared = synthetic_box_car({});
  shared.add_boxes("Tires", synthetic_tyre_size, synthetic_hubs);
  expect_box_car(shared, 4, 2);

  SyntheticGltf nested = synthetic_box_car({"Object_1", "Object_2", "Object_3", "Object_4"});
  expect_box_car(nested, 0, 6);
  for (const int wheel : {2, 3, 4, 5})
    nested.add("nodes", {{"name", std::string(300, 'x') + "SteeredWheel"}, {"children", {wheel}}});
  expect_box_car(nested, 4, 2);
}

TEST(CarLayout, AFloorIsLeftOutButAnUndertrayIsNot) {
  SyntheticGltf model = synthetic_box_car();
  model.add_boxes("Plane", {10, 0.01, 10}, {{0, -0.01, 0}});
  model.add_boxes("shadow", {2, 0, 4.2}, {{0, 0.01, 0}});
  model.add_boxes("tray", {1.6, 0.01, 3.8}, {{0, 0.25, 0}});
  expect_box_car(model, 4, 3);
}

TEST(CarLayout, ACarIsTurnedByThePartsThatAreNamedFrontAndRear) {
  for (const double half_turn : {0.7854, 1.5708, -0.7854, 0.1745, -1.2}) {
    SyntheticGltf model = synthetic_box_car();
    model.add_root({{"rotation", {0, std::sin(half_turn), 0, std::cos(half_turn)}}});
    expect_box_car(model, 4, 2);
  }
}

TEST(CarLayout, OneWhoseNoseCannotBeFoundIsRefusedWithItsSize) {
  const auto refusal = [](const SyntheticGltf::Json& rotation) {
    SyntheticGltf model = synthetic_box_car({"a", "b", "c", "d"});
    model.add_root({{"rotation", rotation}});
    return error_from([&] { return read_car_model("m.gltf", model.beside()); });
  };
  EXPECT_THAT(refusal({0, 0.70711, 0, 0.70711}),
              testing::HasSubstr("m.gltf: it measures 4 by 1.4 by 1.95"));
  EXPECT_THAT(refusal({0.70711, 0, 0, 0.70711}), testing::HasSubstr("export it with +y up"));
}

TEST(CarLayout, TheCarFileCanTurnAModelWhoseNamesTellNothing) {
  for (const float turn_deg : {180.0F, 90.0F, -20.0F}) {
    SyntheticGltf model = synthetic_box_car({"a", "b", "c", "d"});
    const float half_turn = glm::radians(-turn_deg) / 2;
    model.add_root({{"rotation", {0, std::sin(half_turn), 0, std::cos(half_turn)}}});
    const gfx::Assembly car = read_car_model("m.gltf", model.beside(), turn_deg);
    EXPECT_LT(glm::distance(content::bounds_of({car.data(), 1}).middle(), {0, 1.15, -0.4}), 1e-3);
  }
}

}  // namespace
}  // namespace hairpin::importer
