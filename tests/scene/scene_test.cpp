#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "core/floats.h"
#include "scene/cars/car_model.h"
#include "scene/cars/dents.h"
#include "scene/frustum.h"
#include "scene/world/downfall.h"
#include "sources/generated/cars/garage.h"
#include "support/test_stages.h"
#include "support/testing.h"

namespace hairpin {
namespace {

const Car& kestrel() {
  static const Car car = *load_own_car("kestrel");
  return car;
}

const std::shared_ptr<const CarLook>& kestrel_look() {
  static const auto look = kestrel().make_look();
  return look;
}

TEST(CarLooks, TheCoarseSkinCoversAsMuchAsTheFineOneInAThirdOfItsTriangles) {
  const auto area_of = [](const Mesh& mesh, const std::vector<std::uint32_t>& indices) {
    float area = 0;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
      const auto corner = [&](int which) { return mesh.vertices[indices[first + which]].position; };
      area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return area;
  };
  const Mesh& skin = *kestrel_look()->shell.front().mesh;
  EXPECT_NEAR(area_of(skin, skin.coarse_indices) / area_of(skin, skin.indices), 1, 0.05);
  EXPECT_LT(skin.coarse_indices.size() * 3, skin.indices.size());
}

TEST(Dents, AHitOnTheNoseShortensItAndLeavesTheTailAlone) {
  const Mesh& sound = *kestrel_look()->shell.back().mesh;
  HitLog hits;
  hits.push_back({.strength = 255, .normal = {0, 0, 127}, .point = {0, 0, -26}});
  const CellBounds before = CellBounds().include(sound);
  const CellBounds after =
      CellBounds().include(dented(sound, hits, to_float(kestrel().spec.half_size_m)));
  EXPECT_GT(after.low.z, before.low.z + 0.2F);
  EXPECT_EQ(after.high.z, before.high.z);
}

RC_GTEST_PROP(Dents, NoVertexEverMovesPastItsLimits, ()) {
  Mesh sound = *kestrel_look()->shell.front().mesh;
  std::erase_if(sound.vertices, [count = 0](const Vertex&) mutable { return count++ % 40 != 0; });
  const glm::vec3 half_m = to_float(kestrel().spec.half_size_m);
  const auto triple = [] { return *rc::gen::arbitrary<Hit::Triple>(); };
  HitLog hits;
  while (!hits.full())
    hits.push_back({255, *rc::gen::element(Hit::Shape::flat, Hit::Shape::round), 9, triple(),
                    triple(), triple()});
  const Mesh bent = dented(sound, hits, half_m);
  for (std::size_t index = 0; index < sound.vertices.size(); ++index) {
    const glm::vec3 rest = sound.vertices[index].position;
    RC_ASSERT(glm::all(glm::lessThanEqual(glm::abs(bent.vertices[index].position - rest),
                                          dent_limits_m(rest, half_m) + 1e-4F)));
  }
}

TEST(LooseParts, EachSwingsThenHangsThenIsLeftBehind) {
  const Stage stage = flat_stage(Surface::gravel);
  const GlowSprites glows;
  for (const CarLook::Piece& piece : kestrel_look()->pieces) {
    CarModel model(kestrel_look());
    CarView car{.position = {0, 0.7F, 0},
                .half_size_m = to_float(kestrel().spec.half_size_m),
                .velocity = {0, 0, -25}};
    const glm::vec4 middle(CellBounds().include(*piece.model.front().mesh).middle(), 1);
    const auto displacement_m = [&](Fixed damage) {
      car.damage.panels[index_of(piece.panel)] = damage;
      for (int step = 0; step < 50; ++step, car.position.z -= 1)
        model.advance(car, stage.ground, {});
      DrawList list{.camera = {.position = car.position + 5.0F}};
      model.draw(car, {}, glows, list);
      const auto draw =
          std::ranges::find(list.meshes, piece.model.front().mesh,
                            [](const DrawList::MeshDraw& drawn) { return drawn.part->mesh; });
      return glm::distance(glm::vec3(draw->transform * middle), car.to_world(middle));
    };
    EXPECT_LT(displacement_m(0.3_fx), 1e-3);
    const float swinging_m = displacement_m(0.6_fx);
    EXPECT_GT(swinging_m, 0.01);
    EXPECT_GT(displacement_m(0.9_fx), swinging_m * 1.5F);
    EXPECT_GT(displacement_m(1_fx), 20);
  }
  EXPECT_EQ(kestrel_look()->pieces.size(), 4);
}

TEST(Lamps, ACarWithAPodLightsItsFourSpotsAtNight) {
  const auto lit_spots = [](const char* id, float darkness) {
    const auto look = load_own_car(id)->make_look();
    CarLamps lamps(look->lamps);
    lamps.advance({}, darkness);
    int lit = 0;
    for (std::size_t lamp = 0; lamp < look->lamps.size(); ++lamp)
      lit += look->lamps[lamp].kind == CarLook::Lamp::Kind::spot && lamps.level(lamp) > 0 ? 1 : 0;
    return lit;
  };
  EXPECT_EQ(lit_spots("wren", 1), 4);
  EXPECT_EQ(lit_spots("wren", 0), 0);
  EXPECT_EQ(lit_spots("kestrel", 1), 0);
}

TEST(Lamps, BrakeLampsFadeAndABrokenOneStaysDark) {
  const std::array<CarLook::Lamp, 2> pair{{{CarLook::Lamp::Kind::tail, Panel::left_tail_lamp},
                                           {CarLook::Lamp::Kind::tail, Panel::right_tail_lamp}}};
  CarLamps lamps(pair);
  CarView car{.brake = 1};
  car.damage.panels[index_of(Panel::right_tail_lamp)] = 1_fx;
  lamps.advance(car, 0);
  EXPECT_NEAR(lamps.level(0), 128 / 255.0, 0.01);
  lamps.advance(car, 0);
  car.brake = 0;
  lamps.advance(car, 0);
  EXPECT_NEAR(lamps.level(0), 175 / 255.0, 0.01);
  EXPECT_EQ(lamps.level(1), 0);
}

TEST(CarModel, ADistantCarHasUnderAFifthOfTheTriangles) {
  const auto indices_from = [](float distance_m) {
    DrawList list{.camera = {.position = {0, 0, distance_m}}};
    CarModel model(kestrel_look());
    model.draw({.half_size_m = to_float(kestrel().spec.half_size_m)}, {}, GlowSprites(), list);
    std::size_t indices = 0;
    for (const DrawList::MeshDraw& draw : list.meshes) indices += draw.part->mesh->indices.size();
    return indices;
  };
  EXPECT_LT(indices_from(80) * 5, indices_from(8));
}

TEST(ChaseCamera, SitsWhereTheOriginalsDoesAndTrailsATurn) {
  const Stage stage = flat_stage(Surface::gravel);
  CameraRig rig(stage, {}, CameraKind::chase);
  CarView car{.position = {0, 0.7F, 0}};
  rig.snap_to(car);
  EXPECT_LT(glm::distance(rig.camera(car, 1, 1.8F).position, {0, 2.2F, 6.5F}), 1e-3);
  car.orientation = glm::angleAxis(0.5F, glm::vec3(0, 1, 0));
  rig.advance(car);
  EXPECT_LT(glm::dot(rig.camera(car, 1, 1.8F).forward(), car.forward()), 0.93F);
  for (int step = 0; step < 40; ++step) rig.advance(car);
  EXPECT_GT(glm::dot(rig.camera(car, 1, 1.8F).forward(), car.forward()), 0.99F);
}

RC_GTEST_PROP(Cameras, NoneGoesUnderTheGround, ()) {
  static const Stage valley =
      profiled_stage(Surface::gravel, [](Fixed at_m) { return abs(at_m) / 2; });
  const CarView car{.position = {0, 0.7F, 0},
                    .orientation = to_float(Orientation().turned(any_vec3(2_fx))),
                    .half_size_m = {0.9F, 0.7F, 2}};
  for (std::size_t kind = 0; kind < count_of<CameraKind>; ++kind) {
    CameraRig rig(valley, {}, static_cast<CameraKind>(kind));
    rig.snap_to(car);
    const glm::vec3 eye = rig.camera(car, 1, 1.8F).position;
    RC_ASSERT(eye.y > std::abs(eye.z) / 2);
  }
}

RC_GTEST_PROP(Frustum, NeverCullsWhatTheLensWouldShowOnAnyScreen, ()) {
  const Camera camera{.orientation = to_float(Orientation().turned(any_vec3(2_fx)))};
  const Viewport viewport{0, 0, *rc::gen::element(720, 3440, 5120), 1440};
  const glm::vec3 point = to_float(any_vec3(100_fx));
  const glm::vec4 clip = glm::perspective(camera.vertical_view_rad, viewport.aspect(), 0.1F, 1e3F) *
                         glm::vec4(glm::inverse(camera.orientation) * point, 1);
  const bool shown = std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w;
  RC_ASSERT(Frustum(camera, viewport).sees(point, 0) == shown);
  RC_ASSERT(!shown || Frustum(camera, viewport).sees(CellBounds{point - 1.0F, point + 9.0F}));
}

TEST(Atmosphere, NightNeedsLampsAndWeatherChangesAlongTheStage) {
  const Surroundings finland{.sky = sky_of(Country::finland)};
  EXPECT_EQ(atmosphere_at(finland, {12_fx, 12_fx}, 0, 0).lighting.darkness, 0);
  EXPECT_EQ(atmosphere_at(finland, {23_fx, 23_fx}, 0, 0).lighting.darkness, 1);
  const Conditions worsening{12_fx, 15_fx, Weather::clear, Weather::storm};
  EXPECT_EQ(atmosphere_at(finland, worsening, 0.19F, 0).rain, 0);
  EXPECT_NEAR(atmosphere_at(finland, worsening, 0.58F, 0).rain, 0.5, 0.01);
  EXPECT_GT(atmosphere_at(finland, worsening, 1, 0).lighting.fog_per_m,
            10 * atmosphere_at(finland, worsening, 0, 0).lighting.fog_per_m);
}

RC_GTEST_PROP(Culling, KeepsWhateverIsInThePictureAndNothingBesideIt, ()) {
  const Viewport port{0, 0, *rc::gen::element(720, 1280, 3440, 5120), *rc::gen::element(800, 1440)};
  const auto share = [] { return *rc::gen::resize(100, rc::gen::inRange(-99, 100)) / 100.0F; };
  const Camera camera{.position{share() * 900, share() * 90, share() * 900},
                      .orientation = glm::quat(glm::vec3{share(), share() * 3, share()}),
                      .shift{share() / 2, share() / 2}};
  const auto seen_at = [&](glm::vec2 place) {
    const glm::vec2 slope = (place - camera.shift) * glm::vec2(port.aspect(), 1) *
                            std::tan(camera.vertical_view_rad / 2);
    return camera.position + camera.orientation * glm::vec3(slope, -1) * 200.0F;
  };
  const Frustum frustum(camera, port);
  const glm::vec2 place{share(), share()};
  RC_ASSERT(frustum.sees(seen_at(place), 0));
  RC_ASSERT(frustum.sees(CellBounds{seen_at(place) - 1.0F, seen_at(place) + 1.0F}));
  for (const float side : {-1.02F, 1.02F}) RC_ASSERT(!frustum.sees(seen_at({side, place.y}), 0));
}

TEST(Downfall, NothingFallsUnderARoof) {
  const auto drops_seen_from = [](float height_m) {
    DrawList list{.camera = {.position = {0, height_m, 0}}};
    Downfall().draw({.snow = 1}, flat_stage(Surface::gravel).ground, {}, list);
    return list.stream_vertices.size();
  };
  EXPECT_GT(drops_seen_from(2), 1000);
  EXPECT_EQ(drops_seen_from(-10), 0);
}

}  // namespace
}  // namespace hairpin
