#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

#include "gfx/mesh_builder.h"
#include "platform/sdl/window.h"
#include "render/gl/api.h"
#include "render/native/gl_loader.h"
#include "render/renderer.h"
#include "support/testing.h"

namespace hairpin::render {
namespace {

/// Draws a ball in a uniform grey light. Without a physical sky there is no tone curve, so a pixel
/// gives the radiance.
class MaterialsSlow : public testing::Test {
 protected:
  static constexpr int side = 48;
  static constexpr float grey = 0.6F;

  static void SetUpTestSuite() {
    window = platform::Window::offscreen(side, side);
    load_gl_functions(platform::Window::gl_function);
    renderer.emplace(gfx::Quality::medium);
  }

  static void TearDownTestSuite() {
    renderer.reset();
    window.reset();
  }

  MaterialsSlow() {
    renderer->effects.fill(gfx::EffectChoice::off);
    view.viewport = {0, 0, side, side};
    view.camera = gfx::look_at({0, 0, 20}, {}, 7);
    view.environment = {
        .ambient = glm::vec3(grey), .zenith = glm::vec3(grey), .horizon = glm::vec3(grey)};
  }

  gfx::Image draw_ball(const gfx::Material& material, Rgba colour = {}) {
    gfx::MeshBuilder builder;
    builder.pen = {.colour = colour, .gloss = 255};
    builder.ball({}, glm::vec3(1), 32);
    const gfx::Part ball = builder.take(material);
    view.meshes.clear();
    view.add(gfx::RenderQueue::opaque, ball, glm::mat4(1));
    return renderer->capture({&view, 1}, side, side);
  }

  /// Returns a pixel's radiance as a fraction of the surroundings'.
  static float reflected(Rgba pixel) { return std::pow(pixel.g / 255.0F / grey, 2.2F); }

  static inline std::unique_ptr<platform::Window> window;
  static inline std::optional<Renderer> renderer;
  gfx::DrawList view;
};

TEST_F(MaterialsSlow, AWhiteBallVanishesInAWhiteFurnace) {
  for (const gfx::Shading shading : {gfx::Shading::matte, gfx::Shading::glossy}) {
    for (const float metallic : {0.0F, 1.0F}) {
      for (const float roughness : {0.05F, 0.3F, 0.6F, 1.0F}) {
        const gfx::Image image =
            draw_ball({.shading = shading, .roughness = roughness, .metallic = metallic});
        const auto [darkest, lightest] = std::ranges::minmax(image.pixels, {}, &Rgba::g);
        SCOPED_TRACE(testing::Message() << "roughness " << roughness << ", metallic " << metallic);
        EXPECT_NEAR(reflected(darkest), 1, 0.03);
        EXPECT_NEAR(reflected(lightest), 1, 0.03);
      }
    }
  }
}

TEST_F(MaterialsSlow, SmoothBlackPlasticReflectsFourPercentHeadOnAndMoreAtItsRim) {
  const gfx::Image image = draw_ball({.roughness = 0.05F}, {0, 0, 0, 255});
  EXPECT_NEAR(reflected(image.at(side / 2, side / 2)), 0.04, 0.01);
  // The ball's radius is 19.6 pixels.
  EXPECT_GT(reflected(image.at(side / 2 + 18, side / 2)), 0.08);
}

TEST_F(MaterialsSlow, ARoughBallInSunlightFollowsTheCosineLaw) {
  view.environment = {.ambient = {}};
  view.lights.sun = {.direction = {0, 1, 0}, .colour = glm::vec3(grey)};
  const gfx::Image image = draw_ball({.roughness = 1});
  for (const int rise : {5, 10, 15}) {
    EXPECT_NEAR(reflected(image.at(side / 2, side / 2 - 1 - rise)), (rise + 0.5) / 19.6, 0.05);
  }
  EXPECT_LT(reflected(image.at(side / 2, side / 2 + 5)), 0.01);
}

TEST_F(MaterialsSlow, NoMaterialOrEffectBuildsAShader) {
  const auto next_program_name = [] {
    const GLuint name = glCreateProgram();
    glDeleteProgram(name);
    return name;
  };
  const GLuint before = next_program_name();
  // A driver either gives out the same name again, or counts up.
  const GLuint stride = next_program_name() - before;
  renderer->effects.fill(gfx::EffectChoice::on);
  view.environment.sky.emplace();
  view.environment.wetness = 1;
  for (const gfx::Shading shading : {gfx::Shading::ground, gfx::Shading::water, gfx::Shading::wire})
    draw_ball({.shading = shading});
  EXPECT_EQ(next_program_name(), before + 2 * stride);
}

}  // namespace
}  // namespace hairpin::render
