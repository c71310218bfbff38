#include "scene/culling/occlusion_buffer.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "core/math/floats.h"
#include "render/renderer.h"
#include "scene/props/visible_props.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

constexpr gfx::Viewport wide_picture{0, 0, 1280, 720};

/// Builds a square of terrain 400 m across, centred on the origin.
gfx::Model terrain_of(const auto& height_m) {
  constexpr std::uint32_t across = 101;
  gfx::Mesh mesh{.is_solid_ground = true};
  for (std::uint32_t node = 0; node < across * across; ++node) {
    const glm::vec2 place = glm::vec2(glm::uvec2(node % across, node / across)) * 4.0F - 200.0F;
    mesh.vertices.push_back({.position = {place.x, height_m(place), place.y}});
    if (node % across == 0 || node < across) continue;
    const std::uint32_t first = node - across - 1;
    mesh.indices.insert(mesh.indices.end(),
                        {first, first + across, first + 1, first + 1, first + across, node});
  }
  return {{std::make_shared<const gfx::Mesh>(std::move(mesh)), {}}};
}

/// Builds level terrain with a ridge 7 m high across the view, 48 m ahead.
gfx::Model ridged_terrain() {
  return terrain_of([](glm::vec2 place) { return std::max(7 - std::abs(place.y + 48) / 2, 0.0F); });
}

gfx::Camera level_camera() { return gfx::look_at({0, 2, 0}, {0, 2, -1}, 50); }

std::unique_ptr<OcclusionBuffer> level_buffer() {
  auto occlusion = std::make_unique<OcclusionBuffer>();
  occlusion->begin(level_camera(), wide_picture);
  return occlusion;
}

/// Builds the mask of a billboard 20 m square, which is either chequered or fully opaque.
content::OccluderMask board(bool chequered) {
  gfx::Image picture = gfx::Image::filled(128, 128, {});
  for (int texel = 0; chequered && texel < 128 * 128; ++texel)
    picture.pixels[texel].a = (texel + texel / 128) % 2 == 0 ? 255 : 0;
  return {picture, 10, 0, 20};
}

content::CellBounds post(float ahead_m, float height_m) {
  return {{-0.5F, 0, -ahead_m}, {0.5F, height_m, -ahead_m}};
}

TEST(OcclusionBuffer, ARidgeHidesWhatIsBehindItAndUnderTheLineOverIt) {
  const auto occlusion = level_buffer();
  occlusion->add_terrain(ridged_terrain(), {});
  // The line of sight rises 5 m in 48 m, so it is 12 m high at 96 m.
  EXPECT_TRUE(occlusion->hides(post(96, 9)));
  EXPECT_FALSE(occlusion->hides(post(96, 12.1F)));
  EXPECT_FALSE(occlusion->hides(post(30, 1)));
}

TEST(OcclusionBuffer, ABridgeHidesNothingBeneathIt) {
  gfx::Mesh deck = *ridged_terrain()[0].mesh;
  deck.is_solid_ground = false;
  const auto occlusion = level_buffer();
  occlusion->add_terrain({{std::make_shared<const gfx::Mesh>(deck), {}}}, {});
  EXPECT_FALSE(occlusion->hides(post(96, 1)));
}

TEST(OcclusionBuffer, ATreeBehindARidgeIsCutJustUnderTheLineOverIt) {
  const auto occlusion = level_buffer();
  occlusion->add_terrain(ridged_terrain(), {});
  EXPECT_THAT(occlusion->add_billboard(board(false), {.position = {0, 0, -96}}),
              testing::Optional(testing::AllOf(testing::Le(12), testing::Gt(9))));
  EXPECT_EQ(
      occlusion->add_billboard(board(false), {.position = {0, 0, -96}, .scale = glm::vec3(0.4F)}),
      std::nullopt);
}

TEST(OcclusionBuffer, LeavesCloseTheViewOnlyWhenTheyAreManyDeep) {
  const auto occlusion = level_buffer();
  const auto add_leaves = [&](int layers) {
    for (int layer = 0; layer < layers; ++layer)
      EXPECT_TRUE(occlusion->add_billboard(board(true), {.position = {0, -5, -40}}));
  };
  add_leaves(3);  // These leaves let an eighth of the light through.
  EXPECT_FALSE(occlusion->hides(post(96, 9)));
  add_leaves(4);  // Now less than a hundredth gets through.
  EXPECT_TRUE(occlusion->hides(post(96, 9)));
  EXPECT_FALSE(occlusion->hides(post(39, 9)));
}

TEST(OcclusionBuffer, OnlyTheGroundBeforeARidgeIsDrawn) {
  const gfx::Model earth = ridged_terrain();
  const auto occlusion = level_buffer();
  occlusion->add_terrain(earth, {});
  gfx::DrawList list;
  occlusion->submit_visible(gfx::RenderQueue::terrain, earth[0], {}, list);
  content::CellBounds drawn;
  for (const std::uint32_t index : list.culled_indices)
    drawn.include(earth[0].mesh->vertices[index].position);
  EXPECT_EQ(drawn.low.z, -48);
  EXPECT_GE(drawn.high.z, 0);
}

TEST(OcclusionBuffer, TreesBehindARidgeAreCulledOrClippedAtAnOutlineRow) {
  gfx::Mesh outline;
  for (const float row_m : {20.0F, 14.0F, 8.0F, 0.0F})
    outline.vertices.insert(outline.vertices.end(), {{{-10, row_m, 0}}, {{10, row_m, 0}}});
  const content::Prop::Level level{
      .model = {{std::make_shared<const gfx::Mesh>(outline), {}}},
      .range_m = 1000,
      .billboard = true,
      .mask = std::make_shared<const content::OccluderMask>(board(false))};
  const auto tree = std::make_shared<const content::Prop>(content::Prop{{level}, 20, 10});
  content::CellVisuals cell;
  cell.place(tree, {.position = {0, 0, -96}});
  cell.place(tree, {.position = {30, 0, -96}, .scale = glm::vec3(0.4F)});

  gfx::DrawList list{.viewport = wide_picture, .camera = level_camera()};
  const auto occlusion = level_buffer();
  occlusion->add_terrain(ridged_terrain(), {});
  VisibleProps props(render::scene_settings_for(gfx::Quality::low), 300);
  props.add({.visuals = &cell}, Frustum(list.camera, list.viewport), list, 0);
  props.flush(*occlusion, list);
  // The line of sight over the ridge is 12 m high there.
  EXPECT_THAT(list.instances,
              testing::ElementsAre(testing::Field(&gfx::Instance::clip_below_m, 8)));
}

TEST(OcclusionBuffer, HidesNothingFromACameraThatLooksDown) {
  const auto occlusion = level_buffer();
  occlusion->begin(gfx::look_at({0, 100, 0}, {0, 0, -10}, 50), wide_picture);
  occlusion->add_terrain(ridged_terrain(), {});
  EXPECT_FALSE(occlusion->hides(post(56, 1)));
}

RC_GTEST_PROP(OcclusionBuffer, NoPlaceInPlainSightIsHiddenHoweverTheCameraIsHeld, ()) {
  const auto hills_m = [](glm::vec2 place) {
    return 6 * std::sin(place.x / 23) * std::cos(place.y / 31);
  };
  static const gfx::Model earth = terrain_of(hills_m);
  const auto any = [](Fixed low, Fixed high) { return to_float(any_fixed(low, high)); };
  const auto any_place = [&](Fixed range_m) {
    const glm::vec2 place{any(-range_m, range_m), any(-range_m, range_m)};
    return glm::vec3(place.x, hills_m(place) + any(0.5_fx, 5_fx), place.y);
  };
  const glm::vec3 eye = any_place(40_fx), target = any_place(190_fx);
  RC_PRE(glm::distance(eye, target) > 10);
  gfx::Camera camera = gfx::look_at(eye, target, any(40_fx, 70_fx));
  camera.orientation *=
      glm::quat(glm::vec3{any(-0.15_fx, 0.15_fx), any(-0.15_fx, 0.15_fx), any(-3_fx, 3_fx)});
  camera.shift = {any(-0.2_fx, 0.2_fx), any(-0.2_fx, 0.2_fx)};
  const auto occlusion = std::make_unique<OcclusionBuffer>();
  occlusion->begin(camera, {0, 0, *rc::gen::element(720, 1280, 2560), 720});
  occlusion->add_terrain(earth, {});

  // The triangles deviate from the curves by less than this.
  constexpr float flattening_m = 0.1F;
  bool in_plain_sight = true;
  for (int step = 0; step <= 400; ++step) {
    const glm::vec3 on_line = glm::mix(eye, target, step / 400.0F);
    in_plain_sight &= on_line.y > hills_m({on_line.x, on_line.z}) + flattening_m;
  }
  RC_ASSERT(!(in_plain_sight && occlusion->hides(std::array{target})));
}

}  // namespace
}  // namespace hairpin::scene
