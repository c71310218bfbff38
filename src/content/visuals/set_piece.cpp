#include "content/visuals/set_piece.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "content/visuals/stage_visuals.h"

namespace hairpin::content {
namespace {

/// Returns the fractional index into a loop of `count` keys.
double place_in_loop(double time_s, std::size_t count) {
  const double loops = time_s / key_interval_s / static_cast<double>(count);
  return (loops - std::floor(loops)) * static_cast<double>(count);
}

}  // namespace

glm::mat4 SetPiece::pose_at(double time_s) const {
  if (keys.empty()) return base;
  const double place = place_in_loop(time_s, keys.size());
  const auto index = static_cast<std::size_t>(place);
  const auto fraction = static_cast<float>(place - std::floor(place));
  const Key& from = keys[index % keys.size()];
  const Key& to = keys[(index + 1) % keys.size()];
  return glm::scale(glm::translate(base, glm::mix(from.position, to.position, fraction)) *
                        glm::mat4_cast(glm::slerp(from.turn, to.turn, fraction)),
                    glm::mix(from.scale, to.scale, fraction));
}

const gfx::Model* SetPiece::model_at(float distance_m, double time_s) const {
  const auto level =
      std::ranges::find_if(levels, [&](const Level& each) { return each.range_m > distance_m; });
  if (level == levels.end()) return nullptr;
  const std::size_t count = level->frames.size();
  return &level->frames[static_cast<std::size_t>(place_in_loop(time_s, count)) % count];
}

void SetPiece::measure() {
  CellBounds own;
  for (const Level& level : levels) {
    for (const gfx::Model& frame : level.frames) {
      for (const gfx::Part& part : frame) own.include(*part.mesh);
    }
  }
  CellBounds swept;
  for (std::size_t key = 0; key < std::max<std::size_t>(keys.size(), 1); ++key) {
    const glm::mat4 pose = pose_at(static_cast<double>(key) * key_interval_s);
    for (int corner = 0; corner < 8; ++corner)
      swept.include(pose * glm::vec4(glm::mix(own.low, own.high,
                                              glm::bvec3(corner & 1, corner & 2, corner & 4)),
                                     1));
  }
  middle = swept.middle();
  radius_m = glm::distance(middle, swept.high);
}

bool is_occluded(std::span<const Occluder> walls, glm::vec2 from, glm::vec2 to, bool only_tall) {
  const auto cross = [](glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; };
  return std::ranges::any_of(walls, [&](const Occluder& wall) {
    const float slant = cross(to - from, wall.b - wall.a);
    if (slant == 0 || (only_tall && !wall.tall)) return false;
    const float along_line = cross(wall.a - from, wall.b - wall.a) / slant;
    const float along_wall = cross(wall.a - from, to - from) / slant;
    return along_line >= 0 && along_line <= 1 && along_wall >= 0 && along_wall <= 1;
  });
}

}  // namespace hairpin::content
