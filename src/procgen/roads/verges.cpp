#include "procgen/roads/verges.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "content/stage/geography.h"
#include "core/math/random.h"
#include "procgen/roads/corners.h"
#include "procgen/roads/road_style.h"

namespace hairpin::procgen {
namespace {

using content::RoadSection;
using content::Side;
using content::Verge;

constexpr std::array both_verges{Side::left, Side::right};

/// Calls `edit` for each section between two distances, after splitting the sections at both.
void edit_sections(content::RoadPlan& plan, Fixed from_m, Fixed to_m, const auto& edit) {
  std::vector<RoadSection>& sections = plan.sections;
  if (sections.empty()) sections.push_back({plan.route.points.front().at_m});
  from_m = std::max(from_m, sections.front().from_m);
  for (const Fixed at_m : {from_m, to_m}) {
    RoadSection split = plan.section_at(at_m);
    if (split.from_m >= at_m || at_m >= plan.route.points.back().at_m) continue;
    split.from_m = at_m;
    sections.insert(std::ranges::upper_bound(sections, at_m, {}, &RoadSection::from_m), split);
  }
  for (auto section = std::ranges::lower_bound(sections, from_m, {}, &RoadSection::from_m);
       section != sections.end() && section->from_m < to_m; ++section) {
    edit(*section);
  }
}

void merge_equal_sections(std::vector<RoadSection>& sections) {
  const auto repeats = std::ranges::unique(sections, {}, [](const RoadSection& section) {
    return std::tuple(section.road, section.left, section.right, section.camber);
  });
  sections.erase(repeats.begin(), repeats.end());
}

/// Gives one road its class, and lengths of verge that change on each side in turn.
void draw_verges(content::RoadPlan& plan, const RoadSpan& span, Fixed to_m, Random& random) {
  edit_sections(plan, span.from_m, to_m, [&](RoadSection& section) { section.road = span.road; });
  for (const Side side : both_verges) {
    const Side other = content::opposite(side);
    for (Fixed at_m = span.from_m; at_m < to_m;) {
      const Fixed end_m = std::min(at_m + 4_fx * random.between(30, 70), to_m);
      Verge verge = random.pick(span.verges);
      // A road on a hillside has its drop on one side and its bank on the other.
      if (verge == Verge::drop && (plan.section_at(at_m).verge(other) == Verge::drop ||
                                   plan.section_at(end_m).verge(other) == Verge::drop))
        verge = Verge::bank;
      set_verge(plan, side, verge, at_m, end_m);
      at_m = end_m;
    }
  }
}

/// Lines a slow corner with the road's first verge, so that running wide or cutting across costs
/// time. Outside a faster bend, cars throw loose gravel into a berm.
void line_corner(content::RoadPlan& plan, const Corner& corner, Verge first_verge) {
  constexpr Fixed exit_m = 36_fx;
  const auto fill = [&](Side side, Verge verge, Fixed from_m, Fixed to_m) {
    edit_sections(plan, from_m, to_m, [&](RoadSection& section) {
      Verge& old = side == Side::left ? section.left : section.right;
      if (old == Verge::flat || old == Verge::berm) old = verge;
    });
  };
  if (corner.is_slow()) {
    fill(corner.outside(), first_verge, corner.from_m - 8_fx, corner.to_m + exit_m);
    // There is no room for a drop on the inside.
    set_verge(plan, corner.inside, first_verge == Verge::drop ? Verge::bank : first_verge,
              corner.from_m - 12_fx, corner.to_m + 12_fx);
  } else if (!is_paved(plan.route.sample(corner.apex_m).surface)) {
    fill(corner.outside(), Verge::berm, corner.from_m, corner.to_m + exit_m / 2);
  }
}

/// Cuts a bank into the real hillside above the road. Below it, a track has a drop, and any other
/// road a flat verge, which gets a guard.
void fit_verges_to_slope(content::RoadPlan& plan) {
  constexpr Fixed step_m = 48_fx, bank_slope = 0.2_fx, drop_slope = 0.45_fx;
  const content::Route& route = plan.route;
  for (Fixed at_m; at_m < route.length_m; at_m += step_m) {
    const content::RouteSample road = route.sample(at_m + step_m / 2);
    const Fixed slope = plan.geography->slope(flat(road.position), right_of(road.direction));
    if (abs(slope) < bank_slope) continue;
    const Side uphill = slope > 0_fx ? Side::right : Side::left;
    const bool drops =
        abs(slope) > drop_slope && plan.section_at(at_m).road == content::RoadClass::track;
    set_verge(plan, uphill, Verge::bank, at_m, at_m + step_m);
    set_verge(plan, content::opposite(uphill), drops ? Verge::drop : Verge::flat, at_m,
              at_m + step_m);
  }
}

void flatten_verges(content::RoadPlan& plan, Fixed from_m, Fixed to_m) {
  for (const Side side : both_verges) set_verge(plan, side, Verge::flat, from_m, to_m);
}

void fit_verges_to(content::RoadPlan& plan, const content::Stretch& stretch) {
  using Kind = content::Stretch::Kind;
  const auto replace = [&](Verge old_verge, Verge new_verge) {
    edit_sections(plan, stretch.from_m, stretch.to_m, [&](RoadSection& section) {
      for (Verge* verge : {&section.left, &section.right})
        *verge = *verge == old_verge ? new_verge : *verge;
    });
  };
  switch (stretch.kind) {
    case Kind::village:
    case Kind::farmyard:
      edit_sections(plan, stretch.from_m, stretch.to_m, [&](RoadSection& section) {
        section.road =
            stretch.kind == Kind::village ? content::RoadClass::street : content::RoadClass::yard;
      });
      [[fallthrough]];
    case Kind::arena:
    case Kind::bridge:
    case Kind::ford:
    case Kind::tunnel:
    case Kind::chicane: flatten_verges(plan, stretch.from_m - 8_fx, stretch.to_m + 8_fx); break;
    case Kind::cut: set_verge(plan, stretch.side, Verge::flat, stretch.from_m, stretch.to_m); break;
    case Kind::lakeside:
      replace(Verge::drop, Verge::ditch);
      if (plan.section_at(stretch.from_m).verge(stretch.side) != Verge::snow_bank)
        set_verge(plan, stretch.side, Verge::flat, stretch.from_m, stretch.to_m);
      break;
    case Kind::cliff_shelf:
      for (const Side side : both_verges) {
        set_verge(plan, side, side == stretch.side ? Verge::drop : Verge::bank, stretch.from_m,
                  stretch.to_m);
      }
      break;
    // The legs of a ladder are too close together for a drop between them.
    case Kind::hairpin_ladder: replace(Verge::drop, Verge::berm); break;
    default: break;
  }
}

/// Opens the verges where a side road joins, and where a hazard stands.
void fit_verges_to_features(content::RoadPlan& plan) {
  for (const content::Junction& junction : plan.junctions) {
    for (const content::SideRoad& arm : junction.arms) {
      const Fixed half_m = abs(arm.at_m - junction.at_m) + 12_fx;
      const Angle away = arm.heading - heading_of(plan.route.sample(junction.at_m).direction);
      set_verge(plan, away > 0_deg ? Side::left : Side::right, Verge::flat, junction.at_m - half_m,
                junction.at_m + half_m);
    }
  }
  for (const content::Hazard& hazard : plan.hazards) {
    for (const Side side : both_verges) {
      if (hazard.side == side || hazard.side == Side::none)
        set_verge(plan, side, Verge::flat, hazard.at_m - 12_fx, hazard.at_m + 12_fx);
    }
  }
}

}  // namespace

void set_verge(content::RoadPlan& plan, Side side, Verge verge, Fixed from_m, Fixed to_m) {
  edit_sections(plan, from_m, to_m, [&](RoadSection& section) {
    (side == Side::left ? section.left : section.right) = verge;
  });
}

void set_camber(content::RoadPlan& plan, Fixed camber, Fixed from_m, Fixed to_m) {
  edit_sections(plan, from_m, to_m, [&](RoadSection& section) { section.camber = camber; });
}

void add_verges(content::RoadPlan& plan, std::span<const RoadSpan> roads) {
  const content::Route& route = plan.route;
  Random random{mix_seed(plan.seed, hash_text("verges"))};
  plan.sections.clear();
  for (std::size_t index = 0; index < roads.size(); ++index) {
    const bool is_last = index + 1 == roads.size();
    draw_verges(plan, roads[index], is_last ? route.points.back().at_m : roads[index + 1].from_m,
                random);
  }
  for (const Corner& corner : find_corners(route)) {
    const auto next = std::ranges::upper_bound(roads, corner.to_m, {}, &RoadSpan::from_m);
    if (next != roads.begin()) line_corner(plan, corner, (next - 1)->verges.front());
  }
  if (plan.geography && !plan.country.is_snowbound()) fit_verges_to_slope(plan);
  for (const content::Stretch& stretch : plan.stretches) fit_verges_to(plan, stretch);
  fit_verges_to_features(plan);
  if (!route.loop) {
    // The start and the finish need level ground for their gantries and crews.
    flatten_verges(plan, route.points.front().at_m, 24_fx);
    flatten_verges(plan, route.length_m - 16_fx, route.points.back().at_m);
  }
  merge_equal_sections(plan.sections);
}

void add_verges(content::RoadPlan& plan) {
  const Fixed width_m = plan.route.width_at(0_fx);
  RoadSpan span{plan.route.points.front().at_m, content::RoadClass::lane, {Verge::flat}};
  if (width_m >= 7_fx) span.road = content::RoadClass::main_road;
  if (width_m < 5_fx && !is_paved(plan.route.sample(0_fx).surface))
    span.road = content::RoadClass::track;
  if (plan.country.has_rally()) span.verges = road_style(plan.country).verges;
  add_verges(plan, std::span(&span, 1));
}

}  // namespace hairpin::procgen
