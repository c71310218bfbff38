#include "procgen/terrain/verge_layout.h"

#include <algorithm>
#include <cstddef>

#include "core/math/noise.h"

namespace hairpin::procgen {
namespace {

using content::Stretch;
using content::Verge;

/// A verge's height or depth wanders between two sizes, and it grows from nothing over `taper_m`.
struct VergeSize {
  Fixed min_m, max_m, taper_m;
};

VergeSize size_of(Verge kind) {
  switch (kind) {
    // A car with two wheels in a ditch any deeper would lean far enough to topple.
    case Verge::ditch: return {0.56_fx, 0.72_fx, 8_fx};
    case Verge::bank: return {1.5_fx, 2.5_fx, 12_fx};
    case Verge::berm: return {0.24_fx, 0.4_fx, 8_fx};
    case Verge::snow_bank: return {0.9_fx, 1.25_fx, 12_fx};
    case Verge::drop: return {5_fx, 7_fx, 12_fx};
    default: return {0_fx, 0_fx, 8_fx};
  }
}

/// Lays out the verge on one side of the road.
class VergeLayout {
 public:
  VergeLayout(const content::RoadPlan& plan, std::span<CrossSection> sections, std::size_t side)
      : plan_(plan),
        sections_(sections),
        index_(side),
        side_(side == 0 ? content::Side::left : content::Side::right) {}

  void lay_out(const TerrainStyle& style, std::span<const std::array<Fixed, 2>> room_m) {
    for (std::size_t index = 0; index < sections_.size(); ++index)
      choose_kind(style, sections_[index], room_m[index][index_]);
    flatten_at_features();
    taper();
    for (std::size_t index = 0; index < sections_.size(); ++index)
      give_size(sections_[index], room_m[index][index_]);
    for (const Stretch& stretch : plan_.stretches) {
      if (stretch.kind == Stretch::Kind::tunnel) raise_hill(stretch);
    }
  }

 private:
  static constexpr Fixed street_m = 7_fx, yard_m = 11_fx;
  static constexpr Fixed cut_m = VergeShape::contours_m.back();

  [[nodiscard]] VergeShape& verge_of(CrossSection& section) const { return section.verges[index_]; }

  /// Calls `change` with each section within `margin_m` of a part of the route, and its distance.
  void for_each_near(Fixed from_m, Fixed to_m, Fixed margin_m, auto change) {
    for (auto section = std::ranges::lower_bound(
             sections_, from_m, {}, [&](const CrossSection& of) { return of.at_m + margin_m; });
         section != sections_.end() && section->at_m - margin_m <= to_m; ++section) {
      const Fixed nearest_m = std::max(from_m, std::min(section->at_m, to_m));
      change(*section, abs(section->at_m - nearest_m));
    }
  }

  void flatten(Fixed from_m, Fixed to_m, Fixed margin_m) {
    for_each_near(from_m, to_m, margin_m, [&](CrossSection& section, Fixed /*away_m*/) {
      verge_of(section).strength = 0_fx;
    });
  }

  /// Levels the ground as far as `width_m` from the edge, and may wear it bare.
  void level(Fixed from_m, Fixed to_m, Fixed width_m, bool bare) {
    const Fixed ease_m = std::max(width_m * 1.5_fx, 8_fx);
    for_each_near(from_m, to_m, ease_m, [&](CrossSection& section, Fixed away_m) {
      VergeShape& verge = verge_of(section);
      const Fixed level_m = width_m * (1_fx - smoothstep(0_fx, ease_m, away_m));
      verge.blend_from_m = std::max(verge.blend_from_m, level_m);
      if (bare) verge.bare_m = std::max(verge.bare_m, level_m);
    });
    if (bare) flatten(from_m, to_m, 4_fx);
  }

  void choose_kind(const TerrainStyle& style, CrossSection& section, Fixed room_m) const {
    VergeShape& verge = verge_of(section);
    verge.kind = plan_.sections.empty() && style.frozen
                     ? Verge::snow_bank
                     : plan_.section_at(section.at_m).verge(side_);
    const Fixed needed_m = verge.kind == Verge::drop ? 10_fx : VergeShape::contours_m.back();
    verge.strength = verge.kind == Verge::flat ? 0_fx : ramp(needed_m / 2, needed_m, room_m);
  }

  void flatten_at_features() {
    const content::Route& route = plan_.route;
    for (const content::Start& start : route.starts) flatten(start.line_m, start.line_m, 14_fx);
    flatten(route.length_m, route.length_m, 10_fx);
    for (const Fixed end_m : {route.points.front().at_m, route.points.back().at_m})
      flatten(end_m, end_m, 10_fx);
    for (const content::Junction& junction : plan_.junctions) {
      flatten(junction.at_m, junction.at_m, 10_fx);
      for (const content::SideRoad& arm : junction.arms) flatten(arm.at_m, arm.at_m, 10_fx);
    }
    for (const content::Hazard& hazard : plan_.hazards) {
      if (hazard.side == side_ || hazard.side == content::Side::none)
        flatten(hazard.at_m, hazard.at_m, 6_fx);
    }
    for (const Stretch& stretch : plan_.stretches) flatten_at(stretch);
    for (const CrossSection& section : sections_) {
      const content::RoadClass road = plan_.section_at(section.at_m).road;
      if (road == content::RoadClass::street) level(section.at_m, section.at_m, street_m, false);
      if (road == content::RoadClass::yard) level(section.at_m, section.at_m, yard_m, true);
    }
  }

  void flatten_at(const Stretch& stretch) {
    switch (stretch.kind) {
      case Stretch::Kind::bridge: flatten(stretch.from_m, stretch.to_m, 10_fx); break;
      case Stretch::Kind::ford:
      case Stretch::Kind::chicane: flatten(stretch.from_m, stretch.to_m, 6_fx); break;
      case Stretch::Kind::farmyard: level(stretch.from_m, stretch.to_m, yard_m, true); break;
      case Stretch::Kind::cut:
        if (stretch.side == side_) level(stretch.from_m, stretch.to_m, cut_m, true);
        break;
      // The cutting that leads to a portal is a bank, so any other verge must have ended.
      case Stretch::Kind::tunnel:
        for_each_near(stretch.from_m, stretch.to_m, cutting_m, [&](CrossSection& section, Fixed) {
          VergeShape& verge = verge_of(section);
          if (verge.kind != Verge::bank) verge = {.kind = Verge::bank};
        });
        break;
      default: break;
    }
  }

  /// Limits how fast the strength changes, with one pass each way. It is 0 where two kinds meet.
  void taper() {
    const auto follow = [&](std::size_t index, std::size_t neighbour) {
      VergeShape& verge = verge_of(sections_[index]);
      const VergeShape& other = verge_of(sections_[neighbour]);
      const Fixed gain =
          abs(sections_[index].at_m - sections_[neighbour].at_m) / size_of(verge.kind).taper_m;
      const bool clashes = other.kind != verge.kind && other.strength > 0_fx;
      verge.strength = clashes ? 0_fx : std::min(verge.strength, other.strength + gain);
    };
    for (std::size_t index = 1; index < sections_.size(); ++index) follow(index, index - 1);
    for (std::size_t index = sections_.size() - 1; index > 0; --index) follow(index - 1, index);
  }

  [[nodiscard]] Fixed wander(Fixed at_m, Fixed length_m) const {
    const Vec2 place{at_m, Fixed(500 * static_cast<int>(index_))};
    return ramp(-0.6_fx, 0.6_fx, fractal_noise(plan_.seed + 21, place, length_m, 2));
  }

  [[nodiscard]] bool is_by_lake(Fixed at_m) const {
    return std::ranges::any_of(plan_.stretches, [&](const Stretch& stretch) {
      return stretch.kind == Stretch::Kind::lakeside && stretch.side == side_ &&
             stretch.blend_at(at_m, 30_fx) > 0_fx;
    });
  }

  void give_size(CrossSection& section, Fixed room_m) const {
    constexpr Fixed profile_m = 3_fx, blend_m = 7.6_fx, lake_drop_m = 1.2_fx;
    VergeShape& verge = verge_of(section);
    const VergeSize size = size_of(verge.kind);
    verge.strength = smoothstep(0_fx, 1_fx, verge.strength);
    verge.size_m = verge.strength * lerp(size.min_m, size.max_m, wander(section.at_m, 26_fx));
    if (verge.kind == Verge::drop && is_by_lake(section.at_m))
      verge.size_m = std::min(verge.size_m, lake_drop_m);

    // The blend should end before another road is nearer, or the terrain would have a step there.
    verge.blend_from_m = std::max(std::min(verge.blend_from_m, std::max(room_m - 2_fx, cut_m)),
                                  lerp(VergeShape::contours_m[0], profile_m, verge.strength));
    verge.bare_m = std::min(verge.bare_m, verge.blend_from_m);
    verge.blend_to_m = std::clamp(room_m, verge.blend_from_m + 3_fx, verge.blend_from_m + blend_m);
    section.steps_m[index_] = step_behind(verge, index_ == 0 ? -section.tilt : section.tilt);
  }

  /// Returns the part of a verge's height that a hillside, rising outwards at `slope`, lacks.
  [[nodiscard]] static Fixed step_behind(const VergeShape& verge, Fixed slope) {
    constexpr int hillside_m = 6;
    switch (verge.kind) {
      case Verge::bank: return std::max(verge.size_m - std::max(slope, 0_fx) * hillside_m, 0_fx);
      case Verge::drop: return -std::max(verge.size_m + std::min(slope, 0_fx) * hillside_m, 0_fx);
      case Verge::snow_bank: return verge.size_m / 2;
      default: return 0_fx;
    }
  }

  /// A tunnel lies in a slot between two high banks, which the land rises behind.
  void raise_hill(const Stretch& tunnel) {
    constexpr Fixed at_portal_m = 7.6_fx, rise_within_m = 7_fx;
    for_each_near(tunnel.from_m, tunnel.to_m, cutting_m, [&](CrossSection& section, Fixed away_m) {
      const Fixed weight = 1_fx - smoothstep(2_fx, cutting_m - 4_fx, away_m);
      const Fixed within_m = std::min(section.at_m - std::max(tunnel.from_m, section.at_m - 50_fx),
                                      std::min(tunnel.to_m, section.at_m + 50_fx) - section.at_m);
      const Fixed hill_m = at_portal_m + rise_within_m * smoothstep(0_fx, 36_fx, within_m);
      const VergeShape slot{.kind = Verge::bank,
                            .strength = 1_fx,
                            .size_m = hill_m,
                            .blend_from_m = cut_m,
                            .blend_to_m = 14_fx};
      VergeShape& verge = verge_of(section);
      if (slot.size_m * weight < verge.size_m) return;
      verge = lerp(verge, slot, weight);
      if (section.tunnel) verge.bare_m = cut_m;
      section.steps_m[index_] = lerp(section.steps_m[index_], hill_m * 1.25_fx, weight);
    });
  }

  static constexpr Fixed cutting_m = 32_fx;

  const content::RoadPlan& plan_;
  std::span<CrossSection> sections_;
  std::size_t index_;  ///< It is 0 on the left, and 1 on the right.
  content::Side side_;
};

}  // namespace

void lay_out_verges(const content::RoadPlan& plan, const TerrainStyle& style,
                    std::span<const std::array<Fixed, 2>> room_m,
                    std::span<CrossSection> sections) {
  for (const std::size_t side : {0, 1}) VergeLayout(plan, sections, side).lay_out(style, room_m);
}

}  // namespace hairpin::procgen
