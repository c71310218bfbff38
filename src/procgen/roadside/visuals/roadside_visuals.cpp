#include "procgen/roadside/visuals/roadside_visuals.h"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <map>
#include <span>
#include <tuple>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "procgen/roadside/visuals/bunting.h"
#include "procgen/roadside/visuals/cell_area.h"
#include "procgen/roadside/visuals/fixtures.h"
#include "procgen/roadside/visuals/sign_models.h"

namespace hairpin::procgen {
namespace {

gfx::Instance instance_of(const RoadsideProp& fixture, glm::vec3 origin) {
  gfx::Instance instance{.position = to_float(fixture.foot) - origin,
                         .heading_rad = to_radians(fixture.heading),
                         .scale = to_float(fixture.stretch * fixture.scale)};
  // Houses have few models, so each is varied a little.
  const float variation = fixture.variant / 1000.0F;
  if (fixture.kind == RoadsideProp::Kind::house) {
    instance.scale.y *= 0.92F + 0.18F * variation;
    instance.tint = gfx::to_rgba(glm::vec3(1 - 0.14F * glm::fract(variation * 17)));
  }
  return instance;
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

}  // namespace

RoadsideVisuals::RoadsideVisuals(const Terrain& terrain, const RoadsideProps& roadside)
    : RoadsideVisuals({terrain.style().roadside, terrain.plan().country.is_snowbound()}, roadside) {
}

RoadsideVisuals::RoadsideVisuals(const ModelStyle& style, const RoadsideProps& roadside)
    : roadside_(roadside), barriers_(style, roadside), tunnels_(style, roadside.tunnels) {
  std::map<std::tuple<RoadsideProp::Kind, int, Fixed>, std::shared_ptr<const content::Prop>> made;
  std::vector<RoadsideProp> fixtures = roadside.props;
  raise_chevrons(fixtures, roadside.barriers);
  for (const RoadsideProp& fixture : fixtures) {
    auto& prop = made[{fixture.kind, fixture.variant % variants_of(fixture.kind), fixture.span_m}];
    if (!prop) prop = prop_for(fixture, style);
    props_.push_back(prop);
  }
}

void RoadsideVisuals::add_to(content::CellVisuals& cell, Rect area, content::Detail detail) const {
  for (std::size_t index = 0; index < props_.size(); ++index) {
    const RoadsideProp& fixture = roadside_.props[index];
    if (props_[index] && !fixture.movable && stands_in(area, fixture.foot))
      cell.place(props_[index], instance_of(fixture, cell.origin));
  }
  if (detail != content::Detail::far) barriers_.add_to(cell, area, detail);
  if (detail != content::Detail::far) add_bunting(cell, area, roadside_);
  tunnels_.add_to(cell, area);
}

void RoadsideVisuals::add_to(content::Surroundings& surroundings) const {
  for (std::size_t index = 0; index < props_.size(); ++index) {
    const RoadsideProp& fixture = roadside_.props[index];
    if (fixture.movable)
      surroundings.movables.push_back({*fixture.movable, props_[index], instance_of(fixture, {})});
    if (fixture.kind == RoadsideProp::Kind::start_gantry)
      std::ranges::copy(lamps_of(fixture), std::back_inserter(surroundings.start_lamps));
    if (fixture.kind == RoadsideProp::Kind::lamp_post) {
      const glm::quat turn = glm::angleAxis(to_radians(fixture.heading), glm::vec3(0, 1, 0));
      surroundings.street_lamps.push_back(to_float(fixture.foot) + turn * street_lamp_place);
    }
  }
}

}  // namespace hairpin::procgen
