#include "content/visuals/people/head.h"

#include <array>
#include <cmath>
#include <numbers>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"

namespace hairpin::content {
namespace {

constexpr float neck_foot_m = 1.46F, scalp_m = 1.782F;
constexpr float eye_line_m = 1.668F, eye_out_m = 0.032F, mouth_line_m = 1.594F;

/// The keys are closest where the face has most shape.
constexpr auto skull_keys = std::to_array<BodySection>({{neck_foot_m, 0.064F, 0.05F, 0.075F},
                                                        {1.532F, 0.056F, 0.052F, 0.062F},
                                                        {1.548F, 0.058F, 0.084F, 0.061F},
                                                        {1.57F, 0.065F, 0.098F, 0.063F},
                                                        {1.595F, 0.071F, 0.099F, 0.068F},
                                                        {1.618F, 0.075F, 0.098F, 0.078F},
                                                        {1.642F, 0.078F, 0.096F, 0.089F},
                                                        {1.668F, 0.078F, 0.095F, 0.097F},
                                                        {1.696F, 0.078F, 0.097F, 0.1F},
                                                        {1.74F, 0.07F, 0.087F, 0.092F},
                                                        {1.77F, 0.042F, 0.052F, 0.058F},
                                                        {scalp_m, 0.001F, 0.001F, 0.001F}});

/// Gives the face more of the mesh's columns and of the texture than the back of the head.
float round_head(float column) {
  const float from_nose = 2 * column - 1;
  return 0.5F + 0.5F * from_nose * (0.36F + 0.64F * from_nose * from_nose);
}

float spot(glm::vec2 place, glm::vec2 middle, glm::vec2 size) {
  return bell(place.x - middle.x, size.x) * bell(place.y - middle.y, size.y);
}

/// Returns how far the face stands out, at a distance from its middle and a height.
float face_relief_m(glm::vec2 place) {
  const float down_nose = 1 - glm::smoothstep(1.62F, 1.69F, place.y);
  const float nose = (0.004F + 0.021F * down_nose) * glm::smoothstep(1.609F, 1.624F, place.y) *
                     (1 - glm::smoothstep(1.68F, 1.7F, place.y));
  return nose * bell(place.x, 0.009F + 0.007F * down_nose) +
         0.006F * spot(place, {0.03F, 1.688F}, {0.03F, 0.009F}) -
         0.008F * spot(place, {eye_out_m, eye_line_m}, {0.018F, 0.012F}) +
         0.007F * spot(place, {0.046F, 1.632F}, {0.02F, 0.018F}) +
         0.005F * spot(place, {0, mouth_line_m}, {0.024F, 0.012F}) +
         0.005F * spot(place, {0, 1.56F}, {0.02F, 0.011F});
}

/// Returns the height of the edge of the hair or the hat. `front` is 1 there and -1 at the back.
float headwear_edge_m(Headwear headwear, float front) {
  const float forehead = glm::smoothstep(0.35F, 0.8F, front);
  if (headwear == Headwear::long_hair)
    return std::lerp(1.5F, 1.73F, glm::smoothstep(0.05F, 0.85F, front));
  if (headwear != Headwear::short_hair) return 1.682F + 0.028F * front;
  return 1.6F + 0.08F * glm::smoothstep(-0.75F, -0.05F, front) + 0.05F * forehead;
}

LoftPoint headwear_point(Headwear headwear, float round, float along) {
  constexpr float widest_m = 1.69F;
  const bool is_hair = headwear < Headwear::cap;
  const glm::vec3 out = BodySection{0, 1, 1, 1}.outline(round);
  const float top_m = headwear == Headwear::woolly_hat ? 1.815F : 1.798F;
  const float edge_m = headwear_edge_m(headwear, -out.z);
  const float height_m =
      std::lerp(edge_m, top_m, std::sin(along * std::numbers::pi_v<float> * 0.495F));
  const float up = std::max(height_m - widest_m, 0.0F) / (top_m - widest_m);
  const float down = std::max(widest_m - height_m, 0.0F);
  float girth = std::pow(1 - std::pow(up, 2.5F), 0.45F);
  if (headwear == Headwear::short_hair) girth *= 1 - 26 * down * down;
  if (headwear == Headwear::woolly_hat) girth *= along < 0.25F ? 1.07F : 1.02F;
  if (is_hair) {
    girth *= 0.94F + 0.08F * std::min(8 * along, 1.0F) +
             0.045F * tiling_noise(153, {round, along}, {11, 3});
  }
  return {BodySection{0, 0.087F, 0.106F, 0.109F}.outline(round, 0.12F) * girth +
              glm::vec3(0, height_m, 0),
          1 - along};
}

void add_cap_peak(gfx::MeshBuilder& mesh, int sides) {
  add_body_loft(mesh, 3, sides, [](float round, float along) {
    // It is a flat tube that runs forwards, curved down at its sides.
    const float taper = std::sqrt(1.001F - along * along * along);
    const glm::vec3 out = BodySection{0, 0.082F, 0.004F, 0.004F}.outline(round) * taper;
    return LoftPoint{{out.x, 1.722F + out.z - 3.6F * out.x * out.x - 0.008F * along,
                      -0.05F - 0.125F * std::sqrt(along)},
                     0.5F};
  });
}

/// Paints the eyes and the mouth on `skin`. The place is as for `face_relief_m`.
glm::vec3 with_features(glm::vec3 skin, glm::vec2 place) {
  const auto paint = [&](glm::vec3 colour, float cover) {
    skin = glm::mix(skin, colour, std::clamp(cover, 0.0F, 1.0F));
  };
  const auto within = [](glm::vec2 offset, glm::vec2 size) {
    return 1 - glm::smoothstep(0.75F, 1.15F, glm::length(offset / size));
  };
  const glm::vec2 eye = place - glm::vec2(eye_out_m, eye_line_m);
  paint({0.55F, 0.47F, 0.47F}, 0.62F * spot(eye, {-0.003F, 0.002F}, {0.02F, 0.011F}));
  paint({0.16F, 0.13F, 0.13F}, within(eye - glm::vec2(0, 0.0012F), {0.0155F, 0.0054F}));
  paint({0.84F, 0.98F, 1}, within(eye + glm::vec2(0, 0.0006F), {0.0125F, 0.0034F}));
  paint({0.13F, 0.13F, 0.14F}, within(eye, {0.0062F, 0.005F}));
  paint({0.24F, 0.21F, 0.2F},
        0.9F * within({eye.x - 0.002F, eye.y - 0.0175F + 9 * eye.x * eye.x}, {0.023F, 0.0042F}));
  paint({0.92F, 0.72F, 0.72F}, 0.6F * spot(place, {0.046F, 1.63F}, {0.022F, 0.018F}));
  paint({0.36F, 0.26F, 0.26F}, 0.8F * spot(place, {0.009F, 1.615F}, {0.008F, 0.0035F}));
  // A smile draws a line from the nose to beyond each corner of the mouth.
  const float crease_m = place.x - 0.021F - 0.45F * (1.622F - place.y);
  paint({0.6F, 0.5F, 0.48F}, 0.55F * bell(crease_m, 0.003F) * bell(place.y - 1.606F, 0.015F));
  const glm::vec2 mouth(place.x, place.y - mouth_line_m + 0.002F - 9 * place.x * place.x);
  paint({0.76F, 0.54F, 0.57F}, within(mouth + glm::vec2(0, 0.001F), {0.028F, 0.0105F}));
  paint({0.26F, 0.14F, 0.15F}, within(mouth, {0.027F, 0.0052F}));
  paint({0.92F, 1, 1}, within(mouth - glm::vec2(0, 0.001F), {0.019F, 0.003F}));
  return skin;
}

}  // namespace

void add_head(gfx::MeshBuilder& mesh, FigureDetail detail) {
  constexpr auto plain = std::to_array<BodySection>(
      {{1.5F, 0.05F, 0.055F, 0.06F}, {1.6F, 0.08F, 0.105F, 0.08F}, {1.72F, 0.085F, 0.1F, 0.1F}});
  const bool is_plain = detail == FigureDetail::distant;
  add_body_loft(
      mesh, for_detail(detail, {2, 11, 22, 44}), for_detail(detail, {5, 10, 18, 36}),
      [&](float column, float along) {
        const BodySection section =
            is_plain ? section_along(plain, along) : section_along(skull_keys, along);
        glm::vec3 point = section.outline(is_plain ? column : round_head(column),
                                          0.42F * glm::smoothstep(1.55F, 1.67F, section.place));
        point.y = section.place;
        if (point.z < 0 && !is_plain) point.z -= face_relief_m({std::abs(point.x), point.y});
        // The jaw rises from the chin towards the ears.
        point.y += 0.22F * std::min(point.z + 0.09F, 0.1F) * bell(point.y - 1.548F, 0.03F);
        return LoftPoint{point, (scalp_m - section.place) / (scalp_m - neck_foot_m)};
      });
  if (detail < FigureDetail::near) return;
  const std::size_t first = mesh.vertices().size();
  for (const float side : {-1.0F, 1.0F})
    mesh.ball({side * 0.079F, 1.65F, 0.008F}, {0.009F, 0.029F, 0.016F}, 6);
  // The ears take the colour of the cheeks.
  for (gfx::Vertex& vertex : mesh.vertices().subspan(first)) vertex.uv = {0.3F, 0.48F};
}

void add_headwear(gfx::MeshBuilder& mesh, Headwear headwear, FigureDetail detail) {
  const int sides = for_detail(detail, {5, 10, 18, 36});
  add_body_loft(mesh, for_detail(detail, {2, 5, 8, 14}), sides, [&](float round, float along) {
    LoftPoint point = headwear_point(headwear, round, along);
    // With few sides it must be larger, or the head would show through it.
    point.position *= glm::vec3(1, 0, 1) * (2.0F / (sides * sides)) * 2.0F + 1.0F;
    return point;
  });
  if (headwear == Headwear::cap && detail > FigureDetail::distant)
    add_cap_peak(mesh, sides / 2 + 1);
}

gfx::Image paint_visage(Visage visage) {
  return gfx::paint(256, 256, [visage](glm::vec2 uv) {
    const float from_nose_rad = 2 * std::numbers::pi_v<float> * std::abs(round_head(uv.x) - 0.5F);
    const glm::vec2 place(0.076F * from_nose_rad, std::lerp(scalp_m, neck_foot_m, uv.y));
    const float bristles = tiling_noise(154, uv, {110, 90});
    glm::vec3 skin(0.93F + 0.03F * tiling_noise(155, uv, {14, 14}, 2));
    skin *= 1 - 0.4F * spot(place, {0, 1.525F}, {0.1F, 0.022F});
    const float beard_top_m = 1.612F + 0.5F * std::max(place.x - 0.06F, 0.0F);
    const float beard = (1 - glm::smoothstep(beard_top_m - 0.008F, beard_top_m + 0.008F, place.y)) *
                        glm::smoothstep(1.528F, 1.545F, place.y) *
                        (1 - glm::smoothstep(0.095F, 0.115F, place.x));
    skin *= 1 - beard * (visage == Visage::bearded ? 0.52F + 0.12F * bristles : 0.1F);
    skin = with_features(skin, place);
    // This is the hair that shows below a hat.
    const float hairline_m = headwear_edge_m(Headwear::short_hair, std::cos(from_nose_rad)) -
                             0.012F - 0.04F * bell(place.x - 0.1F, 0.009F);
    skin = glm::mix(skin, glm::vec3(0.24F + 0.05F * bristles),
                    glm::smoothstep(hairline_m, hairline_m + 0.012F, place.y));
    const glm::vec2 lens = (place - glm::vec2(0.036F, 1.665F)) / glm::vec2(0.031F, 0.019F);
    const bool is_glasses =
        glm::length(lens * lens) < 1 || (std::abs(place.y - 1.677F) < 0.004F && place.x < 0.125F);
    if (visage == Visage::sunglasses && is_glasses)
      skin = glm::vec3(0.1F, 0.13F, 0.17F) + 0.04F * lens.y;
    return gfx::to_rgba(skin);
  });
}

gfx::Image paint_headwear(Headwear headwear) {
  return gfx::paint(128, 64, [headwear](glm::vec2 uv) {
    float light = 0.8F + 0.3F * tiling_noise(156, uv, {48, 3}, 2);
    if (headwear == Headwear::woolly_hat) {
      light = 0.84F + 0.08F * std::sin(200 * uv.x) - 0.35F * bell(uv.y - 0.74F, 0.04F);
    } else if (headwear == Headwear::cap) {
      const bool is_badge = std::abs(uv.x - 0.5F) < 0.06F && std::abs(uv.y - 0.74F) < 0.07F;
      light = is_badge ? 0.35F : 0.9F - 0.25F * bell(glm::fract(6 * uv.x + 0.5F) - 0.5F, 0.05F);
    }
    return gfx::to_rgba(glm::vec3(light));
  });
}

}  // namespace hairpin::content
