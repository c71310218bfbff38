#include "import/content_registry.h"
#include "render/renderer.h"
#include "scene/scene.h"
#include "support/disc/synthetic_cd.h"
#include "support/drawn_textures.h"
#include "support/testing.h"

namespace hairpin::scene {

/// Shows one car at the start of a synthetic CD's gravel stage, whose road runs along +x.
class DiscScene : public testing::Test {
 protected:
  static const importer::ContentRegistry& cd() {
    static const ScratchFolder scratch;
    static const importer::ContentRegistry registry(
        {install_files(scratch / "cd", synthetic_cd())});
    return registry;
  }
  const gfx::DrawList& draw(int ticks = 1) {
    if (!scene)
      scene.emplace(stage, std::array{visuals}, render::scene_settings_for(gfx::Quality::low));
    for (; ticks > 0; --ticks) {
      car.position += car.velocity * 0.04F;
      scene->advance(race);
    }
    viewer.camera = gfx::look_at(car.position + eye, car.position, 70);
    scene->prepare(viewer.camera, 100);
    scene->draw(race, 1, viewer, list);
    return list;
  }
  void set_weather(content::Weather weather) {
    race.conditions.start_weather = race.conditions.finish_weather = weather;
  }
  glm::vec3 brake_glow() {
    const std::vector<gfx::Vertex> corners = drawn_with(draw(10), brake_lamp_side);
    return corners.empty() ? glm::vec3(0) : (corners[0].position + corners[2].position) / 2.0F;
  }

  content::Stage stage = cd().load_stage("cmr2:fra02");
  std::shared_ptr<const content::CarVisuals> visuals = cd().load_car("cmr2:205").make_visuals();
  view::RaceView race{.cars{{.position{-3, 7.7F, -100},
                             .orientation = glm::quatLookAt(glm::vec3(1, 0, 0), {0, 1, 0}),
                             .half_size_m{0.9F, 0.7F, 2}}}};
  view::CarView& car = race.cars[0];
  glm::vec3 eye{-8, 2, 0};
  Viewer viewer{.viewport{0, 0, 320, 180}};
  std::optional<Scene> scene;
  gfx::DrawList list;
};

TEST_F(DiscScene, TheSunStandsAtTheDomesMarkAndGlaresOnlyInAClearSky) {
  EXPECT_THAT(drawn_widths(draw()), testing::IsSupersetOf({sun_side, halo_side, glare_side}));
  const std::vector<gfx::Vertex> disc = drawn_with(list, sun_side);
  const glm::vec3 sun = (disc[1].position + disc[2].position) / 2.0F - list.camera.position;
  EXPECT_LT(glm::distance(sun, {95.1F, 30.9F - 15, 0}), 0.1F);
  EXPECT_GT(list.lights.sun.direction.x, 0.95F);
  set_weather(content::Weather::overcast);
  EXPECT_FALSE(drawn_widths(draw()).contains(glare_side));
}

TEST_F(DiscScene, AStormHasTheDiscsFogRainAndLightning) {
  const auto flashes_in_a_period = [this] {
    int flashes = 0;
    for (race.time_s = 0; race.time_s < 11; race.time_s += 0.12)
      flashes += drawn_widths(draw(0)).contains(flash_side) ? 1 : 0;
    return flashes;
  };
  EXPECT_EQ(flashes_in_a_period(), 0);
  set_weather(content::Weather::storm);
  EXPECT_THAT(flashes_in_a_period(), testing::AllOf(testing::Gt(0), testing::Lt(9)));
  EXPECT_LT(glm::distance(list.environment.horizon, gfx::to_rgb(synthetic_fog)), 0.01F);
  EXPECT_TRUE(drawn_widths(list).contains(raindrop_side));
  stage.tunnels_m = {{-10_fx, 10_fx}};
  EXPECT_FALSE(drawn_widths(draw()).contains(raindrop_side));
}

TEST_F(DiscScene, TreeShadowsFadeWithTheLight) {
  eye = {-8, 2, 30};
  const auto shadow_alpha = [this](Fixed hour) {
    race.conditions = {hour, hour};
    const auto& draws = draw().instanced;
    const auto shadow =
        std::ranges::find(draws, gfx::RenderQueue::decal, &gfx::DrawList::InstancedDraw::queue);
    return shadow == draws.end() ? 0 : int{list.instances[shadow->first].tint.a};
  };
  // The sunlit and the shaded colours differ by 118 on average at noon, and by 20 at dusk.
  EXPECT_NEAR(shadow_alpha(12_fx), 2 * 118, 2);
  EXPECT_NEAR(shadow_alpha(18.5_fx), 118 + 20, 2);
  EXPECT_NEAR(shadow_alpha(19_fx), 2 * 20, 2);
}

TEST_F(DiscScene, TheStartLightsFadeOutAtTheSignal) {
  const auto red_at = [this](double time_s) {
    race.time_s = time_s;
    const std::vector<gfx::Vertex> corners = drawn_with(draw(), red_lamp_side);
    return corners.empty() ? 0 : int{corners[0].colour.a};
  };
  EXPECT_GT(red_at(-0.5), 240);
  EXPECT_NEAR(red_at(0.1), 125, 6);
  EXPECT_EQ(red_at(0.21), 0);
}

TEST_F(DiscScene, ASlideRaisesTheDiscsDustAndLeavesItsMarks) {
  car.velocity = {20, 0, 0};
  car.wheels.fill({.touching = true, .slip_m_per_s = 8});
  EXPECT_THAT(drawn_widths(draw(12)), testing::IsSupersetOf({2 * dust_side, skid_side}));
}

TEST_F(DiscScene, ALampShinesItsOwnWayAndFollowsDentsAndItsPanel) {
  car.brake = 1;
  eye = {0, 1, 8};
  EXPECT_EQ(brake_glow(), glm::vec3(0)) << "it faces left, and is seen from the right";
  eye = {0, 1, -8};
  const glm::vec3 sound = brake_glow();
  ASSERT_NE(sound, glm::vec3(0));
  car.damage.hits.push_back({.strength = 255, .normal = {127, 0, 0}, .point = {0, 0, -13}});
  const glm::vec3 dented = brake_glow();
  EXPECT_GT(glm::distance(dented, sound), 0.02F);
  Fixed& bonnet = car.damage.parts[index_of(content::CarPart::bonnet)];
  while (car.damage.attachment(content::CarPart::bonnet) != content::Attachment::hanging)
    bonnet += 0.01_fx;
  EXPECT_GT(glm::distance(brake_glow(), dented), 0.02F);
  bonnet = 1_fx;
  EXPECT_EQ(brake_glow(), glm::vec3(0)) << "it has fallen off with the bonnet";
}

TEST_F(DiscScene, TheCockpitShowsTheGearAndTheRevs) {
  viewer.kind = view::CameraKind::cockpit;
  eye = {-1, 0, 0};
  car.gear = 3;
  car.rpm = car.limiter_rpm * 0.6F;
  std::vector<const gfx::Part*> parts;
  for (const gfx::DrawList::MeshDraw& mesh : draw(10).meshes) parts.push_back(mesh.part);
  EXPECT_THAT(parts, testing::IsSupersetOf(
                         {visuals->gear_digits.at(4).data(), visuals->rev_lights.at(5).data()}));
}

}  // namespace hairpin::scene
