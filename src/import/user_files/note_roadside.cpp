#include "import/user_files/note_roadside.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "core/math/random.h"
#include "procgen/landmarks/footprint.h"
#include "procgen/roads/junctions.h"
#include "procgen/roads/pace_note_hazards.h"
#include "procgen/roads/road_style.h"
#include "procgen/roads/verges.h"

namespace hairpin::importer {
namespace {

using content::PaceNote;
using content::Side;

/// Returns the hazard or the verge that `feature` is the word for.
template <class Kind>
std::optional<Kind> kind_called(PaceNote::Feature feature) {
  for (std::size_t index = 0; index < count_of<Kind>; ++index) {
    const auto kind = static_cast<Kind>(index);
    if (feature != PaceNote::Feature::none && procgen::feature_of(kind) == feature) return kind;
  }
  return std::nullopt;
}

bool has_bend(const PlacedCall& call) { return call.note.side != Side::none; }

/// Returns whether a hazard would stand on another part of the road, as at a level crossing.
bool blocks_other_road(const content::Route& route, const content::Hazard& hazard) {
  constexpr Fixed size_m = 4_fx, own_road_m = 40_fx, headroom_m = 4_fx;
  const content::RouteSample road = route.sample(hazard.at_m);
  const Fixed out_m = road.width_m / 2 + 1.5_fx;
  const auto blocks_from = [&](Side side) {
    if (hazard.side == opposite(side)) return false;
    const Vec2 middle =
        flat(road.position) + right_of(road.direction) * (side == Side::left ? -out_m : out_m);
    const Rect nearby = Rect::around(middle, 16_fx);
    return std::ranges::any_of(route.points, [&](const content::RoutePoint& point) {
      return nearby.contains(flat(point.position)) && abs(point.at_m - hazard.at_m) > own_road_m &&
             abs(point.position.y - road.position.y) < headroom_m &&
             distance(flat(point.position), middle) < point.width_m / 2 + size_m;
    });
  };
  return blocks_from(Side::left) || blocks_from(Side::right);
}

/// Turns the words of each call into the plan's junctions, hazards, cuts and verges.
class CalledObjects {
 public:
  CalledObjects(content::RoadPlan& plan, std::span<PlacedCall> calls, const LogSink& notice)
      : plan_(plan),
        calls_(calls),
        notice_(notice),
        random_{mix_seed(plan.seed, hash_text("sides"))} {
    for (std::size_t index = 0; index < calls.size(); ++index) {
      PlacedCall& call = calls[index];
      const PlacedCall* bend = bend_beside(index);
      add_junction(call);
      // "Through ditch" is a ford.
      if (call.note.passage != PaceNote::Passage::through ||
          call.note.feature != PaceNote::Feature::ditch)
        add_object(call, bend, call.note.feature, call.note.place);
      add_object(call, bend, call.note.second_feature, call.note.second_place);
      if (call.note.tail == PaceNote::Tail::stop_ditch)
        add_object(call, bend, PaceNote::Feature::ditch, PaceNote::Place::outside);
    }
    for (std::size_t index = 0; index < calls.size(); ++index)
      follow_advice(calls[index], bend_beside(index));
    std::ranges::stable_sort(plan.hazards, {}, &content::Hazard::at_m);
  }

  /// Overrides the default verges with those that are called.
  void set_verges() {
    for (const CalledVerge& each : verges_)
      procgen::set_verge(plan_, each.side, each.verge, each.from_m, each.to_m);
    for (std::size_t index = 0; index < calls_.size(); ++index) {
      const PlacedCall* bend = bend_beside(index);
      if (calls_[index].note.has(PaceNote::Feature::bad_camber))
        lean(bend != nullptr ? *bend : calls_[index], -1);
    }
  }

  /// Tilts the road of a call. `way` is 1 for the way that helps in its bend, and -1 for the other.
  void lean(const PlacedCall& call, int way) {
    constexpr Fixed camber = 0.07_fx, min_length_m = 40_fx;
    procgen::set_camber(plan_, camber * (call.note.side == Side::right ? -way : way), call.from_m,
                        std::max(call.bend_to_m, call.from_m + min_length_m));
  }

 private:
  struct CalledVerge {
    content::Verge verge;
    Side side;
    Fixed from_m, to_m;
  };

  /// Returns the bend that a call is about: its own, or else one that it directly follows or leads.
  [[nodiscard]] const PlacedCall* bend_beside(std::size_t index) const {
    constexpr std::size_t max_calls_back = 3;
    for (std::size_t back = 0; back <= std::min(index, max_calls_back); ++back) {
      if (has_bend(calls_[index - back])) return &calls_[index - back];
      if (!calls_[index - back].follows_closely) break;
    }
    const PlacedCall* next = index + 1 < calls_.size() ? &calls_[index + 1] : nullptr;
    return next != nullptr && next->follows_closely && has_bend(*next) ? next : nullptr;
  }

  void add_junction(PlacedCall& call) {
    using enum procgen::JunctionKind;
    constexpr std::array kinds{turn_off, turn_off, crossroads, t_junction, fork};
    PaceNote& note = call.note;
    if (!note.junction && note.layout == PaceNote::Layout::none) return;
    const Fixed from_m = has_bend(call) ? call.from_m : note.at_m;
    content::Junction junction =
        procgen::make_junction(plan_.route, kinds[index_of(note.layout)], from_m,
                               has_bend(call) ? call.bend_to_m : from_m);
    if (!junction.arms.empty()) return plan_.junctions.push_back(std::move(junction));
    note.junction = note.square = false;
    note.layout = {};
    if (notice_)
      notice_(fmt::format("the junction at {} m is left out, because the road comes back too near",
                          from_m.round()));
  }

  /// Returns the side that is written, or else the one that the call's advice implies.
  Side side_for(const PaceNote& note, const PlacedCall* bend, PaceNote::Place place) {
    if (place == PaceNote::Place::none) {
      if (note.line == PaceNote::Line::keep_left) return Side::right;
      if (note.line == PaceNote::Line::keep_right) return Side::left;
      const bool avoids_inside = note.dont_cut || note.line == PaceNote::Line::keep_out ||
                                 (bend != nullptr && bend->note.dont_cut);
      place = avoids_inside ? PaceNote::Place::inside : PaceNote::Place::outside;
    }
    const Side side = (bend != nullptr ? bend->note : note).side_of(place);
    if (side != Side::none) return side;
    return random_.chance(0.5_fx) ? Side::left : Side::right;
  }

  void add_object(PlacedCall& call, const PlacedCall* bend, PaceNote::Feature feature,
                  PaceNote::Place place) {
    const auto hazard = kind_called<content::Hazard::Kind>(feature);
    const auto verge = kind_called<content::Verge>(feature);
    if (!hazard && !verge) return;
    if (hazard == content::Hazard::Kind::gate)
      return place_hazard(call.note, {*hazard, has_bend(call) ? call.bend_to_m : call.note.at_m});
    // Something that is called to the left or the right, in a call of its own, is at that call.
    if (!has_bend(call) && place >= PaceNote::Place::left) bend = nullptr;
    const Side side = side_for(call.note, bend, place);
    if (hazard) {
      add_hazard(call, bend, *hazard, side);
    } else if (bend != nullptr) {
      verges_.push_back({*verge, side, bend->from_m - 12_fx, bend->bend_to_m + 20_fx});
    } else {
      constexpr Fixed length_m = 80_fx;
      const Fixed at_m = call.note.at_m;
      verges_.push_back({*verge, side, at_m - 8_fx, at_m + length_m});
      if (place == PaceNote::Place::none && call.note.line == PaceNote::Line::none &&
          verge != content::Verge::drop)
        verges_.push_back({*verge, opposite(side), at_m - 8_fx, at_m + length_m});
    }
  }

  /// Adds a hazard, or else takes it out of its call, so that nothing false is called.
  void place_hazard(PaceNote& note, const content::Hazard& hazard) {
    if (!blocks_other_road(plan_.route, hazard)) return plan_.hazards.push_back(hazard);
    const PaceNote::Feature feature = procgen::feature_of(hazard.kind);
    if (note.feature == feature) {
      note.passage = {};
      note.size = {};
      note.feature = {};
      note.place = {};
    } else if (note.second_feature == feature) {
      note.second_feature = {};
      note.second_place = {};
    }
    if (notice_)
      notice_(fmt::format("the hazard at {} m is left out, because the road comes back too near",
                          hazard.at_m.round()));
  }

  void add_hazard(PlacedCall& call, const PlacedCall* bend, content::Hazard::Kind kind, Side side) {
    constexpr Fixed max_from_entry_m = 44_fx, apart_m = 10_fx;
    Fixed at_m = call.note.at_m;
    if (bend != nullptr) {
      // A car is nearest to the inside at the apex, and to the outside on the exit.
      const Fixed fraction = side == bend->note.side ? 0.5_fx : 0.8_fx;
      at_m = bend->from_m + std::min((bend->bend_to_m - bend->from_m) * fraction, max_from_entry_m);
    }
    for (const content::Hazard& earlier : plan_.hazards) {
      if (earlier.side == side && abs(earlier.at_m - at_m) < apart_m) at_m = earlier.at_m + apart_m;
    }
    at_m = std::min(at_m, plan_.route.length_m);
    place_hazard(call.note, {kind, at_m, side});
    const bool has_own_place = call.to_m > call.from_m;
    if (bend != nullptr && !has_own_place)
      call.note.at_m = bend < &call ? at_m : std::max(call.note.at_m, bend->from_m);
  }

  /// Returns whether something that is called already makes one side of the road a bad place.
  [[nodiscard]] bool is_guarded(Side side, Fixed from_m, Fixed to_m) const {
    const auto stands_there = [&](const content::Hazard& hazard) {
      return hazard.side == side && from_m <= hazard.at_m && hazard.at_m <= to_m;
    };
    const auto lies_there = [&](const CalledVerge& each) {
      const Fixed middle_m = lerp(from_m, to_m, 0.5_fx);
      return each.side == side && each.from_m <= middle_m && middle_m <= each.to_m;
    };
    return std::ranges::any_of(plan_.hazards, stands_there) ||
           std::ranges::any_of(verges_, lies_there);
  }

  /// Gives "dont cut" something to hit, and clears the inside of a bend for "cut".
  void follow_advice(PlacedCall& call, const PlacedCall* bend) {
    if (!call.note.dont_cut && call.note.line != PaceNote::Line::cut) return;
    const Side inside = side_for({}, bend, PaceNote::Place::inside);
    const PlacedCall& place = bend != nullptr ? *bend : call;
    if (is_guarded(inside, place.from_m, place.bend_to_m)) return;
    if (call.note.dont_cut) {
      add_hazard(call, bend, content::Hazard::Kind::rocks, inside);
    } else if (bend != nullptr) {
      plan_.stretches.push_back(
          {content::Stretch::Kind::cut, bend->from_m, bend->bend_to_m, inside});
    }
  }

  content::RoadPlan& plan_;
  std::span<PlacedCall> calls_;
  const LogSink& notice_;
  Random random_;
  std::vector<CalledVerge> verges_;
};

/// Returns the country's verges, without those that a co-driver would have to call.
std::vector<content::Verge> harmless_verges(content::Country country) {
  std::vector<content::Verge> verges = procgen::road_style(country).verges;
  for (content::Verge& verge : verges) {
    if (verge == content::Verge::ditch || verge == content::Verge::drop)
      verge = content::Verge::flat;
  }
  return verges;
}

/// Returns the roads that the route follows, and adds the villages and farmyards on them.
std::vector<procgen::RoadSpan> add_roads(content::RoadPlan& plan,
                                         std::span<const PlacedDetail> details) {
  constexpr Fixed village_m = 240_fx, farmyard_m = 72_fx;
  const std::vector<content::Verge> verges = harmless_verges(plan.country);
  const content::RoadClass first_road =
      plan.route.width_at(0_fx) >= 7_fx ? content::RoadClass::main_road : content::RoadClass::lane;
  std::vector<procgen::RoadSpan> roads{{plan.route.points.front().at_m, first_road, verges}};
  std::vector<content::Stretch> places;
  for (const auto& [detail, at_m] : details) {
    if (!detail.road) continue;
    if (!places.empty()) places.back().to_m = std::min(places.back().to_m, at_m);
    if (detail.road == content::RoadClass::street) {
      places.push_back({content::Stretch::Kind::village, at_m, at_m + village_m});
    } else if (detail.road == content::RoadClass::yard) {
      places.push_back({content::Stretch::Kind::farmyard, at_m, at_m + farmyard_m});
    } else if (at_m <= 0_fx) {
      roads.front().road = *detail.road;
    } else {
      roads.push_back({at_m, *detail.road, verges});
    }
  }
  for (content::Stretch& place : places) {
    place.to_m = std::min(place.to_m, plan.route.points.back().at_m);
    if (place.to_m > place.from_m) plan.stretches.push_back(place);
  }
  return roads;
}

/// Adds a landmark where it is written. Without a side, it takes the one with more room.
void add_named_landmark(content::RoadPlan& plan, const RoadDetail& detail, Fixed at_m) {
  const auto room_m = [&](Side side) {
    return procgen::LandmarkFootprint::of(plan.route, {*detail.landmark, at_m, side})
        .clearance_m(plan);
  };
  Side side = detail.side;
  if (side == Side::none) {
    // The outside of a bend is where the driver looks.
    const Side outside =
        plan.route.curvature(at_m + 20_fx, 40_fx) < 0_fx ? Side::left : Side::right;
    side = room_m(opposite(outside)) > room_m(outside) + 1_fx ? opposite(outside) : outside;
  }
  plan.landmarks.push_back({*detail.landmark, at_m, side});
}

}  // namespace

void add_called_roadside(content::RoadPlan& plan, std::span<PlacedCall> calls,
                         std::span<const PlacedDetail> details, const LogSink& notice) {
  constexpr std::size_t max_landmarks = 40;
  CalledObjects objects(plan, calls, notice);
  const std::vector<procgen::RoadSpan> roads = add_roads(plan, details);
  std::ranges::stable_sort(plan.stretches, {}, &content::Stretch::from_m);
  procgen::add_verges(plan, roads);
  objects.set_verges();

  std::size_t landmarks = 0;
  for (const auto& [detail, at_m] : details) {
    if (detail.landmark && ++landmarks <= max_landmarks) add_named_landmark(plan, detail, at_m);
    if (!detail.banked) continue;
    const auto bend = std::ranges::find_if(calls, [place_m = at_m](const PlacedCall& call) {
      return has_bend(call) && call.to_m >= place_m;
    });
    if (bend != calls.end()) objects.lean(*bend, 1);
  }
  if (landmarks > max_landmarks && notice)
    notice(fmt::format("only the first {} landmarks are built", max_landmarks));
}

}  // namespace hairpin::importer
