#include "procgen/cars/visuals/fittings.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "gfx/colour.h"
#include "gfx/painting.h"

namespace hairpin::procgen {
namespace {

constexpr gfx::Vertex matt_black{.colour = {20, 20, 22}, .weight = 150, .gloss = 30};
constexpr float tub_top_m = 0.71F;
/// This is measured from the nose. Any further forward, the cabin would poke through its corners.
constexpr float foremost_cabin_m = 0.7F;

gfx::Vertex painted(glm::vec3 colour) {
  return {.colour = gfx::to_rgba(colour), .weight = 60, .gloss = 255};
}

/// Draws the right-hand side, then its mirror image.
void on_both_sides(gfx::MeshBuilder& mesh, auto draw) {
  for (int side = 0; side < 2; ++side) {
    draw();
    mesh.frame = glm::scale(mesh.frame, {-1, 1, 1});
  }
}

void add_aerofoil(gfx::MeshBuilder& mesh, glm::vec3 leading_edge, float half_span_m,
                  float chord_m) {
  constexpr std::array<glm::vec2, 8> section{{{1, 0.2F},
                                              {0.6F, 0.08F},
                                              {0.2F, 0.06F},
                                              {0, 0},
                                              {0.2F, -0.06F},
                                              {0.6F, -0.02F},
                                              {1, 0.14F},
                                              {1, 0.2F}}};
  mesh.skin(section.size(), 7, [&](int row, int column) {
    const float across = column / 3.0F - 1;
    return leading_edge + glm::vec3(across * half_span_m,
                                    section[row].y * chord_m - 0.015F * across * across,
                                    section[row].x * chord_m);
  });
}

/// Adds a bulge with a dark mouth that faces the nose.
void add_scoop(gfx::MeshBuilder& mesh, glm::vec3 middle, glm::vec3 radii_m, glm::vec3 colour) {
  mesh.pen = painted(colour);
  mesh.skin(5, 11, [&](int row, int column) {
    const float angle_rad = glm::radians(36.0F * column);
    const float size = std::sqrt(1 - row * row / 16.1F);
    return middle + radii_m * glm::vec3(size * std::cos(angle_rad), size * std::sin(angle_rad),
                                        row / 2.0F - 1);
  });
  mesh.pen = matt_black;
  mesh.ball(middle - glm::vec3(0, 0, radii_m.z), {radii_m.x * 0.96F, radii_m.y * 0.96F, 0.01F}, 10);
}

/// Adds a blister that follows the roof, so that none of it shows inside.
void add_roof_vent(gfx::MeshBuilder& mesh, const BodyShape& body, const Livery& livery) {
  constexpr float radius_m = 0.17F, height_m = 0.05F;
  const glm::vec3 mouth(0, body.top_m(body.cabin_m[1] + 0.2F), body.cabin_m[1] + 0.12F);
  mesh.pen = matt_black;
  mesh.box(mouth + glm::vec3(-0.1F, 0, 0), mouth + glm::vec3(0.1F, 0.032F, 0.1F));
  mesh.pen = painted(livery.colour(0));
  mesh.skin(4, 9, [&](int row, int column) {
    const float up_rad = glm::radians(29.9F * row), round_rad = glm::radians(45.0F * column);
    const float out_m = radius_m * std::cos(up_rad);
    const float x = out_m * std::sin(round_rad), z = mouth.z + 0.14F + out_m * std::cos(round_rad);
    return glm::vec3(x, body.top_m(z, x / body.size.x * 2) + height_m * std::sin(up_rad), z);
  });
}

void add_piping(gfx::MeshBuilder& mesh, std::initializer_list<glm::vec3> bends, float radius_m) {
  for (const glm::vec3* bend = bends.begin() + 1; bend != bends.end(); ++bend) {
    mesh.tube(bend[-1], *bend, radius_m, radius_m, 8);
    mesh.ball(*bend, glm::vec3(radius_m), 6);
  }
}

/// Adds the right-hand half of an extra, or the whole of one that is on the centre line.
void add_extra(gfx::MeshBuilder& mesh, Extra extra, const BodyShape& body, const Livery& livery) {
  const auto on_top = [&](float x, float z) {
    return glm::vec3(x, body.top_m(z, x / body.size.x * 2), z);
  };
  switch (extra) {
    case Extra::lamp_pod:
      for (const glm::vec3 lens : spot_lamps(body)) {
        mesh.pen = matt_black;
        mesh.tube(lens, lens + glm::vec3(0, -0.02F, 0.22F), 0.095F, 0.05F, 18);
        mesh.pen = painted({0.98F, 0.95F, 0.8F});
        mesh.ball(lens, {0.082F, 0.082F, 0.025F});
      }
      break;
    case Extra::bonnet_scoop:
      add_scoop(mesh, on_top(0, body.cabin_m[0] - 0.3F), {0.3F, 0.09F, 0.32F}, livery.colour(0));
      break;
    case Extra::bonnet_vents:
      add_scoop(mesh, on_top(0.3F, body.cabin_m[0] - 0.35F), {0.13F, 0.045F, 0.2F},
                livery.colour(0));
      break;
    case Extra::roof_scoop:
      add_scoop(mesh, on_top(0, body.cabin_m[1] + 0.4F), {0.22F, 0.11F, 0.3F}, livery.colour(1));
      break;
    case Extra::side_scoops:
      add_scoop(mesh, {body.size.x / 2 - 0.13F, body.belts_m[1] - 0.05F, body.axles_m[1] - 0.25F},
                {0.12F, 0.13F, 0.35F}, livery.colour(1));
      break;
    case Extra::roof_rack: {
      const glm::vec3 rack = on_top(0, (body.cabin_m[1] + body.cabin_m[2]) / 2 + 0.2F);
      mesh.pen = matt_black;
      mesh.tube(rack + glm::vec3(0, 0.04F, 0), rack + glm::vec3(0, 0.19F, 0), 0.28F, 0.28F, 14);
      mesh.pen = painted(glm::vec3(0.7F));
      mesh.tube(rack + glm::vec3(0.38F, 0.03F, -0.4F), rack + glm::vec3(0.38F, 0.03F, 0.4F), 0.02F,
                0.02F, 4);
      break;
    }
    case Extra::front_wing:
      mesh.pen = painted(livery.colour(1));
      add_aerofoil(mesh, {0, 0.26F, -0.12F}, body.size.x / 2 - 0.04F, 0.32F);
      mesh.box({body.size.x / 2 - 0.05F, 0.18F, -0.13F}, {body.size.x / 2 - 0.03F, 0.44F, 0.3F});
      break;
    case Extra::roof_rails: {
      const glm::vec3 rise(0, 0.11F, 0);
      const glm::vec3 front = on_top(0.48F, body.cabin_m[1] + 0.35F);
      const glm::vec3 back = on_top(0.48F, body.cabin_m[2] - 0.2F);
      mesh.pen = painted(glm::vec3(0.75F));
      add_piping(
          mesh,
          {front - glm::vec3(0, 0, 0.16F), front + rise, back + rise, back + glm::vec3(0, 0, 0.1F)},
          0.024F);
      break;
    }
    case Extra::sports_bar: {
      const glm::vec3 top(body.eave(body.cabin_m[2] - 0.2F).x - 0.04F, body.size.y - 0.02F,
                          body.cabin_m[3] + 0.08F);
      mesh.pen = painted(livery.colour(2));
      add_piping(mesh, {{0, top.y, top.z}, top, on_top(top.x + 0.1F, body.size.z - 0.45F)}, 0.04F);
      add_piping(mesh, {top, on_top(top.x + 0.1F, top.z)}, 0.04F);
      break;
    }
    case Extra::roof_fin: {
      mesh.pen = painted(livery.colour(1));
      const glm::vec3 tail = on_top(0.012F, body.size.z - 0.3F);
      mesh.quad({tail,
                 on_top(0.012F, body.cabin_m[2] - 0.3F),
                 {0.002F, body.size.y + 0.1F, tail.z - 0.2F},
                 {0.002F, body.size.y + 0.1F, tail.z + 0.12F}});
      break;
    }
    case Extra::roof_flap: {
      const glm::vec3 edge =
          on_top(body.eave(body.cabin_m[2] - 0.2F).x * 0.9F, body.cabin_m[2] - 0.06F);
      mesh.pen = painted(livery.colour(1));
      mesh.box({0, edge.y - 0.04F, edge.z}, edge + glm::vec3(0, 0.2F, 0.025F));
      break;
    }
    case Extra::air_box:
      add_scoop(mesh, on_top(0, body.cabin_m[2]) + glm::vec3(0, 0.05F, 0), {0.2F, 0.19F, 0.55F},
                livery.colour(1));
      break;
    case Extra::twin_wing: break;
  }
}

Rgba tyre_texel(glm::vec2 uv) {
  const float across = std::abs(uv.y - 0.5F);
  if (across > 0.24F)
    return gfx::to_rgba(glm::vec3(across > 0.33F && across < 0.37F ? 0.2F : 0.135F));
  const bool groove = glm::fract(uv.x * 36 + (across > 0.1F ? 0.5F : 0) + across * 2) < 0.3F ||
                      std::abs(across - 0.1F) < 0.015F;
  return gfx::to_rgba(glm::vec3(groove ? 0.05F : 0.19F));
}

/// Adds a surface of revolution about the x axis, from an outline of (x, radius) points.
void turn_on_lathe(gfx::MeshBuilder& mesh, std::initializer_list<glm::vec2> outline) {
  constexpr int sides = 20;
  mesh.skin(static_cast<int>(outline.size()), sides + 1, [&](int row, int column) {
    const glm::vec2 point = outline.begin()[row];
    const float angle_rad = glm::radians(360.0F / sides * column);
    return glm::vec3(point.x, point.y * std::cos(angle_rad), point.y * std::sin(angle_rad));
  });
}

constexpr int steering_rim_pieces = 32;

/// `piece` counts clockwise from the top of the steering wheel.
glm::vec3 on_steering_rim(float piece) {
  const float angle_rad = glm::radians(360.0F / steering_rim_pieces * piece);
  return glm::vec3(std::sin(angle_rad), std::cos(angle_rad), 0) * 0.16F;
}

/// Adds a hand that grips the rim from its `first` finger to its `last`, and the arm behind it.
void add_glove(gfx::MeshBuilder& mesh, glm::vec3 first, glm::vec3 last, float side) {
  const glm::vec3 palm = (first + last) / 2.0F + glm::vec3(side * 0.016F, -0.004F, 0.026F);
  const glm::vec3 arm(side * 0.008F, -0.07F, 0.11F);
  mesh.pen.colour = {190, 40, 34};
  for (const float finger : {0.0F, 1.0F, 2.0F, 3.0F})
    mesh.ball(glm::mix(first, last, finger / 3) + glm::vec3(side * 0.006F, 0, 0),
              {0.026F, 0.013F, 0.026F}, 10);
  mesh.ball(palm, {0.022F, 0.038F, 0.034F}, 12);
  const glm::vec3 thumb = first + glm::vec3(side * -0.022F, -0.026F, 0.016F);
  mesh.tube(palm, thumb, 0.016F, 0.01F, 10);
  mesh.ball(thumb, glm::vec3(0.0105F));
  mesh.tube(palm, palm + arm * 0.45F, 0.021F, 0.024F, 12);
  mesh.pen.colour = {232, 232, 228};
  mesh.tube(palm + arm * 0.45F, palm + arm * 0.58F, 0.026F, 0.028F, 12);
  mesh.pen.colour = {36, 56, 120};
  mesh.tube(palm + arm * 0.58F, palm + arm * 3.4F, 0.027F, 0.044F, 12);
}

/// Adds a shelf over the front wheel, which a low car's driver would otherwise see.
void add_wheel_shelf(gfx::MeshBuilder& mesh, const BodyShape& body) {
  constexpr float arch_top_m = BodyShape::wheel_radius_m + BodyShape::arch_radius_m;
  constexpr float within_skin_m = 0.06F, width_m = 0.3F, row_m = 0.18F;
  mesh.skin(6, 2, [&](int row, int column) {
    const float z =
        std::max(body.axles_m[0] + row_m * (4 - row), foremost_cabin_m + 0.01F * (5 - row));
    return glm::vec3(body.half_width_m(z) - within_skin_m - width_m * (1 - column),
                     std::min(arch_top_m, body.eave(z).y - within_skin_m / 2), z);
  });
}

/// Closes the cabin under the windscreen, where the road would show once the bonnet is loose.
void add_firewall(gfx::MeshBuilder& mesh, const BodyShape& body) {
  constexpr int columns = 9;
  constexpr float under_skin_m = 0.012F, widest_fraction = 0.8F;
  const float z = body.cabin_m[0] - 0.02F;
  mesh.skin(2, columns, [&](int row, int column) {
    const float across = widest_fraction * (2.0F * column / (columns - 1) - 1);
    return glm::vec3(across * body.half_width_m(z),
                     row == 0 ? body.belt_m(z) - 0.1F : body.top_m(z, across) - under_skin_m, z);
  });
}

/// Where the dashboard lies along the car.
struct DashboardSpan {
  float scuttle_z, front_z, edge_z;
};

/// The dashboard ends just ahead of the wheel and the instruments, wherever the driver sits.
DashboardSpan dashboard_span(const BodyShape& body) {
  constexpr float range_from_eye_m = 0.58F;
  const float edge_z = eye_position(body).z - range_from_eye_m;
  const float scuttle_z = std::min(body.cabin_m[0], edge_z - 0.3F) - 0.1F;
  return {scuttle_z, std::max(scuttle_z, foremost_cabin_m), edge_z};
}

/// The bulkhead hides the front wheels from the cabin.
void add_bulkhead(gfx::MeshBuilder& mesh, const BodyShape& body) {
  const float half_m = body.size.x / 2 - body.flare_m;
  const auto [scuttle_z, front_z, edge_z] = dashboard_span(body);
  mesh.pen.colour = {40, 41, 46};
  mesh.box({-half_m * 0.92F, tub_top_m - 0.3F, front_z},
           {half_m * 0.92F, body.belt_m(scuttle_z) - 0.03F, edge_z - 0.04F});
  if (body.cabin_m[0] > foremost_cabin_m) add_firewall(mesh, body);
  on_both_sides(mesh, [&] { add_wheel_shelf(mesh, body); });
}

}  // namespace

glm::vec3 exhaust_position(const BodyShape& body) { return {0.42F, 0.3F, body.size.z + 0.01F}; }

std::vector<glm::vec3> spot_lamps(const BodyShape& body) {
  if (!body.extras.contains(Extra::lamp_pod)) return {};
  const float height_m = body.belts_m[0] + 0.03F;
  return {{0.1F, height_m, 0.05F}, {0.29F, height_m, 0.07F}};
}

glm::vec3 head_position(const BodyShape& body, float side) {
  return {side * body.size.x * 0.18F, body.size.y - 0.25F,
          std::lerp(body.cabin_m[1], body.cabin_m[2], 0.3F)};
}

glm::vec3 eye_position(const BodyShape& body) {
  constexpr float over_dashboard_m = 0.27F, under_roof_m = 0.17F, behind_screen_m = 0.8F;
  glm::vec3 eye = head_position(body, -1) + glm::vec3(0.04F, 0.02F, -0.2F);
  // In a low or short car the eye is moved, so that it can see the road and the instruments.
  eye.y = std::min(std::max(eye.y, body.belts_m[1] + over_dashboard_m), body.size.y - under_roof_m);
  eye.z = std::max(eye.z, body.cabin_m[0] + behind_screen_m);
  return eye;
}

void add_trim(gfx::MeshBuilder& mesh, const BodyShape& body, const Livery& livery) {
  on_both_sides(mesh, [&] {
    const float z = body.cabin_m[0] + 0.5F;
    const glm::vec3 mirror(body.half_width_m(z) + 0.05F, body.belt_m(z) + 0.075F, z);
    mesh.pen = painted(livery.colour(2));
    mesh.ball(mirror, {0.095F, 0.058F, 0.05F});
    mesh.pen = matt_black;
    mesh.tube(mirror, mirror - glm::vec3(0.1F, 0.075F, 0), 0.016F, 0.012F, 6);
    mesh.ball(mirror + glm::vec3(0, 0, 0.035F), {0.08F, 0.046F, 0.02F}, 6);
    for (const Extra extra : body.extras) add_extra(mesh, extra, body, livery);
    mesh.pen = matt_black;
    mesh.pen.colour = gfx::to_rgba(livery.colour(2) * 0.8F);
    for (const float axle_m : body.axles_m) {
      const float flap_z = axle_m + BodyShape::arch_radius_m;
      mesh.box({body.size.x / 2 - 0.27F, 0.08F, flap_z},
               {body.size.x / 2 - 0.01F, 0.33F, flap_z + 0.012F});
    }
  });

  const float inner_m = body.size.x / 2 - body.flare_m - 0.26F;
  mesh.pen = {.colour = {22, 22, 24}};
  mesh.box({-inner_m, BodyShape::floor_m + 0.02F, 0.55F},
           {inner_m, std::min(tub_top_m, body.belts_m[0]) - 0.04F, body.size.z - 0.4F});
  mesh.pen.colour = {110, 112, 116};
  mesh.box({-0.3F, 0.4F, 0.6F}, {0.3F, body.belt_m(0.45F) - 0.09F, body.cabin_m[0] - 0.15F});

  mesh.pen = matt_black;
  mesh.ball({0, BodyShape::floor_m + 0.012F, 0.3F}, {body.size.x * 0.44F, 0.018F, 0.34F}, 14);

  const glm::vec3 pipe = exhaust_position(body);
  mesh.tube(pipe - glm::vec3(0, 0, 0.1F), pipe + glm::vec3(0, 0, 0.002F), 0.04F, 0.04F, 8);
  mesh.pen = painted(glm::vec3(0.6F));
  mesh.tube(pipe - glm::vec3(0, 0, 0.3F), pipe, 0.05F, 0.05F, 8);
  if (!body.extras.contains(Extra::roof_scoop)) add_roof_vent(mesh, body, livery);
}

glm::vec3 add_wing(gfx::MeshBuilder& mesh, const BodyShape& body, const Livery& livery) {
  const bool on_roof = body.wing == Wing::roof;
  const float chord_m = 0.3F;
  const float z = on_roof ? body.cabin_m[2] + 0.16F : body.size.z - 0.42F;
  const float half_span_m = on_roof ? body.eave(z).x : body.half_width_m(z) * 0.84F;
  const float height_m = (on_roof ? body.size.y : body.belts_m[2]) + body.wing_rise_m;
  mesh.pen = painted(livery.colour(1));
  add_aerofoil(mesh, {0, height_m, z}, half_span_m, chord_m);
  if (body.extras.contains(Extra::twin_wing))
    add_aerofoil(mesh, {0, height_m - 0.13F, z + 0.08F}, half_span_m, chord_m);

  mesh.pen = painted(livery.colour(2));
  on_both_sides(mesh, [&] {
    const auto foot = [&](float foot_z) {
      return glm::vec3(body.eave(foot_z), foot_z) - glm::vec3(0.02F, 0.02F, 0);
    };
    const std::array plate{foot(z + 0.2F), foot(z - (on_roof ? 0.3F : 0.08F)),
                           glm::vec3(half_span_m, height_m + 0.02F, z - 0.02F),
                           glm::vec3(half_span_m, height_m + 0.085F, z + chord_m + 0.03F)};
    const glm::vec3 thick(0.012F, 0, 0);
    mesh.quad({plate[0] + thick, plate[1] + thick, plate[2] + thick, plate[3] + thick});
    mesh.quad({plate[3] - thick, plate[2] - thick, plate[1] - thick, plate[0] - thick});
    for (int edge = 0; edge < 4; ++edge)
      mesh.tube(plate[edge], plate[(edge + 1) % 4], thick.x, thick.x, 4);
  });
  return {half_span_m, height_m, z};
}

void add_crew(gfx::MeshBuilder& mesh, const BodyShape& body, const Livery& livery, float side) {
  const glm::vec3 head = head_position(body, side);
  mesh.pen = {.colour = {240, 240, 236}};
  mesh.ball(head, {0.115F, 0.125F, 0.13F});
  mesh.pen.colour = {206, 156, 128};
  mesh.ball(head + glm::vec3(0, -0.025F, -0.06F), {0.075F, 0.075F, 0.08F}, 6);
  mesh.pen.colour = gfx::to_rgba(livery.colour(1) * 0.8F);
  mesh.ball(head + glm::vec3(0, -0.36F, 0), {0.22F, 0.27F, 0.13F});
  for (const float arm : {-0.17F, 0.17F})
    mesh.tube(head + glm::vec3(arm, -0.22F, 0), head + glm::vec3(arm, -0.28F, -0.48F), 0.05F, 0.04F,
              4);
}

void add_dashboard(gfx::MeshBuilder& mesh, const BodyShape& body) {
  const float half_m = body.size.x / 2 - body.flare_m;
  const auto [scuttle_z, front_z, edge_z] = dashboard_span(body);
  const float top_m = body.belts_m[1];
  mesh.pen = {.colour = {84, 86, 94}};
  mesh.ball({0, top_m - 0.08F, (front_z + edge_z) / 2},
            {half_m * 0.93F, 0.11F, (edge_z - front_z) / 2}, 14);
  // These are a cowl in front of the driver, pale enough for the wheel to show against, and a row
  // of switches.
  mesh.pen.colour = {68, 69, 76};
  mesh.ball({-body.size.x * 0.16F, top_m - 0.04F, edge_z - 0.13F}, {0.26F, 0.075F, 0.14F}, 14);
  for (int knob = 0; knob < 6; ++knob) {
    const glm::vec3 foot(0.14F + 0.05F * knob, top_m - 0.03F, edge_z - 0.05F);
    mesh.pen.colour =
        std::array<Rgba, 3>{{{210, 40, 30}, {220, 220, 220}, {240, 190, 30}}}[knob % 3];
    mesh.tube(foot, foot + glm::vec3(0, 0.02F, 0.016F), 0.011F, 0.009F, 10);
  }
}

void add_cabin(gfx::MeshBuilder& mesh, const BodyShape& body) {
  const float half_m = body.size.x / 2 - body.flare_m;
  mesh.pen = {.colour = {44, 45, 50}};
  // In a low car the deck is lowered, or it would cut through the steering wheel.
  const float deck_m = std::min(tub_top_m, eye_position(body).y - 0.4F);
  mesh.box({0.06F - half_m, deck_m - 0.02F, std::max(body.cabin_m[0], foremost_cabin_m)},
           {half_m - 0.06F, deck_m, body.size.z - 0.4F});
  add_bulkhead(mesh, body);

  const glm::vec3 head = head_position(body, 1);
  const auto under_eave = [&](float z) {
    return glm::vec3(body.eave(z) - glm::vec2(0.06F, 0.035F), z);
  };
  const glm::vec3 front = under_eave(body.cabin_m[1] + 0.12F);
  const glm::vec3 hoop = under_eave(std::min(head.z + 0.36F, body.cabin_m[2]));
  on_both_sides(mesh, [&] {
    mesh.pen.colour = {200, 202, 206};
    const glm::vec3 strut(half_m - 0.2F, tub_top_m,
                          std::min(body.cabin_m[3] - 0.25F, body.axles_m[1] + 0.2F));
    const glm::vec3 knee = under_eave(body.cabin_m[0] + 0.3F) - glm::vec3(-0.02F, 0.06F, 0);
    for (const auto& [from, to] : {std::pair{front, hoop},
                                   {hoop, {0, hoop.y, hoop.z}},
                                   {hoop, {half_m - 0.1F, tub_top_m, hoop.z}},
                                   {hoop, {0.1F - half_m, tub_top_m, hoop.z}},
                                   {hoop, strut}}) {
      mesh.tube(from, to, 0.016F, 0.016F, 6);
    }
    mesh.pen.colour = {30, 30, 34};
    // The cage's front leg is padded, because it is beside the crew's heads and knees.
    add_piping(mesh, {front + glm::vec3(0, 0, 0.05F), front, knee, {knee.x, deck_m - 0.1F, knee.z}},
               0.02F);
    mesh.ball(head + glm::vec3(0, -0.36F, 0.17F), {0.25F, 0.32F, 0.07F});
    mesh.ball(head + glm::vec3(0, -0.04F, 0.19F), {0.13F, 0.14F, 0.05F}, 6);
  });
}

gfx::Model build_wheel(Rgba rim_colour, int spokes) {
  constexpr float out = tyre_half_width_m;
  constexpr float radius = BodyShape::wheel_radius_m;
  constexpr float rim = 0.22F;
  const float spoke_m = 0.004F + 0.13F / spokes;
  gfx::MeshBuilder tyre{};
  tyre.pen = {.weight = 170, .gloss = 16};
  turn_on_lathe(tyre, {{-out, 0.01F},
                       {-out, radius - 0.03F},
                       {0.025F - out, radius},
                       {0, radius},
                       {out - 0.025F, radius},
                       {out + 0.004F, radius - 0.04F},
                       {out - 0.012F, rim}});

  gfx::MeshBuilder metal{};
  metal.pen = {.colour = rim_colour, .weight = 150, .gloss = 140};
  turn_on_lathe(metal, {{out - 0.012F, rim + 0.006F},
                        {out + 0.002F, rim - 0.002F},
                        {out - 0.004F, rim - 0.02F},
                        {out - 0.08F, rim - 0.03F}});
  for (int spoke = 0; spoke < spokes; ++spoke) {
    const float angle_rad = glm::radians(360.0F / spokes * spoke);
    metal.tube(
        {out - 0.012F, 0, 0},
        {out - 0.022F, (rim - 0.012F) * std::cos(angle_rad), (rim - 0.012F) * std::sin(angle_rad)},
        spoke_m * 1.4F, spoke_m, 4);
  }
  metal.tube({0, 0, 0}, {out + 0.008F, 0, 0}, 0.08F, 0.055F, 8);
  metal.pen = {.colour = {18, 18, 20}};
  metal.tube({0, 0, 0}, {out - 0.07F, 0, 0}, rim, rim, 12);
  metal.tube({0, 0, 0}, {out + 0.012F, 0, 0}, 0.026F, 0.026F, 6);
  metal.pen.colour = {84, 82, 80};
  metal.tube({0, 0, 0}, {out - 0.06F, 0, 0}, 0.15F, 0.15F, 12);
  return {tyre.take({.texture = gfx::as_texture(gfx::paint(512, 64, tyre_texel)),
                     .shading = gfx::Shading::glossy}),
          metal.take({.shading = gfx::Shading::glossy})};
}

gfx::Model build_hands() {
  gfx::MeshBuilder mesh{};
  for (const float side : {-1.0F, 1.0F})
    add_glove(mesh, on_steering_rim(side * 4.6F), on_steering_rim(side * 6.6F), side);
  return {mesh.take({})};
}

gfx::Model build_steering_wheel() {
  gfx::MeshBuilder mesh{};
  mesh.pen.colour = {34, 34, 37};
  mesh.skin(9, steering_rim_pieces + 1, [&](int row, int column) {
    const float round_rad = glm::radians(45.0F * row);
    return on_steering_rim(static_cast<float>(column)) * (1 - 0.1F * std::cos(round_rad)) +
           glm::vec3(0, 0, 0.016F * std::sin(round_rad));
  });
  mesh.pen.colour = {240, 200, 30};
  mesh.tube(on_steering_rim(-0.35F), on_steering_rim(0.35F), 0.0175F, 0.0175F, 10);
  constexpr glm::vec3 hub(0, 0, -0.025F), proud(0, 0, 0.001F);
  for (const float piece : {-8.0F, 8.0F, 16.0F}) {
    const glm::vec3 tip = on_steering_rim(piece);
    const glm::vec3 across = glm::normalize(glm::vec3(-tip.y, tip.x, 0));
    mesh.pen.colour = {150, 154, 162};
    mesh.quad({hub - across * 0.026F, tip - across * 0.014F, tip + across * 0.014F,
               hub + across * 0.026F});
    mesh.pen.colour = {16, 16, 18};
    for (const float fraction : {0.4F, 0.57F, 0.72F})
      mesh.ball(glm::mix(hub, tip, fraction) + proud,
                glm::vec3(1, 1, 0.2F) * (0.015F - 0.009F * fraction), 10);
  }
  mesh.pen.colour = {44, 45, 50};
  mesh.ball(hub, {0.036F, 0.036F, 0.012F}, 16);
  mesh.pen.colour = {240, 200, 30};
  mesh.ball(hub + proud * 9.0F, {0.016F, 0.016F, 0.005F}, 12);
  return {mesh.take({})};
}

}  // namespace hairpin::procgen
