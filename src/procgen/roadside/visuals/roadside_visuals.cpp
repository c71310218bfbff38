#include "procgen/roadside/visuals/roadside_visuals.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "core/math/floats.h"
#include "gfx/lettering.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "procgen/roadside/visuals/fixtures.h"
#include "procgen/roadside/visuals/roadside_textures.h"

namespace hairpin::procgen {
namespace {

bool stands_in(Rect area, Vec3 foot) {
  return area.contains(flat(foot)) && foot.x != area.high.x && foot.z != area.high.z;
}

gfx::Instance instance_of(const RoadsideProp& fixture, glm::vec3 origin) {
  const float size =
      fixture.kind == RoadsideProp::Kind::spectator ? 0.9F + 0.00016F * fixture.variant : 1;
  return {.position = to_float(fixture.foot) - origin,
          .heading_rad = to_radians(fixture.heading),
          .scale = glm::vec3(size)};
}

/// Puts chevrons on posts that are tall enough to show over the barriers beside them.
void raise_chevrons(std::vector<RoadsideProp>& fixtures, std::span<const Barrier> barriers) {
  constexpr Fixed beside_m = 2.6_fx;
  constexpr float barrier_height_m = 1.05F;
  std::vector<Rect> beside;
  std::vector<Fixed> foot_heights_m;
  for (const Barrier& barrier : barriers) {
    if (barrier.kind == Barrier::Kind::wire) continue;
    for (const Vec3 foot : barrier.feet) {
      beside.push_back(Rect::around(flat(foot), beside_m));
      foot_heights_m.push_back(foot.y);
    }
  }
  const CellIndex index(beside, 3);
  for (RoadsideProp& sign : fixtures) {
    if (sign.kind != RoadsideProp::Kind::left_chevron &&
        sign.kind != RoadsideProp::Kind::right_chevron)
      continue;
    for (const std::uint32_t foot : index.at(flat(sign.foot))) {
      if (!beside[foot].contains(flat(sign.foot))) continue;
      const float hidden_m =
          to_float(foot_heights_m[foot] - sign.foot.y) + barrier_height_m - chevron_bottom_m;
      sign.variant = std::min(std::max<int>(std::ceil(hidden_m / chevron_step_m), sign.variant),
                              variants_of(sign.kind) - 1);
    }
  }
}

/// One segment of a barrier, between two of its feet.
struct Span {
  glm::vec3 from, to;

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

void lay_stone(gfx::MeshBuilder& mesh, const Span& span, bool first, bool last) {
  span.sweep(mesh, {{0.22F, -1.2F}, {0.2F, 0.72F}, {0, 0.8F}, {-0.2F, 0.72F}, {-0.22F, -1.2F}},
             1.6F);
  if (first) span.post(mesh, mesh.pen.colour, 0.9F, 0.36F);
  if (last) Span{span.to, span.from}.post(mesh, mesh.pen.colour, 0.9F, 0.36F);
}

void stretch_tape(gfx::MeshBuilder& mesh, const Span& span) {
  constexpr int stripes = 6;
  span.post(mesh, {170, 146, 108}, 1.05F, 0.025F);
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const auto point = [&](int which) {
      return glm::mix(span.from, span.to, static_cast<float>(which) / stripes);
    };
    mesh.pen.colour = stripe % 2 == 0 ? Rgba{226, 44, 36} : Rgba{248, 248, 244};
    Span{point(stripe), point(stripe + 1)}.sweep(mesh, {{0, 0.88F}, {0, 0.96F}});
  }
}

}  // namespace

RoadsideVisuals::RoadsideVisuals(const Terrain& terrain, const RoadsideProps& roadside)
    : roadside_(roadside),
      stone_colour_(terrain.style().roadside["stone"].colour()),
      masonry_{.texture = gfx::as_texture(paint_masonry()), .repeats = true, .two_sided = true} {
  gfx::Image adverts = gfx::Image::filled(256, 80 * advert_count, {});
  for (int advert = 0; advert < advert_count; ++advert)
    gfx::overlay(adverts, paint_advert(advert), 0, 80 * advert);
  adverts_ = {.texture = gfx::as_texture(std::move(adverts)), .shading = gfx::Shading::foliage};

  std::map<std::tuple<RoadsideProp::Kind, int, Fixed>, std::shared_ptr<const content::Prop>> made;
  std::vector<RoadsideProp> fixtures = roadside.props;
  raise_chevrons(fixtures, roadside.barriers);
  for (const RoadsideProp& fixture : fixtures) {
    auto& prop = made[{fixture.kind, fixture.variant % variants_of(fixture.kind), fixture.span_m}];
    if (!prop) prop = prop_for(fixture, terrain.style().roadside);
    props_.push_back(prop);
  }
}

void RoadsideVisuals::add_to(content::CellVisuals& cell, Rect area, content::Detail detail) const {
  for (std::size_t index = 0; index < props_.size(); ++index) {
    const RoadsideProp& fixture = roadside_.props[index];
    if (!fixture.movable && stands_in(area, fixture.foot))
      cell.place(props_[index], instance_of(fixture, cell.origin));
  }
  if (detail != content::Detail::far) add_barriers(cell, area);
}

void RoadsideVisuals::add_barriers(content::CellVisuals& cell, Rect area) const {
  gfx::MeshBuilder plain{};
  gfx::MeshBuilder stone{};
  gfx::MeshBuilder boards{};
  gfx::MeshBuilder wires{};
  stone.pen.colour = stone_colour_;
  for (const Barrier& barrier : roadside_.barriers) {
    for (std::size_t index = 1; index < barrier.feet.size(); ++index) {
      if (!stands_in(area, barrier.feet[index - 1])) continue;
      const Span span{to_float(barrier.feet[index - 1]) - cell.origin,
                      to_float(barrier.feet[index]) - cell.origin};
      switch (barrier.kind) {
        case Barrier::Kind::stone:
          lay_stone(stone, span, index == 1, index + 1 == barrier.feet.size());
          break;
        case Barrier::Kind::rail:
          span.post(plain, {120, 124, 128}, 0.74F, 0.05F);
          plain.pen.colour = {196, 200, 204};
          span.sweep(plain, {{0.06F, 0.44F},
                             {0.11F, 0.52F},
                             {0.06F, 0.6F},
                             {0.11F, 0.68F},
                             {0.06F, 0.76F},
                             {-0.06F, 0.76F},
                             {-0.11F, 0.68F},
                             {-0.06F, 0.6F},
                             {-0.11F, 0.52F},
                             {-0.06F, 0.44F}});
          break;
        case Barrier::Kind::fence:
          span.post(plain, {124, 108, 88}, 1.15F, 0.065F);
          plain.pen.colour = {150, 134, 112};
          for (const float y : {0.4F, 0.88F})
            span.sweep(plain,
                       {{0, y}, {0.04F, y + 0.07F}, {0, y + 0.14F}, {-0.04F, y + 0.07F}, {0, y}});
          break;
        case Barrier::Kind::hoarding:
          for (const auto& [a, b] :
               {std::pair{span.from, span.to}, std::pair{span.to, span.from}}) {
            const glm::vec3 up(0, 0.95F, 0);
            boards.quad({a, b, b + up, a + up}, {1, 1.0F / advert_count},
                        {0, static_cast<float>(index / 5 % advert_count) / advert_count});
          }
          break;
        case Barrier::Kind::tape: stretch_tape(plain, span); break;
        case Barrier::Kind::wire: string_wires(wires, span); break;
      }
    }
  }
  if (!plain.empty()) cell.land.push_back(plain.take({.two_sided = true}));
  if (!wires.empty())
    cell.land.push_back(wires.take({.shading = gfx::Shading::wire, .blend = gfx::Blend::alpha}));
  if (!stone.empty()) cell.land.push_back(stone.take(masonry_));
  if (!boards.empty()) cell.land.push_back(boards.take(adverts_));
}

void RoadsideVisuals::add_to(content::Surroundings& surroundings) const {
  for (std::size_t index = 0; index < props_.size(); ++index) {
    const RoadsideProp& fixture = roadside_.props[index];
    if (fixture.movable)
      surroundings.movables.push_back({*fixture.movable, props_[index], instance_of(fixture, {})});
    if (fixture.kind == RoadsideProp::Kind::start_gantry)
      std::ranges::copy(lamps_of(fixture), std::back_inserter(surroundings.start_lamps));
  }
}

}  // namespace hairpin::procgen
