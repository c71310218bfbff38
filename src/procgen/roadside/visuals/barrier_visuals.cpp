#include "procgen/roadside/visuals/barrier_visuals.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <glm/gtc/quaternion.hpp>
#include <initializer_list>
#include <utility>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/lettering.h"
#include "gfx/painting.h"
#include "procgen/roadside/prop_volumes.h"
#include "procgen/roadside/visuals/cell_area.h"
#include "procgen/roadside/visuals/roadside_textures.h"
#include "procgen/roadside/visuals/sign_models.h"

namespace hairpin::procgen {
namespace {

/// One segment of a barrier, between two of its feet.
struct Span {
  glm::vec3 from, to;
  int number = 0;  ///< Its place in the barrier, from 0.
  bool is_last = false;

  [[nodiscard]] glm::vec3 at(float fraction, float up_m) const {
    return glm::mix(from, to, fraction) + glm::vec3(0, up_m, 0);
  }

  /// Extrudes an outline of (across, up) points along the segment.
  void sweep(gfx::MeshBuilder& mesh, std::initializer_list<glm::vec2> outline,
             float texture_m = 1) const {
    const glm::vec3 along = glm::normalize(to - from);
    const glm::vec3 across = glm::cross(along, glm::vec3(0, 1, 0));
    // Segments overlap a little, to close the joints on a bend.
    const glm::vec3 lap = along * 0.04F;
    for (const glm::vec2* a = outline.begin(); a + 1 != outline.end(); ++a) {
      const glm::vec3 low = across * a[0].x + glm::vec3(0, a[0].y, 0);
      const glm::vec3 high = across * a[1].x + glm::vec3(0, a[1].y, 0);
      mesh.quad({from + low - lap, to + low + lap, to + high + lap, from + high - lap},
                glm::vec2(glm::distance(from, to), glm::distance(low, high)) / texture_m);
    }
  }

  void post(gfx::MeshBuilder& mesh, Rgba colour, float height_m, float radius_m) const {
    mesh.pen.colour = colour;
    mesh.tube(from - glm::vec3(0, 1, 0), from + glm::vec3(0, height_m, 0), radius_m, radius_m, 4);
    if (is_last) Span{to, from}.post(mesh, colour, height_m, radius_m);
  }
};

void string_wires(gfx::MeshBuilder& mesh, const Span& span) {
  constexpr int pieces = 5, sides = 4;
  const glm::vec3 across = glm::cross(glm::normalize(span.to - span.from), glm::vec3(0, 1, 0));
  mesh.pen.colour = {40, 40, 42};
  for (const float out_m : {-0.6F, 0.6F}) {
    const auto point = [&](int piece) {
      const float fraction = static_cast<float>(piece) / pieces;
      return glm::mix(span.from, span.to, fraction) + across * out_m +
             glm::vec3(0, pole_height_m - 2.4F * fraction * (1 - fraction), 0);
    };
    for (int piece = 0; piece < pieces; ++piece)
      mesh.tube(point(piece), point(piece + 1), gfx::wire_radius_m, gfx::wire_radius_m, sides);
  }
}

void stretch_tape(gfx::MeshBuilder& mesh, const Span& span) {
  constexpr int stripes = 6;
  constexpr glm::vec3 width{0, 0.07F, 0};
  span.post(mesh, {170, 146, 108}, 1.05F, 0.025F);
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const auto point = [&](int which) {
      const float along = static_cast<float>(which) / stripes;
      return span.at(along, 0.9F - 0.5F * along * (1 - along) * hash_noise(84, span.number, 0));
    };
    mesh.pen.colour = stripe % 2 == 0 ? Rgba{226, 44, 36} : Rgba{248, 248, 244};
    mesh.quad({point(stripe), point(stripe + 1), point(stripe + 1) + width, point(stripe) + width});
  }
}

void lay_wall(gfx::MeshBuilder& mesh, const Span& span, Barrier::Kind kind, Rgba colour) {
  const float height_m = to_float(profile_of(kind).height_m);
  const float half_m = to_float(profile_of(kind).half_thickness_m);
  mesh.pen.colour = colour;
  span.sweep(mesh,
             {{half_m, -1.2F},
              {half_m, height_m - 0.1F},
              {0, height_m},
              {-half_m, height_m - 0.1F},
              {-half_m, -1.2F}},
             1.6F);
  const auto end_pier = [&](glm::vec3 foot) {
    const glm::vec3 up(0, 1, 0);
    mesh.tube(foot - up * 1.2F, foot + up * (height_m + 0.08F), half_m + 0.06F, half_m + 0.06F, 6);
  };
  if (span.number == 0) end_pier(span.from);
  if (span.is_last) end_pier(span.to);
}

/// Tops a wall with uneven stones, which break its straight line.
void lay_coping(gfx::MeshBuilder& mesh, const Span& span, Barrier::Kind kind, Rgba colour) {
  const glm::vec2 top(to_float(profile_of(kind).half_thickness_m),
                      to_float(profile_of(kind).height_m));
  const float length_m = glm::distance(span.from, span.to);
  const int stones = 1 + static_cast<int>(length_m / 0.42F);
  for (int stone = 0; stone < stones; ++stone) {
    const auto chance = [&](int draw) { return hash_noise(85 + draw, span.number, stone) - 0.5F; };
    const glm::quat lie = glm::quatLookAt((span.to - span.from) / length_m, {0, 1, 0}) *
                          glm::quat(0.14F * glm::vec3(chance(0), chance(1), chance(2)));
    const glm::vec3 half(top.x + 0.035F + 0.04F * chance(3), 0.09F + 0.07F * chance(4),
                         0.47F * length_m / stones);
    mesh.frame = glm::translate(glm::mat4(1), span.at((stone + 0.5F) / stones, top.y - 0.05F)) *
                 glm::mat4_cast(lie);
    mesh.pen.colour = gfx::to_rgba(gfx::to_rgb(colour) * (0.76F + 0.22F * chance(5)));
    mesh.box(-half, half);
  }
  mesh.frame = glm::mat4(1);
}

void fix_guard_rail(gfx::MeshBuilder& mesh, const Span& span) {
  span.post(mesh, {120, 124, 128}, 0.74F, 0.05F);
  mesh.pen.colour = {196, 200, 204};
  span.sweep(mesh, {{0.06F, 0.44F},
                    {0.11F, 0.52F},
                    {0.06F, 0.6F},
                    {0.11F, 0.68F},
                    {0.06F, 0.76F},
                    {-0.06F, 0.76F},
                    {-0.11F, 0.68F},
                    {-0.06F, 0.6F},
                    {-0.11F, 0.52F},
                    {-0.06F, 0.44F}});
}

void nail_fence(gfx::MeshBuilder& mesh, const Span& span) {
  span.post(mesh, {124, 108, 88}, 1.15F, 0.065F);
  mesh.pen.colour = {150, 134, 112};
  for (const float y : {0.4F, 0.88F})
    span.sweep(mesh, {{0, y}, {0.04F, y + 0.07F}, {0, y + 0.14F}, {-0.04F, y + 0.07F}, {0, y}});
}

void nail_pickets(gfx::MeshBuilder& mesh, const Span& span, Rgba paint) {
  constexpr int pickets = 12;
  span.post(mesh, paint, 1.15F, 0.06F);
  for (const float y : {0.3F, 0.75F}) span.sweep(mesh, {{0.02F, y}, {0.02F, y + 0.08F}});
  for (int picket = 1; picket < pickets; ++picket) {
    const float left = (picket - 0.27F) / pickets, right = (picket + 0.27F) / pickets;
    mesh.quad({span.at(left, 0), span.at(right, 0), span.at(right, 1.05F), span.at(left, 1.05F)});
  }
}

void hang_gate(gfx::MeshBuilder& mesh, const Span& span) {
  constexpr float bottom_m = 0.25F, top_m = 1.3F, radius_m = 0.045F;
  mesh.pen.colour = paints::warning_white;
  const auto bar = [&](glm::vec3 a, glm::vec3 b) { mesh.tube(a, b, radius_m, radius_m, 4); };
  for (int rail = 0; rail < 5; ++rail) {
    const float y = glm::mix(bottom_m, top_m, rail / 4.0F);
    bar(span.at(0, y), span.at(1, y));
  }
  bar(span.at(1, bottom_m - 0.1F), span.at(1, top_m + 0.1F));
  bar(span.at(0, bottom_m), span.at(1, top_m));
}

void grow_hedge(gfx::MeshBuilder& mesh, const Span& span, Rgba colour) {
  constexpr int slices = 3;
  constexpr auto outline = std::to_array<glm::vec2>({{0.8F, -0.4F},
                                                     {1.05F, 0.55F},
                                                     {0.6F, 0.97F},
                                                     {-0.6F, 0.97F},
                                                     {-1.05F, 0.55F},
                                                     {-0.8F, -0.4F}});
  const BarrierProfile profile = profile_of(Barrier::Kind::hedge);
  const glm::vec2 size_m(to_float(profile.half_thickness_m), to_float(profile.height_m));
  const glm::vec3 across = glm::cross(glm::normalize(span.to - span.from), glm::vec3(0, 1, 0));
  mesh.pen.colour = colour;
  mesh.skin(outline.size(), slices + 1, [&](int row, int slice) {
    const int station = span.number * slices + slice;
    const bool end = station == 0 || (span.is_last && slice == slices);
    const glm::vec2 ragged(hash_noise(81, station, row), hash_noise(82, station, row));
    const glm::vec2 point =
        outline[row] * size_m * (end ? glm::vec2(0.05F, 0.5F) : 0.86F + 0.26F * ragged);
    // Spans overlap a little, to close the joints on a bend.
    return span.at(glm::mix(-0.02F, 1.02F, static_cast<float>(slice) / slices), point.y) +
           across * point.x;
  });
}

/// Covers a hedge with cards of leaves, and lets a few shoots stand above it.
void add_sprigs(gfx::MeshBuilder& mesh, const Span& span, float sprigs_per_m) {
  const BarrierProfile profile = profile_of(Barrier::Kind::hedge);
  const glm::vec3 along = glm::normalize(span.to - span.from), up(0, 1, 0);
  const glm::vec3 across = glm::cross(along, up);
  const auto count = static_cast<int>(sprigs_per_m * glm::distance(span.from, span.to));
  for (int sprig = 0; sprig < count; ++sprig) {
    const auto chance = [&](int draw) { return hash_noise(160 + draw, span.number, sprig); };
    const float fraction = chance(0), round_rad = 3.9F * (chance(1) - 0.5F);
    // Each bush has a height and a colour of its own.
    const float bush = hash_noise(159, static_cast<int>(2 * (span.number + fraction)), 0);
    const glm::vec3 out = across * std::sin(round_rad) + up * std::cos(round_rad);
    const float shoot_m = chance(2) < 0.08F ? 0.3F : 0.12F * chance(3);
    const float height = 0.42F + (0.52F + 0.34F * bush * bush) * out.y;
    const glm::vec3 middle = span.at(fraction, to_float(profile.height_m) * height) +
                             out * shoot_m +
                             across * (to_float(profile.half_thickness_m) *
                                       std::clamp(1.4F * std::sin(round_rad), -1.05F, 1.05F));
    const glm::vec3 facing = out + 1.7F * (glm::vec3(chance(4), chance(5), chance(6)) - 0.5F);
    const float half_m = 0.3F + 0.2F * chance(7);
    const glm::vec3 right =
        glm::normalize(glm::cross(facing, along + up * (chance(8) - 0.5F))) * half_m;
    const glm::vec3 rise = glm::normalize(glm::cross(facing, right)) * half_m;
    mesh.pen.colour = gfx::to_rgba(glm::mix(
        glm::vec3(0.26F, 0.4F, 0.17F), glm::vec3(0.46F, 0.55F, 0.24F), (bush + chance(9)) / 2));
    mesh.pen.sky = gfx::to_byte(0.7F + 0.3F * height);
    mesh.pen.gloss = 255;
    mesh.pen.weight = 24;
    mesh.quad({middle - right - rise, middle + right - rise, middle + right + rise,
               middle - right + rise});
    for (gfx::Vertex& vertex : mesh.vertices().last(4))
      vertex.normal = glm::normalize(out + 0.4F * up);
  }
}

void put_up_hoarding(gfx::MeshBuilder& mesh, const Span& span) {
  const glm::vec3 up(0, to_float(profile_of(Barrier::Kind::hoarding).height_m), 0);
  for (const auto& [a, b] : {std::pair{span.from, span.to}, std::pair{span.to, span.from}}) {
    mesh.quad({a, b, b + up, a + up}, {1, 1.0F / advert_count},
              {0, static_cast<float>(span.number / 5 % advert_count) / advert_count});
  }
}

/// Lays one slab of a pavement, from the kerb's `span` back to the line `back`.
void lay_pavement_slab(gfx::MeshBuilder& mesh, Span kerb, Span back) {
  constexpr float height_m = 0.1F, kerbstone = 0.1F;
  // The quads below face up only if the pavement lies to the left.
  if (glm::cross(kerb.to - kerb.from, back.from - kerb.from).y < 0) {
    std::swap(kerb.from, kerb.to);
    std::swap(back.from, back.to);
  }
  const auto point = [&](float along, float across, float up_m) {
    return glm::mix(kerb.at(along, up_m), back.at(along, up_m), across);
  };
  const float wear = 0.72F + 0.16F * hash_noise(83, kerb.number, 0);
  mesh.pen.colour = gfx::to_rgba(glm::vec3(0.76F, 0.75F, 0.72F) * wear);
  mesh.quad({point(0, 0, -0.2F), point(1, 0, -0.2F), point(1, 0, height_m), point(0, 0, height_m)});
  mesh.quad({point(0, 0, height_m), point(1, 0, height_m), point(1, kerbstone, height_m),
             point(0, kerbstone, height_m)});
  // Each flagstone has a shade of its own.
  constexpr int flags_along = 4, flags_across = 2;
  for (int flag = 0; flag < flags_along * flags_across; ++flag) {
    const glm::ivec2 cell(flag % flags_along, flag / flags_along);
    const auto corner = [&](float along, float across) {
      return point((cell.x + along) / flags_along,
                   std::lerp(kerbstone, 1.0F, (cell.y + across) / flags_across), height_m);
    };
    mesh.pen.colour = gfx::to_rgba(glm::vec3(0.54F, 0.51F, 0.47F) *
                                   (0.8F + 0.26F * hash_noise(83, kerb.number, flag + 1)));
    mesh.quad({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
  }
}

gfx::Image paint_adverts() {
  gfx::Image adverts = gfx::Image::filled(256, 80 * advert_count, {});
  for (int advert = 0; advert < advert_count; ++advert)
    gfx::overlay(adverts, paint_advert(advert), 0, 80 * advert);
  return adverts;
}

/// A cell's barriers have one mesh for each material.
struct BarrierMeshes {
  gfx::MeshBuilder plain{}, masonry{}, boards{}, wires{}, leaves{}, sprigs{};
  float sprigs_per_m = 0;
  bool has_coping = false;

  void add(Barrier::Kind kind, const Span& span, Rgba stone, Rgba garden) {
    switch (kind) {
      case Barrier::Kind::stone:
      case Barrier::Kind::garden_wall: {
        const Rgba colour = kind == Barrier::Kind::stone ? stone : garden;
        lay_wall(masonry, span, kind, colour);
        if (has_coping) lay_coping(plain, span, kind, colour);
        break;
      }
      case Barrier::Kind::rail: fix_guard_rail(plain, span); break;
      case Barrier::Kind::fence: nail_fence(plain, span); break;
      case Barrier::Kind::picket: nail_pickets(plain, span, garden); break;
      case Barrier::Kind::gate: hang_gate(plain, span); break;
      case Barrier::Kind::hedge:
        // Under sprigs, the solid hedge is only the darkness between them.
        grow_hedge(leaves, span, sprigs_per_m > 0 ? Rgba{50, 66, 34} : Rgba{92, 122, 54});
        add_sprigs(sprigs, span, sprigs_per_m);
        break;
      case Barrier::Kind::hoarding: put_up_hoarding(boards, span); break;
      case Barrier::Kind::tape: stretch_tape(plain, span); break;
      case Barrier::Kind::wire: string_wires(wires, span); break;
    }
  }
};

}  // namespace

BarrierVisuals::BarrierVisuals(const ModelStyle& style, const RoadsideProps& roadside)
    : roadside_(roadside),
      style_(style),
      stone_(style.colour("stone")),
      garden_(style.colour("garden")),
      masonry_{.texture = gfx::as_texture(paint_masonry()), .repeats = true, .two_sided = true},
      adverts_{.texture = gfx::as_texture(paint_adverts()), .shading = gfx::Shading::foliage},
      leaves_{.texture = gfx::as_texture(paint_leaves()), .repeats = true, .two_sided = true} {}

void BarrierVisuals::grow_hedge_leaves() {
  sprigs_ = {.texture = gfx::as_texture(paint_sprig()),
             .shading = gfx::Shading::foliage,
             .blend = gfx::Blend::cut_out,
             .two_sided = true};
}

void BarrierVisuals::add_to(content::CellVisuals& cell, Rect area, content::Detail detail) const {
  const auto span_between = [&](Vec3 from, Vec3 to, std::size_t end, std::size_t count) {
    return Span{to_float(from) - cell.origin, to_float(to) - cell.origin, static_cast<int>(end) - 1,
                end + 1 == count};
  };
  BarrierMeshes meshes;
  meshes.has_coping = sprigs_.texture && detail == content::Detail::near;
  if (sprigs_.texture) meshes.sprigs_per_m = detail == content::Detail::near ? 44 : 18;
  for (const auto& [kind, feet] : roadside_.barriers) {
    for (std::size_t end = 1; end < feet.size(); ++end) {
      if (stands_in(area, feet[end - 1]) && flat(feet[end - 1]) != flat(feet[end]))
        meshes.add(kind, span_between(feet[end - 1], feet[end], end, feet.size()), stone_, garden_);
    }
  }
  for (const auto& [sections] : roadside_.pavements) {
    for (std::size_t end = 1; end < sections.size(); ++end) {
      const Pavement::Section &a = sections[end - 1], &b = sections[end];
      if (!stands_in(area, a.kerb)) continue;
      lay_pavement_slab(meshes.plain, span_between(a.kerb, b.kerb, end, sections.size()),
                        span_between(a.back, b.back, end, sections.size()));
    }
  }
  const auto keep = [&](gfx::MeshBuilder& mesh, const gfx::Material& material) {
    if (!mesh.empty()) cell.land.push_back(style_.weathered(mesh, material));
  };
  keep(meshes.plain, {.two_sided = true});
  keep(meshes.masonry, masonry_);
  keep(meshes.boards, adverts_);
  keep(meshes.leaves, leaves_);
  keep(meshes.sprigs, sprigs_);
  if (!meshes.wires.empty()) {
    cell.land.push_back(
        meshes.wires.take({.shading = gfx::Shading::wire, .blend = gfx::Blend::alpha}));
  }
}

}  // namespace hairpin::procgen
