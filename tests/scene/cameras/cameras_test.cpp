#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <set>
#include <utility>

#include "core/math/floats.h"
#include "import/content_registry.h"
#include "scene/cameras/camera_rig.h"
#include "scene/cameras/director.h"
#include "scene/cameras/trackside_camera.h"
#include "support/test_stages.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

TEST(ChaseCamera, SitsWhereTheOriginalsDoesAndTrailsATurn) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  CameraRig rig(stage, {}, view::CameraKind::chase);
  view::CarView car{.position = {0, 0.7F, 0}};
  rig.snap_to(car);
  EXPECT_LT(glm::distance(rig.camera(car, 1, 1.8F).position, {0, 2.2F, 6.5F}), 1e-3);
  car.orientation = glm::angleAxis(0.5F, glm::vec3(0, 1, 0));
  rig.advance(car, {});
  EXPECT_LT(glm::dot(rig.camera(car, 1, 1.8F).forward(), car.forward()), 0.93F);
  for (int step = 0; step < 40; ++step) rig.advance(car, {});
  EXPECT_GT(glm::dot(rig.camera(car, 1, 1.8F).forward(), car.forward()), 0.99F);
}

RC_GTEST_PROP(Cameras, NoneGoesUnderTheGround, ()) {
  static const content::Stage valley =
      profiled_stage(content::Surface::gravel, [](Fixed at_m) { return abs(at_m) / 2; });
  const view::CarView car{.position = {0, 0.7F, 0},
                          .orientation = to_float(Orientation().turned(any_vec3(2_fx))),
                          .half_size_m = {0.9F, 0.7F, 2}};
  for (std::size_t kind = 0; kind < count_of<view::CameraKind>; ++kind) {
    CameraRig rig(valley, {}, static_cast<view::CameraKind>(kind));
    rig.snap_to(car);
    const glm::vec3 eye = rig.camera(car, 1, 1.8F).position;
    RC_ASSERT(eye.y > std::abs(eye.z) / 2);
  }
}

TEST(TracksideCameras, ATracksideCameraRisesToSeeOverACrest) {
  // A ridge 4 m high lies half way between the camera and the car.
  content::Stage stage = profiled_stage(content::Surface::gravel,
                                        [](Fixed at_m) { return at_m == 120_fx ? 4_fx : 0_fx; });
  stage.cameras = {{.position = {0_fx, 2_fx, -140_fx}, .anchor = {0_fx, 0_fx, -130_fx}}};
  const glm::vec3 car(0, 0.7F, -100);
  const gfx::Camera camera = trackside_camera(stage, car);
  EXPECT_GT((camera.position.y + car.y) / 2, 4);
  EXPECT_LT(camera.position.y, 10);
}

TEST(TracksideCamerasSlow, ShotsAreLongAndLookAlongTheRoad) {
  constexpr float cut_m = 8;
  for (const char* id : {"greece-02", "finland-01"}) {
    const content::Stage stage = importer::ContentRegistry().load_stage(id);
    const auto road_at = [&](Fixed at_m) { return to_float(stage.route.position_at(at_m)); };
    glm::vec3 from{};
    Fixed last_cut_m = -240_fx;
    for (Fixed at_m; at_m < stage.route.length_m; at_m += 2_fx) {
      const glm::vec3 car = road_at(at_m) + glm::vec3(0, 0.7F, 0);
      const glm::vec3 now = trackside_camera(stage, car, to_float(at_m)).position;
      if (glm::distance(std::exchange(from, now), now) > cut_m) {
        ASSERT_GE(at_m - std::exchange(last_cut_m, at_m), 240_fx) << id;
      }
      // Trees and walls may stand anywhere but on the road and its verges.
      float aside_m = 1e9F;
      for (Fixed along_m = at_m - 80_fx; along_m < at_m + 80_fx; along_m += 2_fx)
        aside_m = std::min(
            aside_m, glm::length((road_at(along_m) - (car + now) / 2.0F) * glm::vec3(1, 0, 1)));
      ASSERT_LT(aside_m, 7.5F) << id << " at " << at_m.round();
    }
  }
}

TEST(Director, HoldsEachShotAndStaysOnBoardInATunnel) {
  content::Stage stage = flat_stage(content::Surface::gravel);
  stage.tunnels_m = {{200_fx, 300_fx}};
  std::set<view::CameraKind> used;
  int last_cut_m = 0;
  for (int at_m = 1; at_m < 3200; ++at_m) {
    const view::CameraKind kind = directed_camera(stage, at_m);
    used.insert(kind);
    if (kind != directed_camera(stage, at_m - 1)) {
      EXPECT_GE(at_m - std::exchange(last_cut_m, at_m), 120);
    }
  }
  EXPECT_THAT(used,
              testing::IsSupersetOf({view::CameraKind::helicopter, view::CameraKind::kerb,
                                     view::CameraKind::trackside, view::CameraKind::cockpit}));
  EXPECT_EQ(directed_camera(stage, 250), view::CameraKind::wheel);
}

TEST(Director, AKerbCameraWaitsLowDownWhileTheCarGoesBy) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  const auto camera_at = [&](float at_m) {
    return kerb_camera(stage, {.position = {0, 0.7F, -at_m}, .at_m = at_m});
  };
  EXPECT_EQ(camera_at(140).position, camera_at(230).position);
  EXPECT_LT(camera_at(140).position.y, 0.7F);
  EXPECT_GT(camera_at(140).forward().z, 0.9F);
  EXPECT_LT(camera_at(230).forward().z, -0.9F);
}

TEST(TracksideCameras, ADiscsCameraZoomsInProportionToTheCarsDistance) {
  content::Stage stage = flat_stage(content::Surface::gravel);
  stage.cameras = {
      {{0_fx, 1_fx, 0_fx}, {}, {{.range_m = 60_fx, .far_zoom = 5_fx, .near_zoom = 1_fx}}}};
  const auto lens_at = [&](float distance_m) {
    return std::tan(trackside_camera(stage, {0, 1, -distance_m}).vertical_fov_rad / 2);
  };
  EXPECT_NEAR(lens_at(15) / lens_at(45), 2, 0.01);
  EXPECT_EQ(lens_at(60), lens_at(90));
}

}  // namespace
}  // namespace hairpin::scene
