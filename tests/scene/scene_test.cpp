#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "content/visuals/stage_visuals.h"
#include "core/math/floats.h"
#include "import/content_registry.h"
#include "procgen/cars/garage.h"
#include "render/renderer.h"
#include "scene/scene.h"
#include "support/test_stages.h"
#include "support/testing.h"

namespace hairpin {
namespace {

/// Two cars on a stage's road, of which the first is watched.
struct TwoCarScene {
  explicit TwoCarScene(const std::string& id) : stage(ContentRegistry().load_stage(id)) {
    const RouteSample road = stage.route.sample(100_fx);
    const CarView car{
        .position = to_float(road.position) + glm::vec3(0, 0.7F, 0),
        .orientation = glm::angleAxis(to_radians(heading_of(road.direction)), glm::vec3(0, 1, 0)),
        .half_size_m = {0.9F, 0.7F, 2}};
    race.cars = {car, car};
    race.cars[1].position = car.to_world({0, 0, -10});
  }

  [[nodiscard]] Camera camera(CameraKind kind) const {
    CameraRig rig(stage, visuals->eye, kind);
    rig.snap_to(race.cars[0]);
    return rig.camera(race.cars[0], 1, 16.0F / 9);
  }

  const DrawList& draw(CameraKind kind, const Camera& camera) {
    scene.prepare(camera, 30);
    scene.advance(race);
    scene.draw(race, 1, {.kind = kind, .camera = camera, .viewport = {0, 0, 1280, 720}}, list);
    return list;
  }

  Stage stage;
  std::shared_ptr<const CarVisuals> visuals = load_own_car("kestrel")->make_visuals();
  Scene scene{stage, std::array{visuals, visuals}, scene_settings_for(Quality::low)};
  RaceView race;
  DrawList list;
};

TEST(SceneSlow, OnlyACarBetweenTheCameraAndYoursIsSeenThrough) {
  TwoCarScene watch("pad-tarmac");
  const auto is_ghost_at = [&](glm::vec3 offset_m) {
    watch.race.cars[1].position = watch.race.cars[0].to_world(offset_m);
    return std::ranges::count(watch.draw(CameraKind::chase, watch.camera(CameraKind::chase)).meshes,
                              RenderQueue::ghost, &DrawList::MeshDraw::queue) > 0;
  };
  EXPECT_TRUE(is_ghost_at({0, 0, 5}));
  EXPECT_FALSE(is_ghost_at({2.5F, 0, 5}));
  EXPECT_FALSE(is_ghost_at({0, 0, -5}));
}

TEST(SceneSlow, AGhostFadesAwayAsItComesLevelWithYourCar) {
  TwoCarScene watch("pad-tarmac");
  watch.race.contact = false;
  const auto opacity_ahead = [&](float ahead_m) {
    watch.race.cars[1].position = watch.race.cars[0].to_world({0, 0, -ahead_m});
    const auto& draws = watch.draw(CameraKind::chase, watch.camera(CameraKind::chase)).meshes;
    const auto ghost = std::ranges::find(draws, RenderQueue::ghost, &DrawList::MeshDraw::queue);
    return ghost == draws.end() ? 0 : ghost->shading.opacity;
  };
  EXPECT_EQ(opacity_ahead(0.5F), 0);
  EXPECT_THAT(opacity_ahead(1.7F), testing::FloatNear(0.5F, 0.2F));
  EXPECT_EQ(opacity_ahead(4), 1);
}

TEST(SceneSlow, ARivalLightsTheRoadAheadOfItByNightOnly) {
  TwoCarScene watch("pad-tarmac");
  const auto lit_ahead_m = [&](int hour) {
    watch.race.conditions = {Fixed(hour), Fixed(hour)};
    const DrawList& list = watch.draw(CameraKind::chase, watch.camera(CameraKind::chase));
    const CarView& rival = watch.race.cars[1];
    float furthest_m = 0;
    for (const DrawList::StreamDraw& draw : list.streams) {
      if (draw.queue != RenderQueue::decal || draw.material->blend != Blend::add) continue;
      for (const Vertex& vertex : std::span(list.stream_vertices).subspan(draw.first, draw.count))
        furthest_m =
            std::max(furthest_m, glm::dot(vertex.position - rival.position, rival.forward()));
    }
    return furthest_m;
  };
  EXPECT_GT(lit_ahead_m(23), 15);
  EXPECT_EQ(lit_ahead_m(12), 0);
}

TEST(SceneSlow, HeadlightsFallOnAllTheRoadsVertices) {
  TwoCarScene watch("finland-01");
  const auto near_vertices = [&](int hour) {
    watch.race.conditions = {Fixed(hour), Fixed(hour)};
    std::size_t count = 0;
    for (const auto& draw : watch.draw(CameraKind::chase, watch.camera(CameraKind::chase)).meshes)
      count += draw.queue == RenderQueue::terrain ? draw.part->mesh->vertices.size() : 0;
    return count;
  };
  const std::size_t by_day = near_vertices(12);
  EXPECT_GT(near_vertices(0), by_day * 5 / 4);
}

TEST(SceneSlow, RimsAreDrawnOnlyOnTheSideThatIsSeen) {
  TwoCarScene watch("pad-tarmac");
  watch.race.cars[1].position.x += 500;
  const CarView& car = watch.race.cars[0];
  const auto rims_seen_from = [&](glm::vec3 place) {
    const Camera camera = look_at(car.to_world(place), car.position, 50);
    return std::ranges::count_if(watch.draw(CameraKind::far, camera).meshes, [&](const auto& draw) {
      return draw.queue == RenderQueue::opaque &&
             draw.part->mesh == watch.visuals->wheel.back().mesh;
    });
  };
  EXPECT_EQ(rims_seen_from({0, 1, 6}), 0);
  EXPECT_EQ(rims_seen_from({3, 1, 6}), 2);
  EXPECT_EQ(rims_seen_from({-3, 1, -6}), 2);
}

TEST(SceneSlow, NoTreeStandsInFrontOfATracksideLens) {
  TwoCarScene watch("finland-01");
  const auto nearest_tree = [&](const Camera& camera) {
    const DrawList& list = watch.draw(CameraKind::trackside, camera);
    glm::vec3 nearest(1e6F);
    for (const DrawList::InstancedDraw& draw : list.instanced) {
      const bool tall = CellBounds().include(*draw.part->mesh).high.y > 8;
      if (draw.queue != RenderQueue::opaque || !tall) continue;
      for (const Instance& tree : std::span(list.instances).subspan(draw.first, draw.count)) {
        if (glm::distance(tree.position, camera.position) < glm::distance(nearest, camera.position))
          nearest = tree.position;
      }
    }
    return nearest;
  };
  Camera camera = watch.camera(CameraKind::trackside);
  camera.position = nearest_tree(camera) - camera.forward() * 3.0F;
  EXPECT_GT(glm::distance(nearest_tree(camera), camera.position), 8);
  camera.foliage_clearance_m = 0;
  EXPECT_LT(glm::distance(nearest_tree(camera), camera.position), 4);
}

TEST(SceneSlow, UnderAHighSunTreesCastTheirShadowsFromLevelCards) {
  const auto cards_at = [](int hour) {
    TwoCarScene watch("australia-02");
    watch.race.conditions = {Fixed(hour), Fixed(hour)};
    int cards = 0;
    for (const auto& draw :
         watch.draw(CameraKind::chase, watch.camera(CameraKind::chase)).instanced) {
      const CellBounds bounds = CellBounds().include(*draw.part->mesh);
      if (draw.queue != RenderQueue::shadow_caster ||
          draw.part->material.shading != Shading::foliage || bounds.high.y < 5)
        continue;
      EXPECT_LT(draw.part->mesh->indices.size(), 60U)
          << "a whole tree would make the frame stutter";
      cards += bounds.low.y == bounds.high.y ? draw.count : 0;
    }
    return cards;
  };
  EXPECT_GT(cards_at(12), 5);
  EXPECT_EQ(cards_at(17), 0);
}

TEST(SceneSlow, TheServiceBayStandsOnTheGroundBehindTheCar) {
  TwoCarScene watch("pad-tarmac");
  const Camera camera = watch.camera(CameraKind::far);
  const auto things_behind = [&] {
    return std::ranges::count_if(watch.draw(CameraKind::far, camera).meshes, [&](const auto& draw) {
      const glm::vec3 foot(draw.transform[3]);
      const float behind_m = glm::dot(foot - watch.race.cars[0].position, camera.forward());
      return draw.queue == RenderQueue::opaque && std::abs(foot.y) < 0.01F && behind_m > 2.8F &&
             behind_m < 12;
    });
  };
  EXPECT_EQ(things_behind(), 0);
  watch.race.turntable = watch.race.service_bay = true;
  EXPECT_GT(things_behind(), 7);
}

}  // namespace
}  // namespace hairpin
