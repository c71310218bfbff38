#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <vector>

#include "core/math/floats.h"
#include "procgen/cars/garage.h"
#include "scene/cars/car_model.h"
#include "scene/cars/creases.h"
#include "scene/cars/dents.h"
#include "support/test_stages.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

const content::Car& kestrel() {
  static const content::Car car = *procgen::load_own_car("kestrel");
  return car;
}

const std::shared_ptr<const content::CarVisuals>& kestrel_visuals() {
  static const auto visuals = kestrel().make_visuals();
  return visuals;
}

view::CarView standing_kestrel() { return {.half_size_m = to_float(kestrel().spec.half_size_m)}; }

/// Returns the transforms with which a model is drawn.
std::vector<glm::mat4> places_in(const gfx::DrawList& list, const gfx::Model& model) {
  std::vector<glm::mat4> places;
  for (const gfx::DrawList::MeshDraw& draw : list.meshes) {
    if (draw.part->mesh == model.front().mesh) places.push_back(draw.transform);
  }
  return places;
}

struct DrivenKestrel : testing::Test {
  void advance(int ticks, float dirt = 0, float rain = 0) {
    for (int tick = 0; tick < ticks; ++tick) model.advance(car, stage.ground, {.rain = rain}, dirt);
  }
  const gfx::DrawList& draw(view::CameraKind camera, CockpitOptions cockpit = {}) {
    list.clear();
    list.camera.position = car.position + glm::vec3(3, 1, 0);
    model.draw(car, {.seen_from = camera, .cockpit = cockpit}, glows, list);
    return list;
  }
  glm::vec3 hand(std::size_t side, CockpitOptions cockpit = {}) {
    return places_in(draw(view::CameraKind::cockpit, cockpit), rig.hands[side]).at(0)[3];
  }

  const content::Stage stage = flat_stage(content::Surface::gravel);
  const content::CarVisuals& visuals = *kestrel_visuals();
  const content::DriverRig& rig = *visuals.driver_rig;
  CarModel model{kestrel_visuals()};
  view::CarView car = standing_kestrel();
  GlowSprites glows;
  gfx::DrawList list;
};

TEST_F(DrivenKestrel, TheWheelTurnsByTheRealAngleWhileTheHandsStayOnTheirOwnSides) {
  const CockpitOptions cockpit{.lock_to_lock_deg = 540};
  const glm::vec3 left = hand(0), right = hand(1);
  car.steering = 0.5F;
  const glm::mat4 turn =
      glm::inverse(visuals.steering_column) *
      places_in(draw(view::CameraKind::cockpit, cockpit), visuals.steering_wheel).at(0);
  EXPECT_NEAR(glm::degrees(std::atan2(turn[0].y, turn[0].x)), 135, 0.1);
  EXPECT_LT(hand(0, cockpit).y, left.y - 0.1F);
  EXPECT_GT(hand(1, cockpit).y, right.y + 0.05F);
  EXPECT_GT(hand(1, cockpit).x, visuals.eye.x);
}

TEST_F(DrivenKestrel, TheRightHandShiftsAndPullsTheHandbrakeAndThenReturns) {
  const glm::vec3 left = hand(0), right = hand(1);
  const auto from_grip_m = [&](const content::DriverRig::Lever& lever) {
    const glm::vec3 held = hand(1);
    return glm::distance(
        held, glm::vec3(places_in(list, lever.model).at(0) * glm::vec4(0, lever.length_m, 0, 1)));
  };
  car.gear = 1;
  advance(4);
  EXPECT_LT(from_grip_m(rig.gear_lever), 0.01);
  car.handbrake = 1;
  advance(12);
  EXPECT_LT(from_grip_m(rig.handbrake), 0.01);
  EXPECT_EQ(hand(0), left);
  car.handbrake = 0;
  advance(12);
  EXPECT_LT(glm::distance(hand(1), right), 0.001);
}

TEST_F(DrivenKestrel, TheLeftHandComesBackUpWhenItSteersAlone) {
  const float straight_m = hand(0).y;
  car.wheel_angle_rad = 0.5F;
  EXPECT_LT(hand(0).y, straight_m);
  car.handbrake = 1;
  advance(12);
  EXPECT_GT(hand(0).y, straight_m);
}

TEST_F(DrivenKestrel, OnlyAWheelThatSpinsIsBlurred) {
  const gfx::Model rim{visuals.wheel.back()};
  EXPECT_EQ(places_in(draw(view::CameraKind::chase), rim).size(), 2);
  car.wheels[1].speed_m_per_s = 25;
  EXPECT_EQ(places_in(draw(view::CameraKind::chase), rim).size(), 1);
}

TEST_F(DrivenKestrel, LiftingOffAtHighRevsSpitsABriefFlameFromThePipe) {
  const auto sprites_at_pipe = [&] {
    return std::ranges::count_if(draw(view::CameraKind::chase).stream_vertices,
                                 [&](const gfx::Vertex& vertex) {
                                   return glm::distance(vertex.position, visuals.exhaust) < 0.12F;
                                 });
  };
  car.rpm = car.limiter_rpm = 7000;
  car.throttle = 1;
  advance(1);
  EXPECT_EQ(sprites_at_pipe(), 0);
  car.throttle = 0;
  advance(1);
  EXPECT_GT(sprites_at_pipe(), 0);
  advance(5);
  EXPECT_EQ(sprites_at_pipe(), 0);
}

TEST_F(DrivenKestrel, DirtGathersOnTheWindscreenAndTheWipersClearMostOfIt) {
  const auto sprite_vertices = [&] {
    return draw(view::CameraKind::cockpit).stream_vertices.size();
  };
  const std::size_t clean = sprite_vertices();
  advance(1, 0.1F);
  const std::size_t dirty = sprite_vertices();
  EXPECT_GT(dirty, clean + 200);
  advance(40, 0.12F);
  EXPECT_LT(sprite_vertices() - clean, (dirty - clean) * 3 / 4);
}

TEST_F(DrivenKestrel, TarmacTyresComeWithALowerBodyAndNoMudFlaps) {
  const float gravel_m = places_in(draw(view::CameraKind::chase), visuals.shell).at(0)[3].y;
  EXPECT_EQ(places_in(list, visuals.wheel).size(), 4);
  EXPECT_EQ(places_in(list, visuals.mud_flaps).size(), 1);
  car.tyre = content::Tyre::dry_tarmac;
  EXPECT_LT(places_in(draw(view::CameraKind::chase), visuals.shell).at(0)[3].y, gravel_m - 0.03F);
  EXPECT_EQ(places_in(list, visuals.tarmac_wheel).size(), 4);
  EXPECT_EQ(places_in(list, visuals.mud_flaps).size(), 0);
}

TEST_F(DrivenKestrel, AWheelComesOffOnlyInTheCrashThatEndsTheStage) {
  car.position.y = car.half_size_m.y;
  car.velocity = {0, 0, -15};
  car.damage.parts[index_of(content::CarPart::suspension_front_right)] = 1_fx;
  const auto from_hub_m = [&] {
    advance(30);
    return glm::distance(
        glm::vec3(places_in(draw(view::CameraKind::chase), visuals.wheel).at(1)[3]),
        car.to_world(visuals.hubs[1]));
  };
  EXPECT_LT(from_hub_m(), 0.01);
  car.retired = content::Retirement::suspension;
  EXPECT_GT(from_hub_m(), 3);
}

TEST(Scrapes, AppearOnlyOnTheSideThatWasHit) {
  DamagedCar car(kestrel_visuals());
  EXPECT_FALSE(car.shell_scrapes);
  content::HitLog hits;
  hits.push_back({.strength = 80, .normal = {-127, 0, 0}, .point = {11, 0, 0}});
  car.update(hits, to_float(kestrel().spec.half_size_m));
  ASSERT_TRUE(car.shell_scrapes);
  EXPECT_GT(content::CellBounds().include(*car.shell_scrapes->mesh).low.x, 0.3);
}

TEST(Dents, AHitOnTheNoseShortensItAndLeavesTheTailAlone) {
  const gfx::Mesh& undamaged = *kestrel_visuals()->distant.front().mesh;
  content::HitLog hits;
  hits.push_back({.strength = 255, .normal = {0, 0, 127}, .point = {0, 0, -26}});
  const content::CellBounds before = content::CellBounds().include(undamaged);
  const content::CellBounds after =
      content::CellBounds().include(dented(undamaged, hits, to_float(kestrel().spec.half_size_m)));
  EXPECT_GT(after.low.z, before.low.z + 0.2F);
  EXPECT_EQ(after.high.z, before.high.z);
}

TEST(Creases, AHitOnTheNoseFoldsItSharplyAndTentsTheBonnet) {
  const glm::vec3 half_m = to_float(kestrel().spec.half_size_m);
  const content::CarVisuals& sound = *kestrel_visuals()->simplified;
  content::HitLog hits;
  hits.push_back({.strength = 220, .normal = {0, 0, 127}, .point = {0, 0, -26}});
  // A fold is sharp where one point of a smooth surface has got two normals.
  const auto [rest, bent] = creased(*sound.shell.front().mesh, hits, half_m);
  const std::size_t first_cut = sound.shell.front().mesh->vertices.size();
  int sharp = 0;
  for (std::size_t at = first_cut; at < rest.vertices.size(); ++at) {
    EXPECT_LT(rest.vertices[at].position.z, 0) << "the rear half is not cut";
    for (std::size_t next = at + 1; next < std::min(at + 8, rest.vertices.size()); ++next) {
      if (rest.vertices[at].position != rest.vertices[next].position) continue;
      EXPECT_LT(glm::distance(bent.vertices[at].position, bent.vertices[next].position), 1e-3);
      sharp += glm::dot(bent.vertices[at].normal, bent.vertices[next].normal) < 0.9F ? 1 : 0;
    }
  }
  EXPECT_GT(sharp, 50);

  DamagedCar car(kestrel_visuals()->simplified);
  car.update(hits, half_m);
  const auto top_m = [](const content::CarVisuals& visuals) {
    return content::CellBounds().include(*visuals.pieces.front().model.front().mesh).high.y;
  };
  EXPECT_GT(top_m(car.visuals), top_m(sound) + 0.04F);
  EXPECT_LT(top_m(car.visuals), sound.eye.y - 0.08F) << "the driver sees over it";
}

TEST_F(DrivenKestrel, TheFingersWrapRoundTheRim) {
  std::array<bool, 12> is_covered{};
  for (const gfx::Vertex& vertex : rig.hands[1].front().mesh->vertices) {
    const glm::vec3 place = vertex.position;
    if (std::abs(place.y) < 0.03F && std::hypot(place.x, place.z) < 0.03F)
      is_covered[static_cast<std::size_t>(glm::degrees(std::atan2(place.x, place.z)) + 360) / 30 %
                 12] = true;
  }
  EXPECT_GE(std::ranges::count(is_covered, true), 11);
}

TEST_F(DrivenKestrel, AppearsOnlyInTheProbeFaceThatLooksAtIt) {
  car.position = {0, 0, 15};
  draw(view::CameraKind::chase);
  for (gfx::CachedView& face : list.probe.faces) face.dirty = true;
  model.draw_in_probe(car, list.probe);
  for (std::size_t face = 0; face < list.probe.faces.size(); ++face)
    EXPECT_EQ(list.probe.faces[face].objects.meshes.empty(), face != 4) << face;
}

RC_GTEST_PROP(Dents, NoVertexEverMovesPastItsLimits, ()) {
  gfx::Mesh undamaged = *kestrel_visuals()->shell.front().mesh;
  std::erase_if(undamaged.vertices,
                [count = 0](const gfx::Vertex&) mutable { return count++ % 200 != 0; });
  const glm::vec3 half_m = to_float(kestrel().spec.half_size_m);
  const auto triple = [] { return *rc::gen::arbitrary<content::Hit::PackedVector>(); };
  content::HitLog hits;
  while (!hits.full())
    hits.push_back({255, *rc::gen::element(content::Hit::Shape::flat, content::Hit::Shape::round),
                    9, triple(), triple(), triple()});
  const gfx::Mesh bent = dented(undamaged, hits, half_m);
  for (std::size_t index = 0; index < undamaged.vertices.size(); ++index) {
    const glm::vec3 rest = undamaged.vertices[index].position;
    RC_ASSERT(glm::all(glm::lessThanEqual(glm::abs(bent.vertices[index].position - rest),
                                          dent_limits_m(rest, half_m) + 1e-4F)));
  }
}

TEST(LooseParts, EachSwingsThenHangsThenIsLeftBehind) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  const GlowSprites glows;
  for (const content::CarVisuals::Piece& piece : kestrel_visuals()->pieces) {
    CarModel model(kestrel_visuals());
    view::CarView car{.position = {0, 0.7F, 0},
                      .half_size_m = to_float(kestrel().spec.half_size_m),
                      .velocity = {0, 0, -25}};
    const glm::vec4 middle(content::CellBounds().include(*piece.model.front().mesh).middle(), 1);
    const auto displacement_m = [&](Fixed damage) {
      car.damage.parts[index_of(piece.car_part)] = damage;
      for (int step = 0; step < 50; ++step, car.position.z -= 1)
        model.advance(car, stage.ground, {});
      gfx::DrawList list{.camera = {.position = car.position + 5.0F}};
      model.draw(car, {}, glows, list);
      const auto draw =
          std::ranges::find(list.meshes, piece.model.front().mesh,
                            [](const gfx::DrawList::MeshDraw& drawn) { return drawn.part->mesh; });
      return glm::distance(glm::vec3(draw->transform * middle),
                           car.to_world(middle) + car.up() * kestrel_visuals()->loose_ride_m);
    };
    EXPECT_LT(displacement_m(0.3_fx), 1e-3);
    const float swinging_m = displacement_m(0.6_fx);
    EXPECT_GT(swinging_m, 0.01);
    EXPECT_GT(displacement_m(0.9_fx), swinging_m * 1.5F);
    EXPECT_GT(displacement_m(1_fx), 20);
  }
  EXPECT_EQ(kestrel_visuals()->pieces.size(), 5);
}

TEST(Lamps, ACarWithAPodLightsItsFourSpotsAtNight) {
  const auto lit_spots = [](const char* id, float darkness) {
    const auto visuals = procgen::load_own_car(id)->make_visuals();
    CarLamps lamps(visuals->lamps);
    lamps.advance({}, darkness);
    int lit = 0;
    for (std::size_t lamp = 0; lamp < visuals->lamps.size(); ++lamp)
      lit += visuals->lamps[lamp].kind == content::CarVisuals::Lamp::Kind::spot &&
                     lamps.level(lamp) > 0
                 ? 1
                 : 0;
    return lit;
  };
  EXPECT_EQ(lit_spots("wren", 1), 4);
  EXPECT_EQ(lit_spots("wren", 0), 0);
  EXPECT_EQ(lit_spots("kestrel", 1), 0);
}

TEST(Lamps, BrakeLampsFadeAndABrokenOneStaysDark) {
  const std::array<content::CarVisuals::Lamp, 2> pair{
      {{content::CarVisuals::Lamp::Kind::tail, content::CarPart::left_tail_lamp},
       {content::CarVisuals::Lamp::Kind::tail, content::CarPart::right_tail_lamp}}};
  CarLamps lamps(pair);
  view::CarView car{.brake = 1};
  car.damage.parts[index_of(content::CarPart::right_tail_lamp)] = 1_fx;
  lamps.advance(car, 0);
  EXPECT_NEAR(lamps.level(0), 128 / 255.0, 0.01);
  lamps.advance(car, 0);
  car.brake = 0;
  lamps.advance(car, 0);
  EXPECT_NEAR(lamps.level(0), 175 / 255.0, 0.01);
  EXPECT_EQ(lamps.level(1), 0);
}

TEST(Lamps, OurCarsTailLampsArePushedInWithItsTail) {
  const GlowSprites glows;
  const auto glow_z = [&](const content::HitLog& hits) {
    gfx::DrawList list{.camera = {.position = {0, 0, 8}}};
    const view::CarView car{
        .half_size_m = to_float(kestrel().spec.half_size_m), .brake = 1, .damage{hits}};
    CarModel model(kestrel_visuals());
    model.advance(car, {}, {});
    model.draw(car, {}, glows, list);
    const auto glow =
        std::ranges::find(list.streams, &glows.material(), &gfx::DrawList::StreamDraw::material);
    return glow == list.streams.end() ? 0 : list.stream_vertices[glow->first].position.z;
  };
  content::HitLog hits;
  const float sound_z = glow_z(hits);
  hits.push_back({.strength = 255, .normal = {0, 0, -127}, .point = {0, 0, 26}});
  EXPECT_THAT(sound_z - glow_z(hits), testing::AllOf(testing::Gt(0.05F), testing::Lt(1)));
}

TEST(CarModel, ADistantCarHasUnderAFifthOfTheTriangles) {
  const auto indices_from = [](float distance_m) {
    gfx::DrawList list{.camera = {.position = {0, 0, distance_m}}};
    CarModel model(kestrel_visuals());
    model.draw({.half_size_m = to_float(kestrel().spec.half_size_m)}, {}, GlowSprites(), list);
    std::size_t indices = 0;
    for (const gfx::DrawList::MeshDraw& draw : list.meshes)
      indices += draw.part->mesh->indices.size();
    return indices;
  };
  EXPECT_LT(indices_from(80) * 5, indices_from(8));
}

}  // namespace
}  // namespace hairpin::scene
