#include "sources/generated/plants/look/thickening.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <vector>

#include "core/colour.h"

namespace hairpin::botany {
namespace {

/// At each corner of a texel: the sum of the painted colours above it and to its left, and (w)
/// their number.
std::vector<glm::vec4> summed_paint(const Image& picture) {
  const int corners = picture.width + 1;
  std::vector<glm::vec4> sums(corners * (picture.height + 1));
  for (int y = 0; y < picture.height; ++y) {
    glm::vec4 in_row{};
    for (int x = 0; x < picture.width; ++x) {
      if (picture.at(x, y).a > 0) in_row += glm::vec4(to_rgb(picture.at(x, y)), 1);
      sums[(y + 1) * corners + x + 1] = sums[y * corners + x + 1] + in_row;
    }
  }
  return sums;
}

}  // namespace

Image thickened(Image picture) {
  // A gap is filled if this much is painted, within a 48th of the plant's height each way. With
  // less than a half, trunks and outlines would swell.
  constexpr float least_painted_share = 0.52F;
  constexpr float shade = 0.75F;
  const int reach = picture.height / 48;
  const float least_painted = least_painted_share * (2 * reach + 1) * (2 * reach + 1);
  const std::vector<glm::vec4> sums = summed_paint(picture);
  const int corners = picture.width + 1;
  for (int y = 0; y < picture.height; ++y) {
    const glm::vec4* above = &sums[std::max(y - reach, 0) * corners];
    const glm::vec4* below = &sums[std::min(y + reach + 1, picture.height) * corners];
    for (int x = 0; x < picture.width; ++x) {
      if (picture.at(x, y).a > 0) continue;
      const int left = std::max(x - reach, 0), right = std::min(x + reach + 1, picture.width);
      const glm::vec4 near = below[right] - below[left] - above[right] + above[left];
      if (near.w > least_painted) picture.at(x, y) = to_rgba(glm::vec3(near) * (shade / near.w));
    }
  }
  return picture;
}

}  // namespace hairpin::botany
