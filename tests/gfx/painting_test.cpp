#include "gfx/painting.h"

#include <atomic>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/math/tiling_noise.h"
#include "support/testing.h"

namespace hairpin::gfx {
namespace {

RC_GTEST_PROP(NoiseSheet, IsTheSameNoiseAsOneTexelAtATime, (std::uint32_t seed)) {
  const glm::ivec2 texels(*rc::gen::inRange(1, 40), *rc::gen::inRange(1, 40));
  const glm::ivec2 cells(*rc::gen::inRange(1, 30), *rc::gen::inRange(1, 30));
  const int octaves = *rc::gen::inRange(1, 5);
  const NoiseSheet sheet(texels, seed, cells, octaves);
  const glm::vec2 texel(*rc::gen::inRange(0, texels.x), *rc::gen::inRange(0, texels.y));
  const glm::vec2 uv = (texel + 0.5F) / glm::vec2(texels);
  // The tolerance is far below one step of an 8-bit colour channel.
  RC_ASSERT(std::abs(sheet.at(uv) - tiling_noise(seed, uv, cells, octaves)) < 0.001F);
}

RC_GTEST_PROP(PaintFlat, MissesNoStripeThatIsTwoTexelsWide, ()) {
  const glm::ivec2 texels(*rc::gen::inRange(1, 30), *rc::gen::inRange(1, 30));
  const glm::ivec2 from(*rc::gen::inRange(0, texels.x), *rc::gen::inRange(0, texels.y));
  const auto cross = [&](glm::vec2 uv) {
    const glm::ivec2 past = glm::ivec2(uv * glm::vec2(texels)) - from;
    return past.x == 0 || past.x == 1 || past.y == 0 || past.y == 1 ? Rgba{200, 0, 0} : Rgba{};
  };
  const Image quick = paint_flat(texels.x, texels.y, cross);
  const Image whole = paint(texels.x, texels.y, cross);
  RC_ASSERT(quick.pixels == whole.pixels);
}

TEST(PaintFlat, AsksForAboutAQuarterOfAPlainImage) {
  std::atomic<int> asked = 0;
  const Image image = paint_flat(100, 100, [&](glm::vec2) {
    ++asked;
    return Rgba{1, 2, 3};
  });
  EXPECT_EQ(image.pixels, Image::filled(100, 100, {1, 2, 3}).pixels);
  EXPECT_LT(asked, 100 * 100 * 3 / 10);
}

TEST(BleedColour, GivesBareTexelsTheNearestPaintAndLeavesThemClear) {
  Image image = Image::filled(6, 1, {0, 0, 0, 0});
  image.at(1, 0) = {255, 0, 0};
  image.at(4, 0) = {0, 0, 255};
  bleed_colour(image);
  const std::vector<Rgba> expected{{255, 0, 0, 0}, {255, 0, 0, 255}, {255, 0, 0, 0},
                                   {0, 0, 255, 0}, {0, 0, 255, 255}, {0, 0, 255, 0}};
  EXPECT_EQ(image.pixels, expected);
}

}  // namespace
}  // namespace hairpin::gfx
