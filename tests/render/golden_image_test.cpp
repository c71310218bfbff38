// Compares the program's pictures with those in tests/golden/images. After a deliberate change to
// the look, run this suite with HAIRPIN_UPDATE_GOLDEN=1 and inspect the new pictures.

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <stb_image.h>
#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include "support/program.h"
#include "support/scratch.h"

namespace hairpin::render {
namespace {

struct GoldenShot {
  const char* name;
  const char* arguments;  ///< These are passed to `hairpin shot`.
  const char* opengl = "es";
};

void PrintTo(const GoldenShot& shot, std::ostream* out) { *out << shot.name; }

// Both kinds of OpenGL must give the same picture, so each quality has a shot in the core profile.
constexpr auto golden_shots = std::to_array<GoldenShot>({
    {"low_day", "finland-01 --quality low --at 10"},
    {"low_night", "kenya-02 --quality low --at 40 --time 23:00 --no-hud"},
    {"low_rain", "france-03 --quality low --at 52 --weather rain --camera far --no-hud", "core"},
    {"medium_day", "australia-02 --quality medium --at 88 --camera far --no-hud", "core"},
    {"medium_night",
     "sweden-02 --quality medium --at 0 --time 22:00 --weather light-snow --no-hud"},
    {"medium_rain", "finland-01 --quality medium --at 16 --weather rain --camera cockpit"},
    {"high_day", "kenya-02 --quality high --at 46 --camera front --no-hud"},
    {"high_night", "france-03 --quality high --at 88 --time 23:00 --camera far --no-hud", "core"},
    {"high_rain", "france-03 --quality high --at 10 --weather rain --players 2"},
});

constexpr glm::ivec2 golden_size{320, 180};

// Drivers round differently, so single pixels on edges may differ by any amount. Averaging over
// tiles cancels that, but keeps a change of colour or a missing object. The limits are in levels of
// 255, and are four to five times what llvmpipe's other vector widths and samplers give.
constexpr int golden_tile_pixels = 10;
constexpr float max_mean_tile_error = 0.4F;
constexpr float max_single_tile_error = 6;

/// Returns the mean colour of each tile, or nothing if the file is not a picture of the right size.
std::vector<glm::vec3> tile_colours(const std::string& path) {
  glm::ivec2 size{};
  int channels = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load(path.c_str(), &size.x, &size.y, &channels, 3), stbi_image_free);
  if (!pixels || size != golden_size) return {};
  const glm::ivec2 tiles = size / golden_tile_pixels;
  std::vector<glm::vec3> colours(tiles.x * tiles.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      colours[y / golden_tile_pixels * tiles.x + x / golden_tile_pixels] +=
          glm::vec3(glm::make_vec3(pixels.get() + 3 * (y * size.x + x))) /
          float{golden_tile_pixels * golden_tile_pixels};
    }
  }
  return colours;
}

using GoldenImageSlow = testing::TestWithParam<GoldenShot>;

TEST_P(GoldenImageSlow, Matches) {
  const ScratchFolder scratch;
  const std::string golden = fmt::format("tests/golden/images/{}.png", GetParam().name);
  const std::string actual = scratch / "shot.png";
  // A graphics card filters textures differently, so the pictures are always drawn in software.
  const std::string command = fmt::format(
      "env -u DISPLAY -u WAYLAND_DISPLAY LIBGL_ALWAYS_SOFTWARE=1 HAIRPIN_OPENGL={} "
      "HAIRPIN_HOME='{}' '{}' shot {} "
      "--size {}x{} -o '{}' >/dev/null",
      GetParam().opengl, scratch / "home", program_under_test(), GetParam().arguments,
      golden_size.x, golden_size.y, actual);
  ASSERT_EQ(std::system(command.c_str()), 0) << command;
  if (std::getenv("HAIRPIN_UPDATE_GOLDEN") != nullptr)
    std::filesystem::copy_file(actual, golden, std::filesystem::copy_options::overwrite_existing);

  const std::vector<glm::vec3> expected = tile_colours(golden), drawn = tile_colours(actual);
  ASSERT_FALSE(expected.empty()) << golden;
  ASSERT_EQ(drawn.size(), expected.size());
  float total_error = 0, worst_error = 0;
  for (std::size_t tile = 0; tile < expected.size(); ++tile) {
    const glm::vec3 difference = glm::abs(drawn[tile] - expected[tile]);
    const float error = std::max({difference.r, difference.g, difference.b});
    total_error += error;
    worst_error = std::max(worst_error, error);
  }
  SCOPED_TRACE(fmt::format("hairpin shot {}", GetParam().arguments));
  EXPECT_LE(total_error / expected.size(), max_mean_tile_error);
  EXPECT_LE(worst_error, max_single_tile_error);
}

INSTANTIATE_TEST_SUITE_P(Shots, GoldenImageSlow, testing::ValuesIn(golden_shots),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace hairpin::render
