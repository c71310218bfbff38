#include "content/visuals/people/figure.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"

namespace hairpin::content {
namespace {

template <std::size_t count>
using Sections = std::array<BodySection, count>;

// Each list of sections runs upwards, or towards the trunk.
constexpr Sections<10> jacket_sections{{{0.87F, 0.165F, 0.105F, 0.118F},
                                        {0.885F, 0.186F, 0.124F, 0.138F},
                                        {0.98F, 0.186F, 0.132F, 0.134F},
                                        {1.12F, 0.174F, 0.132F, 0.116F},
                                        {1.28F, 0.184F, 0.136F, 0.126F},
                                        {1.39F, 0.186F, 0.116F, 0.128F},
                                        {1.462F, 0.158F, 0.078F, 0.106F},
                                        {1.508F, 0.082F, 0.064F, 0.084F},
                                        {1.555F, 0.072F, 0.068F, 0.08F},
                                        {1.55F, 0.05F, 0.045F, 0.055F}}};
constexpr Sections<10> overalls_sections{{{0.81F, 0.03F, 0.04F, 0.05F},
                                          {0.92F, 0.168F, 0.106F, 0.128F},
                                          {1.035F, 0.162F, 0.112F, 0.106F},
                                          {1.13F, 0.166F, 0.124F, 0.112F},
                                          {1.28F, 0.182F, 0.134F, 0.124F},
                                          {1.39F, 0.188F, 0.116F, 0.126F},
                                          {1.462F, 0.16F, 0.076F, 0.104F},
                                          {1.508F, 0.076F, 0.06F, 0.078F},
                                          {1.548F, 0.066F, 0.063F, 0.073F},
                                          {1.545F, 0.05F, 0.045F, 0.055F}}};
constexpr Sections<4> distant_trunk{{{0.85F, 0.21F, 0.14F, 0.14F},
                                     {1.2F, 0.2F, 0.15F, 0.14F},
                                     {1.44F, 0.21F, 0.11F, 0.13F},
                                     {1.54F, 0.04F, 0.04F, 0.04F}}};
constexpr Sections<8> long_sleeve{{{1.98F, 0.031F, 0.034F, 0.034F},
                                   {1.78F, 0.043F, 0.046F, 0.046F},
                                   {1.3F, 0.051F, 0.055F, 0.054F},
                                   {1, 0.052F, 0.05F, 0.058F},
                                   {0.7F, 0.054F, 0.06F, 0.06F},
                                   {0.25F, 0.058F, 0.066F, 0.066F},
                                   {-0.05F, 0.058F, 0.068F, 0.068F},
                                   {-0.6F, 0.04F, 0.055F, 0.055F}}};
constexpr Sections<5> short_sleeve{{{0.55F, 0.04F, 0.04F, 0.04F},
                                    {0.58F, 0.053F, 0.058F, 0.058F},
                                    {0.25F, 0.055F, 0.062F, 0.062F},
                                    {-0.05F, 0.056F, 0.065F, 0.065F},
                                    {-0.6F, 0.04F, 0.055F, 0.055F}}};
constexpr Sections<5> bare_arm{{{2.02F, 0.022F, 0.027F, 0.027F},
                                {1.65F, 0.03F, 0.033F, 0.033F},
                                {1.25F, 0.042F, 0.044F, 0.042F},
                                {0.95F, 0.038F, 0.038F, 0.043F},
                                {0.5F, 0.044F, 0.052F, 0.048F}}};
constexpr Sections<3> distant_arm{
    {{2.3F, 0.045F, 0.045F, 0.045F}, {1, 0.07F, 0.07F, 0.07F}, {-0.1F, 0.08F, 0.08F, 0.08F}}};
constexpr Sections<8> trouser_leg{{{2.02F, 0.055F, 0.066F, 0.06F},
                                   {1.8F, 0.06F, 0.064F, 0.068F},
                                   {1.35F, 0.068F, 0.064F, 0.084F},
                                   {1.02F, 0.068F, 0.077F, 0.069F},
                                   {0.7F, 0.081F, 0.09F, 0.083F},
                                   {0.3F, 0.094F, 0.102F, 0.1F},
                                   {0, 0.092F, 0.098F, 0.116F},
                                   {-0.4F, 0.075F, 0.085F, 0.085F}}};
constexpr Sections<3> distant_leg{
    {{2.5F, 0.065F, 0.065F, 0.065F}, {1, 0.08F, 0.08F, 0.08F}, {0, 0.115F, 0.115F, 0.115F}}};
/// The heights are from the ankle.
constexpr Sections<5> shoe_sections{{{-0.125F, 0.045F, 0.19F, 0.068F},
                                     {-0.066F, 0.053F, 0.2F, 0.074F},
                                     {-0.036F, 0.048F, 0.18F, 0.07F},
                                     {-0.004F, 0.04F, 0.085F, 0.062F},
                                     {0.04F, 0.036F, 0.045F, 0.05F}}};

int bands_for(std::span<const BodySection> keys, FigureDetail detail) {
  return (static_cast<int>(keys.size()) - 1) * for_detail(detail, {1, 1, 2, 4});
}

/// Returns by what fraction loose cloth stands out from its section.
float rumple(float round, float along, float seed) {
  const float slant = 0.09F * std::abs(2 * round - 1);
  return tiling_noise(152, glm::fract(glm::vec2(round + seed, along + slant + seed)), {4, 11});
}

void add_limb(gfx::MeshBuilder& mesh, const Limb& limb, std::span<const BodySection> keys,
              TextureBand band, float looseness, FigureDetail detail) {
  const float seed = limb.root.x > limb.origin.x ? 0 : 0.37F;
  add_body_loft(mesh, bands_for(keys, detail), for_detail(detail, {3, 6, 10, 16}),
                [&](float round, float along) {
                  const BodySection section = section_along(keys, along);
                  const float girth = 1 + looseness * rumple(round, along, seed);
                  return LoftPoint{limb.at(section.place) +
                                       limb.turn_at(section.place) * section.outline(round) * girth,
                                   band.v_at(section.place)};
                });
}

void add_shoe(gfx::MeshBuilder& mesh, glm::vec3 ankle, float side, FigureDetail detail) {
  // The toes turn out, and stay down when the heel lifts.
  const glm::quat turn(glm::vec3(-std::min(5 * (ankle.y - 0.085F), 0.9F), -0.24F * side, 0));
  add_body_loft(mesh, for_detail(detail, {2, 2, 4, 8}), for_detail(detail, {4, 6, 10, 16}),
                [&](float round, float along) {
                  const BodySection section = section_along(shoe_sections, along);
                  return LoftPoint{ankle + turn * (section.outline(round, 0.6F) +
                                                   glm::vec3(0, section.place, 0)),
                                   shoe_band.v_at(along)};
                });
}

/// Adds a finger, or all four as one, in the space of a right hand that hangs from the origin with
/// its palm towards -x. It curls by `curl_rad` along its length.
void add_finger(gfx::MeshBuilder& mesh, glm::vec3 knuckle, glm::vec3 size_m, float curl_rad,
                float splay) {
  add_body_loft(mesh, 3, 5, [&](float round, float along) {
    const float reach = 1 - along * along, turn_rad = curl_rad * reach;
    const glm::vec3 out =
        BodySection{0, size_m.x, size_m.z, size_m.z}.outline(round) * (along == 0 ? 0.3F : 1);
    const glm::vec3 middle =
        glm::vec3(std::cos(turn_rad) - 1, -std::sin(turn_rad), splay * turn_rad) / curl_rad;
    return LoftPoint{knuckle + middle * size_m.y +
                     glm::angleAxis(-turn_rad, glm::vec3(0, 0, 1)) * out};
  });
}

void add_hand(gfx::MeshBuilder& mesh, const Limb& arm, float side, float grip,
              FigureDetail detail) {
  constexpr Sections<4> palm{{{-0.1F, 0.009F, 0.04F, 0.038F},
                              {-0.08F, 0.016F, 0.044F, 0.042F},
                              {-0.03F, 0.02F, 0.04F, 0.036F},
                              {0.02F, 0.02F, 0.026F, 0.026F}}};
  constexpr Sections<3> mitten{
      {{-0.15F, 0.008F, 0.02F, 0.02F}, {-0.08F, 0.026F, 0.05F, 0.045F}, palm.back()}};
  // The palm faces the body, or the front when an open hand is raised.
  const glm::vec3 up = glm::normalize(arm.joint - arm.end);
  const glm::vec3 wanted(side * 0.7F, 0.1F, std::max(-up.y, 0.0F) * 2 * (1 - grip) - side * up.x);
  const glm::vec3 back = glm::normalize(wanted - up * glm::dot(wanted, up));
  const glm::mat4 outer = mesh.frame;
  mesh.frame *= glm::mat4(glm::vec4(back, 0), glm::vec4(up, 0),
                          glm::vec4(glm::cross(back, up) * side, 0), glm::vec4(arm.end, 1));
  const bool has_fingers = detail > FigureDetail::middle;
  add_body_loft(mesh, has_fingers ? 3 : 2, has_fingers ? 8 : 4, [&](float round, float along) {
    const BodySection section =
        has_fingers ? section_along(palm, along) : section_along(mitten, along);
    return LoftPoint{section.outline(round, 0.5F) + glm::vec3(0, section.place, 0)};
  });
  for (int finger = 0; has_fingers && finger < 4; ++finger) {
    const float across = finger - 1.5F;
    add_finger(mesh, {0, -0.088F, 0.0205F * across},
               {0.0105F, 0.092F - 0.008F * std::abs(across + 0.4F), 0.0108F},
               0.3F + 3.2F * grip + 0.1F * across, 0.1F * across * (1 - grip));
  }
  if (has_fingers)
    add_finger(mesh, {-0.008F, -0.025F, -0.026F}, {0.014F, 0.08F, 0.014F}, 0.4F + 1.2F * grip,
               0.5F * grip - 0.65F);
  mesh.frame = outer;
}

/// Shades the vertices from `first` on by spheres that stand in for the body, and by the ground.
void bake_body_occlusion(gfx::MeshBuilder& mesh, std::size_t first, const Pose& pose) {
  std::vector<glm::vec4> spheres{{glm::vec3(pose.head() * glm::vec4(0, 1.65F, 0, 1)), 0.1F}};
  for (const float height_m : {0.96F, 1.15F, 1.34F})
    spheres.emplace_back(glm::vec3(pose.spine(height_m) * glm::vec4(0, height_m, 0, 1)), 0.135F);
  for (const float side : {-1.0F, 1.0F}) {
    const Limb arm = pose.arm(side), leg = pose.leg(side);
    for (const float place : {0.4F, 0.9F, 1.4F, 1.9F}) {
      spheres.emplace_back(arm.at(place), 0.065F);
      spheres.emplace_back(leg.at(place), 0.115F - 0.025F * place);
    }
  }
  for (glm::vec4& sphere : spheres)
    sphere = {glm::vec3(mesh.frame * glm::vec4(glm::vec3(sphere), 1)), sphere.w};
  for (gfx::Vertex& vertex : mesh.vertices().subspan(first)) {
    float open = std::min(0.7F + 0.3F * (vertex.position.y - mesh.frame[3].y), 1.0F);
    for (const glm::vec4 sphere : spheres) {
      const glm::vec3 towards = glm::vec3(sphere) - vertex.position;
      const float distance_m = std::max(glm::length(towards), sphere.w);
      const float size = sphere.w / distance_m;
      open *= 1 - std::max(glm::dot(vertex.normal, towards) / distance_m, 0.0F) * size * size;
    }
    vertex.sky = gfx::to_byte(open);
    // The sun's shadow map is too coarse to darken an armpit, so the colour does.
    vertex.colour = gfx::to_rgba(gfx::to_rgb(vertex.colour) * (0.62F + 0.38F * open));
  }
}

}  // namespace

void add_legs(gfx::MeshBuilder& mesh, const Pose& pose, FigureDetail detail) {
  const std::size_t first = mesh.vertices().size();
  for (const float side : {-1.0F, 1.0F}) {
    const Limb leg = pose.leg(side);
    if (detail == FigureDetail::distant) {
      add_limb(mesh, leg, distant_leg, leg_band, 0, detail);
    } else {
      add_limb(mesh, leg, trouser_leg, leg_band, 0.11F, detail);
      add_shoe(mesh, leg.end, side, detail);
    }
  }
  bake_body_occlusion(mesh, first, pose);
}

void add_top(gfx::MeshBuilder& mesh, Top top, const Pose& pose, FigureDetail detail) {
  const std::size_t first = mesh.vertices().size();
  std::span<const BodySection> trunk = top == Top::overalls ? overalls_sections : jacket_sections;
  std::span<const BodySection> sleeve = long_sleeve;
  if (detail == FigureDetail::distant) {
    trunk = distant_trunk;
    sleeve = distant_arm;
  } else if (top == Top::tee_shirt) {
    sleeve = short_sleeve;
  }
  const float highest_m = top == Top::tee_shirt ? 1.51F : 2;
  add_body_loft(mesh, bands_for(trunk, detail), for_detail(detail, {5, 10, 18, 28}),
                [&](float round, float along) {
                  const BodySection section = section_along(trunk, along);
                  const float collar = glm::smoothstep(1.46F, 1.53F, section.place);
                  glm::vec3 point = section.outline(round, 0.4F * (1 - collar)) *
                                    (1 + 0.03F * (1 - collar) * rumple(round, along, 0));
                  // A collar is lower under the chin.
                  point.y = std::min(section.place, highest_m) + collar * (0.3F * point.z - 0.008F);
                  return LoftPoint{pose.spine(section.place) * glm::vec4(point, 1),
                                   trunk_band.v_at(section.place)};
                });
  for (const float side : {-1.0F, 1.0F})
    add_limb(mesh, pose.arm(side), sleeve, sleeve_band, 0.13F, detail);
  bake_body_occlusion(mesh, first, pose);
}

void add_hands(gfx::MeshBuilder& mesh, Top top, const Pose& pose, FigureDetail detail) {
  const std::size_t first = mesh.vertices().size();
  for (const float side : {-1.0F, 1.0F}) {
    const Limb arm = pose.arm(side);
    add_hand(mesh, arm, side, (side < 0 ? pose.left : pose.right).grip, detail);
    if (top == Top::tee_shirt) add_limb(mesh, arm, bare_arm, sleeve_band, 0, detail);
  }
  bake_body_occlusion(mesh, first, pose);
  // Hands have no texture to darken them, as faces have.
  for (gfx::Vertex& vertex : mesh.vertices().subspan(first))
    vertex.colour = gfx::to_rgba(gfx::to_rgb(vertex.colour) * glm::vec3(0.92F, 0.88F, 0.88F));
}

gfx::Model build_figure(const Figure& figure, const Pose& pose, FigureDetail detail,
                        const glm::mat4& frame) {
  gfx::Model model;
  gfx::MeshBuilder mesh{};
  const auto add_piece = [&](Rgba colour, const std::shared_ptr<const gfx::Image>& texture,
                             float roughness, const auto& add) {
    mesh.pen.colour = colour;
    add();
    model.push_back(mesh.take({.texture = texture, .roughness = roughness}));
  };
  constexpr float cloth = 0.75F, skin = 0.55F;
  mesh.frame = frame;
  add_piece(figure.trousers, figure.trousers_texture, cloth, [&] { add_legs(mesh, pose, detail); });
  add_piece(figure.coat, figure.top_texture, cloth,
            [&] { add_top(mesh, figure.top, pose, detail); });
  add_piece(figure.skin, nullptr, skin, [&] { add_hands(mesh, figure.top, pose, detail); });
  mesh.frame = frame * pose.head();
  add_piece(figure.skin, figure.face_texture, skin, [&] { add_head(mesh, detail); });
  add_piece(figure.hat, figure.hat_texture, cloth,
            [&] { add_headwear(mesh, figure.headwear, detail); });
  return model;
}

}  // namespace hairpin::content
