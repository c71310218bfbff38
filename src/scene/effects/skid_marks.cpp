#include "scene/effects/skid_marks.h"

#include "scene/culling/frustum.h"

namespace hairpin::scene {
namespace {

constexpr float tread_half_width_m = 0.12F;
constexpr float min_mark_m = 0.5F;
constexpr float max_mark_m = 4;

}  // namespace

void SkidMarks::lay(glm::vec3 position, Rgba colour, bool on_hard_ground, float treads_wide) {
  const Section& last = sections_[newest_];
  const glm::vec3 run = (position - last.middle) * glm::vec3(1, 0, 1);
  if (glm::length(run) < min_mark_m) return;
  if (colour.a > 0 || last.colour.a > 0) newest_ = (newest_ + 1) % sections_.size();
  sections_[newest_] = {
      position, glm::normalize(glm::cross(run, {0, 1, 0})) * (tread_half_width_m * treads_wide),
      colour, on_hard_ground};
}

void SkidMarks::draw(const gfx::Material& hard, const gfx::Material& soft,
                     gfx::DrawList& list) const {
  constexpr float seen_within_m = 90;
  const Frustum frustum(list.camera, list.viewport);
  for (std::size_t index = 0; index < sections_.size(); ++index) {
    const Section& from = sections_[index];
    const Section& to = sections_[(index + 1) % sections_.size()];
    if (index == newest_ || from.colour.a + to.colour.a == 0 ||
        glm::distance(from.middle, to.middle) > max_mark_m ||
        glm::distance(from.middle, list.camera.position) > seen_within_m ||
        !frustum.sees(from.middle, max_mark_m)) {
      continue;
    }
    const gfx::Material& material = to.on_hard_ground ? hard : soft;
    const auto edge = [&](const Section& section, float side) {
      const float along = &section == &to ? 1 : 0;
      return gfx::Vertex{.position = section.middle + section.across * side,
                         .uv = {0.5F + side / 2, material.repeats ? along : 0.5F},
                         .colour = section.colour};
    };
    list.add_quad(gfx::RenderQueue::decal, material,
                  {edge(from, -1), edge(from, 1), edge(to, 1), edge(to, -1)});
  }
}

}  // namespace hairpin::scene
