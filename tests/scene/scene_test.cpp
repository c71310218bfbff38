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

namespace hairpin::scene {
namespace {

/// Places two cars on a stage's road. The camera follows the first.
struct TwoCarScene {
  explicit TwoCarScene(const std::string& id, gfx::Quality quality = gfx::Quality::low)
      : stage(importer::ContentRegistry().load_stage(id)),
        settings(render::scene_settings_for(quality)) {
    const content::RouteSample road = stage.route.sample(100_fx);
    const view::CarView car{
        .position = to_float(road.position) + glm::vec3(0, 0.7F, 0),
        .orientation = glm::angleAxis(to_radians(heading_of(road.direction)), glm::vec3(0, 1, 0)),
        .half_size_m = {0.9F, 0.7F, 2}};
    race.cars = {car, car};
    race.cars[1].position = car.to_world({0, 0, -10});
  }

  [[nodiscard]] gfx::Camera camera(view::CameraKind kind) const {
    CameraRig rig(stage, visuals->eye, kind);
    rig.snap_to(race.cars[0]);
    return rig.camera(race.cars[0], 1, 16.0F / 9);
  }

  const gfx::DrawList& draw(view::CameraKind kind, const gfx::Camera& camera) {
    scene.prepare(camera, 30);
    scene.advance(race);
    scene.draw(race, 1, {.kind = kind, .camera = camera, .viewport = {0, 0, 1280, 720}}, list);
    return list;
  }

  content::Stage stage;
  gfx::SceneSettings settings;
  std::shared_ptr<const content::CarVisuals> visuals =
      procgen::load_own_car("kestrel")->make_visuals();
  Scene scene{stage, std::array{visuals, visuals}, settings};
  view::RaceView race;
  gfx::DrawList list;
};

TEST(SceneSlow, AShorterStepRaisesNoMoreDust) {
  TwoCarScene watch("pad-gravel");
  const gfx::Camera camera = watch.camera(view::CameraKind::far);
  const auto vertices_after_a_second = [&](content::Handling handling) {
    watch.scene.reset();
    watch.race.time_step = content::time_step_of(handling);
    for (int time_cs = 0; time_cs < 100; time_cs += watch.race.time_step.cs)
      watch.scene.advance(watch.race);
    return watch.draw(view::CameraKind::far, camera).stream_vertices.size();
  };
  const std::size_t parked = vertices_after_a_second(content::Handling::classic);
  watch.race.cars[0].wheels.fill({.touching = true, .slip_m_per_s = 9});
  const std::size_t classic = vertices_after_a_second(content::Handling::classic);
  EXPECT_GT(classic, parked + 400);
  EXPECT_EQ(vertices_after_a_second(content::Handling::simulation), classic);
}

TEST(SceneSlow, OnlyACarBetweenTheCameraAndYoursIsSeenThrough) {
  TwoCarScene watch("pad-tarmac");
  const auto is_ghost_at = [&](glm::vec3 offset_m) {
    watch.race.cars[1].position = watch.race.cars[0].to_world(offset_m);
    return std::ranges::count(
               watch.draw(view::CameraKind::chase, watch.camera(view::CameraKind::chase)).meshes,
               gfx::RenderQueue::ghost, &gfx::DrawList::MeshDraw::queue) > 0;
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
    const auto& draws =
        watch.draw(view::CameraKind::chase, watch.camera(view::CameraKind::chase)).meshes;
    const auto ghost =
        std::ranges::find(draws, gfx::RenderQueue::ghost, &gfx::DrawList::MeshDraw::queue);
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
    const gfx::DrawList& list =
        watch.draw(view::CameraKind::chase, watch.camera(view::CameraKind::chase));
    const view::CarView& rival = watch.race.cars[1];
    float furthest_m = 0;
    for (const gfx::DrawList::StreamDraw& draw : list.streams) {
      if (draw.queue != gfx::RenderQueue::decal || draw.material->blend != gfx::Blend::add)
        continue;
      for (const gfx::Vertex& vertex :
           std::span(list.stream_vertices).subspan(draw.first, draw.count))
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
    for (const auto& draw :
         watch.draw(view::CameraKind::chase, watch.camera(view::CameraKind::chase)).meshes)
      count += draw.queue == gfx::RenderQueue::terrain ? draw.part->mesh->vertices.size() : 0;
    return count;
  };
  const std::size_t by_day = near_vertices(12);
  EXPECT_GT(near_vertices(0), by_day * 5 / 4);
}

TEST(SceneSlow, RimsAreDrawnOnlyOnTheSideThatIsSeen) {
  TwoCarScene watch("pad-tarmac");
  watch.race.cars[1].position.x += 500;
  const view::CarView& car = watch.race.cars[0];
  const auto rims_seen_from = [&](glm::vec3 place) {
    const gfx::Camera camera = gfx::look_at(car.to_world(place), car.position, 50);
    return std::ranges::count_if(
        watch.draw(view::CameraKind::far, camera).meshes, [&](const auto& draw) {
          return draw.queue == gfx::RenderQueue::opaque &&
                 draw.part->mesh == watch.visuals->simplified->wheel.back().mesh;
        });
  };
  EXPECT_EQ(rims_seen_from({0, 1, 6}), 0);
  EXPECT_EQ(rims_seen_from({3, 1, 6}), 2);
  EXPECT_EQ(rims_seen_from({-3, 1, -6}), 2);
}

TEST(SceneSlow, NoTreeStandsInFrontOfATracksideLens) {
  TwoCarScene watch("finland-01");
  const auto nearest_tree = [&](const gfx::Camera& camera) {
    const gfx::DrawList& list = watch.draw(view::CameraKind::trackside, camera);
    glm::vec3 nearest(1e6F);
    for (const gfx::DrawList::InstancedDraw& draw : list.instanced) {
      const bool tall = content::CellBounds().include(*draw.part->mesh).high.y > 8;
      if (draw.queue != gfx::RenderQueue::opaque || !tall) continue;
      for (const gfx::Instance& tree : std::span(list.instances).subspan(draw.first, draw.count)) {
        if (glm::distance(tree.position, camera.position) < glm::distance(nearest, camera.position))
          nearest = tree.position;
      }
    }
    return nearest;
  };
  gfx::Camera camera = watch.camera(view::CameraKind::trackside);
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
    watch.draw(view::CameraKind::chase, watch.camera(view::CameraKind::chase));
    for (const auto& draw : watch.list.cascades.at(0).objects.instanced) {
      const content::CellBounds bounds = content::CellBounds().include(*draw.part->mesh);
      if (draw.part->material.shading != gfx::Shading::foliage || bounds.high.y < 5) continue;
      EXPECT_LT(draw.part->mesh->indices.size(), 60U)
          << "a whole tree would make the frame stutter";
      cards += bounds.low.y == bounds.high.y ? draw.count : 0;
    }
    return cards;
  };
  EXPECT_GT(cards_at(12), 5);
  EXPECT_EQ(cards_at(17), 0);
}

TEST(SceneSlow, ShadowsReachTheFarTreesAndFarCascadesAreKept) {
  TwoCarScene watch("finland-01", gfx::Quality::high);
  const gfx::Camera camera = watch.camera(view::CameraKind::chase);
  watch.scene.prepare(camera, 10'000);
  const gfx::DrawList& list = watch.draw(view::CameraKind::chase, camera);
  EXPECT_TRUE(std::ranges::any_of(list.cascades.back().objects.instances, [&](const auto& tree) {
    return glm::distance(tree.position, camera.position) > 400;
  }));
  EXPECT_FALSE(list.hill_shadows.objects.meshes.empty());
  watch.draw(view::CameraKind::chase, camera);
  EXPECT_TRUE(list.cascades.front().dirty);
  EXPECT_FALSE(list.cascades.back().dirty);
  EXPECT_FALSE(list.hill_shadows.dirty);
}

TEST(SceneSlow, EveryCarsHeadlampsComeOnAtDusk) {
  TwoCarScene watch("pad-tarmac", gfx::Quality::medium);
  watch.race.contact = true;
  const auto headlamps_at = [&](Fixed hour) {
    watch.race.conditions = {hour, hour};
    return std::ranges::count_if(
        watch.draw(view::CameraKind::chase, watch.camera(view::CameraKind::chase)).lights.lamps,
        &gfx::Lamp::is_headlamp);
  };
  EXPECT_EQ(headlamps_at(12_fx), 0);
  EXPECT_EQ(headlamps_at(19.3_fx), 2);
  EXPECT_EQ(headlamps_at(23_fx), 2);
}

TEST(SceneSlow, TheMechanicsStandOnALowFloorBehindTheCar) {
  constexpr float floor_m = 0.1F;
  TwoCarScene watch("pad-tarmac");
  const gfx::Camera camera = watch.camera(view::CameraKind::far);
  const auto things_behind = [&] {
    return std::ranges::count_if(
        watch.draw(view::CameraKind::far, camera).meshes, [&](const auto& draw) {
          const glm::vec3 foot(draw.transform[3]);
          const float behind_m = glm::dot(foot - watch.race.cars[0].position, camera.forward());
          return draw.queue == gfx::RenderQueue::opaque && std::abs(foot.y - floor_m) < 0.01F &&
                 behind_m > 2.8F && behind_m < 12;
        });
  };
  EXPECT_EQ(things_behind(), 0);
  watch.race.turntable = watch.race.service_bay = true;
  EXPECT_GT(things_behind(), 7);
}

}  // namespace
}  // namespace hairpin::scene
