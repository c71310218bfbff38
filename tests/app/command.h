#pragma once

#include <fmt/format.h>
#include <stb_image.h>
#include <sys/wait.h>
#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>

#include "core/io/files.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::app {

/// Runs the real program with no display, in a temporary folder.
class Command : public testing::Test {
 protected:
  int run(const std::string& arguments, const std::string& input = "") {
    write_file(scratch / "in", input);
    const std::string line = fmt::format(
        "cd '{}' && {} env -u DISPLAY -u WAYLAND_DISPLAY HAIRPIN_HOME=home '{}' {} <in >out 2>err",
        scratch / "", prefix, program_under_test(), arguments);
    const int status = std::system(line.c_str());
    out = read_file(scratch / "out");
    err = read_file(scratch / "err");
    return WEXITSTATUS(status);
  }

  nlohmann::json json_of(const std::string& arguments) {
    EXPECT_EQ(run(arguments + " --json"), 0) << err;
    return nlohmann::json::parse(out);
  }

  void expect_refusal(const std::string& arguments, int status, const std::string& words) {
    EXPECT_EQ(run(arguments), status) << arguments;
    EXPECT_THAT(err, testing::HasSubstr(words));
    EXPECT_EQ(std::ranges::count(err, '\n'), 1) << err;
  }

  /// Returns the mean colour of a rectangle, whose corners are fractions of the image's size.
  glm::vec3 colour_in(const std::string& name, glm::vec2 low, glm::vec2 high) {
    glm::ivec2 size{};
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load((scratch / name).c_str(), &size.x, &size.y, &channels, 3), stbi_image_free);
    const glm::ivec2 first(low * glm::vec2(size));
    const glm::ivec2 last(high * glm::vec2(size));
    glm::vec3 sum{};
    for (int y = first.y; y < last.y; ++y) {
      for (int x = first.x; x < last.x; ++x)
        sum += glm::vec3(glm::make_vec3(pixels.get() + 3 * (y * size.x + x)));
    }
    return sum / static_cast<float>((last.x - first.x) * (last.y - first.y));
  }

  ScratchFolder scratch;
  std::string prefix;  ///< This text goes before the program on the shell's command line.
  std::string out, err;
};

using CommandSlow = Command;
using CommandLong = Command;

}  // namespace hairpin::app
