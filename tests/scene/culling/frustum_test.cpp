#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "core/math/floats.h"
#include "scene/culling/frustum.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

RC_GTEST_PROP(Frustum, NeverCullsWhatTheLensWouldShowOnAnyScreen, ()) {
  const gfx::Camera camera{.orientation = to_float(Orientation().turned(any_vec3(2_fx)))};
  const gfx::Viewport viewport{0, 0, *rc::gen::element(720, 3440, 5120), 1440};
  const glm::vec3 point = to_float(any_vec3(100_fx));
  const glm::vec4 clip = glm::perspective(camera.vertical_fov_rad, viewport.aspect(), 0.1F, 1e3F) *
                         glm::vec4(glm::inverse(camera.orientation) * point, 1);
  const bool shown = std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w;
  RC_ASSERT(Frustum(camera, viewport).sees(point, 0) == shown);
  RC_ASSERT(!shown ||
            Frustum(camera, viewport).sees(content::CellBounds{point - 1.0F, point + 9.0F}));
}

RC_GTEST_PROP(Culling, KeepsWhateverIsInThePictureAndNothingBesideIt, ()) {
  const gfx::Viewport port{0, 0, *rc::gen::element(720, 1280, 3440, 5120),
                           *rc::gen::element(800, 1440)};
  const auto fraction = [] { return *rc::gen::resize(100, rc::gen::inRange(-99, 100)) / 100.0F; };
  const gfx::Camera camera{
      .position{fraction() * 900, fraction() * 90, fraction() * 900},
      .orientation = glm::quat(glm::vec3{fraction(), fraction() * 3, fraction()}),
      .shift{fraction() / 2, fraction() / 2}};
  const auto seen_at = [&](glm::vec2 place) {
    const glm::vec2 slope = (place - camera.shift) * glm::vec2(port.aspect(), 1) *
                            std::tan(camera.vertical_fov_rad / 2);
    return camera.position + camera.orientation * glm::vec3(slope, -1) * 200.0F;
  };
  const Frustum frustum(camera, port);
  const glm::vec2 place{fraction(), fraction()};
  RC_ASSERT(frustum.sees(seen_at(place), 0));
  RC_ASSERT(frustum.sees(content::CellBounds{seen_at(place) - 1.0F, seen_at(place) + 1.0F}));
  for (const float side : {-1.02F, 1.02F}) RC_ASSERT(!frustum.sees(seen_at({side, place.y}), 0));
}

}  // namespace
}  // namespace hairpin::scene
