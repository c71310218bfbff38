#include "procgen/roadside/visuals/fixtures.h"

#include <glm/glm.hpp>

#include <utility>

#include "core/math/floats.h"
#include "gfx/lettering.h"
#include "procgen/roadside/visuals/buildings.h"
#include "procgen/roadside/visuals/lit_windows.h"
#include "procgen/roadside/visuals/obstacle_models.h"
#include "procgen/roadside/visuals/roadside_textures.h"
#include "procgen/roadside/visuals/sign_models.h"
#include "procgen/roadside/visuals/vehicle_models.h"

namespace hairpin::procgen {
namespace {

/// Whatever a driver must react to is drawn from this far off, which is ten seconds at 130 km/h.
constexpr float warning_range_m = 360;

content::Prop::Level shape_of(const RoadsideProp& fixture, const ModelStyle& style) {
  using Kind = RoadsideProp::Kind;
  using Signal = RoadsideProp::Signal;
  const int variant = fixture.variant % variants_of(fixture.kind);
  const auto signal = static_cast<Signal>(variant);
  switch (fixture.kind) {
    case Kind::start_gantry:
    case Kind::finish_gantry:
      return {build_gantry(to_float(fixture.span_m), fixture.kind == Kind::start_gantry), 500};
    case Kind::split_board:
      return {build_board(gfx::paint_sign("SPLIT", {20, 20, 20}, {250, 206, 32}, 128, 96), 0.55F, 1,
                          1.85F),
              220};
    case Kind::left_chevron:
    case Kind::right_chevron: {
      const float bottom_m = chevron_bottom_m + chevron_step_m * variant;
      const Signal way = fixture.kind == Kind::left_chevron ? Signal::left : Signal::right;
      return {build_board(paint_chevron(way), 0.6F, bottom_m, bottom_m + 0.6F), 220};
    }
    case Kind::arrow_board:
      return {build_board(paint_arrow(signal, 2), 1.5F, 1.3F, 2.8F), warning_range_m};
    case Kind::warning_board: return {build_board(paint_arrow(signal, 1), 0.5F, 1, 2), 220};
    case Kind::banner: return {build_board(paint_advert(variant), 1.15F, 0.62F, 1.35F), 220};
    case Kind::signpost: return {build_signpost(style, variant), 160};
    case Kind::marker: return {build_marker(style), 130};
    case Kind::drop_marker: return {build_drop_marker(), 130};
    case Kind::cone: return {build_cone(), 160};
    case Kind::kilometre_stone: return {build_kilometre_stone(style), 130};
    case Kind::pole: return {build_pole(), 320};
    case Kind::lamp_post: return {build_lamp_post(), 220};
    case Kind::bale: return {build_round_bale(style), 200};
    case Kind::bale_wall: return {build_bale_wall(style, signal, true), warning_range_m};
    case Kind::log_pile: return {build_log_pile(style, false), 130};
    case Kind::boulder: return {build_boulder(style, variant), warning_range_m};
    case Kind::post: return {build_post(style), warning_range_m};
    case Kind::old_tree: return {build_old_tree(style, variant), warning_range_m};
    case Kind::gate_post:
    case Kind::bridge_pillar: return {build_pillar(style, fixture.kind), warning_range_m};
    case Kind::tyre_stack: return {build_tyre_stack(style, variant), 200};
    case Kind::concrete_block: return {build_concrete_block(variant), 200};
    case Kind::house:
    case Kind::barn:
      return {build_house(style, {style.table, fixture.kind == Kind::barn, variant}, false), 600};
    case Kind::van: return {build_van(style, variant), 260};
    case Kind::tractor: return {build_tractor(style, variant), 260};
    case Kind::spectator:
    case Kind::marshal: break;
  }
  return {};
}

}  // namespace

int variants_of(RoadsideProp::Kind kind) {
  using Kind = RoadsideProp::Kind;
  switch (kind) {
    case Kind::house: return 2 * RoadsideProp::house_variants;
    case Kind::barn: return 4;
    case Kind::signpost:
    case Kind::old_tree:
    case Kind::left_chevron:
    case Kind::right_chevron: return 6;
    case Kind::banner: return advert_count;
    case Kind::bale_wall:
    case Kind::arrow_board:
    case Kind::warning_board: return static_cast<int>(RoadsideProp::Signal::closed) + 1;
    case Kind::boulder:
    case Kind::van:
    case Kind::tractor:
    case Kind::tyre_stack:
    case Kind::concrete_block: return 2;
    default: return 1;
  }
}

std::shared_ptr<const content::Prop> prop_for(const RoadsideProp& fixture,
                                              const ModelStyle& style) {
  using Kind = RoadsideProp::Kind;
  constexpr float close_up_m = 70;
  content::Prop prop{.levels = {shape_of(fixture, style)}};
  if (prop.levels.front().model.empty()) return nullptr;
  const int variant = fixture.variant % variants_of(fixture.kind);
  if (fixture.kind == Kind::log_pile) {
    prop.levels.push_back({build_log_pile(style, true), warning_range_m});
  } else if (fixture.kind == Kind::bale_wall) {
    prop.levels.insert(
        prop.levels.begin(),
        {build_bale_wall(style, static_cast<RoadsideProp::Signal>(variant), false), close_up_m});
  } else if (fixture.kind == Kind::house || fixture.kind == Kind::barn) {
    const HousePlan plan(style.table, fixture.kind == Kind::barn, variant);
    if (!plan.round_huts)
      prop.levels.insert(prop.levels.begin(), {build_house(style, plan, true), close_up_m});
    gfx::Model lights = build_lit_windows(plan);
    if (!lights.empty()) prop.night_lights = {std::move(lights)};
  }
  for (const gfx::Part& part : prop.levels.front().model) prop.enclose(*part.mesh);
  return std::make_shared<const content::Prop>(std::move(prop));
}

}  // namespace hairpin::procgen
