#include "import/nfspu/track_route.h"

#include <algorithm>
#include <deque>

#include "core/math/floats.h"
#include "import/mirror.h"
#include "import/nfspu/main_road.h"
#include "procgen/roads/pace_notes.h"
#include "procgen/roads/stage_road.h"
#include "procgen/stage_builder.h"

namespace hairpin::importer::nfspu {
namespace {

/// The run-off is wide, because the tracks have their own boundary walls.
constexpr Fixed walled_run_off_m = 150_fx;
constexpr std::size_t grid_rows = 8;

/// A run, and whether it is driven from its last slice to its first.
struct DirectedRun {
  std::size_t run;
  bool backwards;
};

class RouteImporter {
 public:
  RouteImporter(const ModelFile& track, const content::Ground& ground, bool reversed)
      : path_(track.path),
        ground_(ground),
        reversed_(reversed),
        slices_(formats::nfspu::read_slices(track.tree.root)),
        graph_(slices_, formats::nfspu::read_runs(track.tree.root, slices_.size())),
        used_(graph_.runs.size()),
        junctions_(graph_.junctions) {}

  TrackRoute build(const formats::nfspu::SceneFile& scene,
                   std::span<const formats::nfspu::JunctionOdds> odds) {
    const auto on_map = [](const std::optional<glm::vec3>& line) {
      return line && formats::nfspu::is_within_track(*line) ? std::optional(flat(to_fixed(*line)))
                                                            : std::nullopt;
    };
    const MainRoad road(slices_, graph_, on_map(scene.start_line), on_map(scene.finish_line),
                        reversed_);
    if (road.order.size() < 4 || (!road.loop && road.finish <= road.start))
      throw Error("{}: no road leads from its start to its finish", path_);
    add_main_road(road);
    add_grid(road);
    for (std::size_t run = 0; run < graph_.runs.size();) {
      // A new branch may add a junction from which a skipped run can start, so the search restarts.
      run = add_branch({run, false}, odds) || add_branch({run, true}, odds) ? 0 : run + 1;
    }
    return {std::move(route_), std::move(slice_of_point_), slices_.size()};
  }

 private:
  [[nodiscard]] Vec3 on_ground(Vec3 point) const {
    const auto hit = ground_.at(point);
    return hit ? at_height(flat(point), hit->height_m) : point;
  }

  /// Runs may overlap at a junction, so a slice that does not lie ahead is left out.
  void extend(std::vector<content::RoutePoint>& points, std::size_t index, bool backwards) const {
    constexpr Fixed longest_gap_m = 200_fx;
    const formats::nfspu::Slice& slice = slices_[index];
    const auto hit = ground_.at(mirrored(slice.middle));
    content::RoutePoint point{.position = on_ground(mirrored(slice.middle)),
                              .width_m = std::max(slice.limits_m[0] + slice.limits_m[1], 4_fx),
                              .surface = hit ? hit->surface : content::Surface::tarmac,
                              .no_recovery = !hit};
    if (!points.empty()) {
      const Vec2 stride = flat(point.position - points.back().position);
      if (length(stride) > longest_gap_m) throw Error("{}: its road has a gap", path_);
      if (dot(stride, mirrored(backwards ? -slice.forward : slice.forward)) < 1_fx) return;
      point.at_m = points.back().at_m + length(stride);
      if (point.at_m > content::Route::max_length_m) throw Error("{}: its road is too long", path_);
    }
    points.push_back(point);
  }

  void add_main_road(const MainRoad& road) {
    std::vector<content::RoutePoint>& points = route_.points;
    std::map<std::size_t, std::size_t> point_of_slice;
    for (const std::size_t slice : road.order) {
      extend(points, slice, reversed_);
      point_of_slice[slice] = points.size() - 1;
      slice_of_point_.resize(points.size(), slice);
    }
    if (road.loop && points.back().position != points.front().position)
      points.push_back(points.front());
    slice_of_point_.resize(points.size(), road.order.front());
    route_.measure(point_of_slice[road.order[road.start]]);
    route_.loop = road.loop;
    route_.run_off_m = walled_run_off_m;
    route_.length_m =
        road.loop ? points.back().at_m : points[point_of_slice[road.order[road.finish]]].at_m;
    if (route_.length_m < 50_fx || route_.length_m > content::Route::max_length_m)
      throw Error("{}: its road is too short or too long to race on", path_);
    route_.splits_m = procgen::even_splits_m(route_);

    for (const std::size_t run : road.runs) {
      used_[run] = true;
      for (const formats::nfspu::RoadGraph::End& end :
           {graph_.runs[run].first, graph_.runs[run].last})
        junctions_[end.junction] = points[point_of_slice[end.slice]];
    }
  }

  /// The cars start beyond the line. Two stand one slice past it, and a larger field in rows three
  /// slices apart.
  void add_grid(const MainRoad& road) {
    const auto row_at = [&](std::size_t slices_on) {
      const std::size_t place = road.start + slices_on;
      const formats::nfspu::Slice& slice =
          slices_[road.order[road.loop ? place % road.order.size() : std::min(place, road.finish)]];
      const Vec2 forward = mirrored(slice.forward);
      const auto lane = [&](Fixed right_m) {
        return content::Start{
            on_ground(mirrored(slice.middle) + at_height(right_of(forward) * right_m, 0_fx)),
            heading_of(reversed_ ? -forward : forward)};
      };
      // A road may have no lane on one side, and two cars must still fit.
      constexpr Fixed narrowest_lane_m = 2.6_fx;
      return std::array{lane(-std::max(slice.lanes_m[0], narrowest_lane_m) / 2),
                        lane(std::max(slice.lanes_m[1], narrowest_lane_m) / 2)};
    };
    std::ranges::copy(row_at(1), std::back_inserter(route_.starts));
    if (!ground_.at(route_.starts.front().position))
      throw Error("{}: there is no ground under its start", path_);
    for (std::size_t row = 1; row <= grid_rows; ++row) route_.grid.push_back(row_at(3 * row + 1));
  }

  [[nodiscard]] const formats::nfspu::RoadGraph::End& entry_of(DirectedRun stride) const {
    return stride.backwards ? graph_.runs[stride.run].last : graph_.runs[stride.run].first;
  }
  [[nodiscard]] std::size_t exit_of(DirectedRun stride) const {
    return entry_of({stride.run, !stride.backwards}).junction;
  }

  /// A breadth-first search for the fewest runs from `first` to another junction that is already on
  /// the route. Returns none for a dead end.
  [[nodiscard]] std::vector<DirectedRun> path_to_route(DirectedRun first) const {
    std::vector<bool> seen(graph_.junctions);
    seen[entry_of(first).junction] = true;
    for (std::deque<std::vector<DirectedRun>> waiting{{first}}; !waiting.empty();
         waiting.pop_front()) {
      const std::vector<DirectedRun> way = waiting.front();
      const std::size_t here = exit_of(way.back());
      if (seen[here]) continue;
      if (junctions_[here]) return way;
      seen[here] = true;
      for (std::size_t end = 0; end < 2 * graph_.runs.size(); ++end) {
        const DirectedRun next{end / 2, end % 2 == 1};
        if (!used_[next.run] && entry_of(next).junction == here)
          waiting.emplace_back(way).push_back(next);
      }
    }
    return {};
  }

  /// Adds the branch that begins with `first`, if it runs in the race's direction. Returns whether
  /// it did.
  bool add_branch(DirectedRun first, std::span<const formats::nfspu::JunctionOdds> odds) {
    const formats::nfspu::RoadGraph::End& fork = entry_of(first);
    if (used_[first.run] || !junctions_[fork.junction]) return false;
    const std::vector<DirectedRun> way = path_to_route(first);
    if (way.empty()) return false;
    const content::RoutePoint from = *junctions_[fork.junction];
    content::RoutePoint to = *junctions_[exit_of(way.back())];
    const Fixed span_m = route_.loop ? route_.wrapped(to.at_m - from.at_m) : to.at_m - from.at_m;
    if (span_m < 1_fx || (route_.loop && span_m > route_.length_m / 2)) return false;

    content::Route branch{.points{from}};
    branch.points.front().at_m = 0_fx;
    std::vector<std::pair<std::size_t, std::size_t>> points_of_junctions;
    for (const DirectedRun stride : way) {
      const formats::nfspu::RoadGraph::Run& run = graph_.runs[stride.run];
      points_of_junctions.emplace_back(entry_of(stride).junction, branch.points.size() - 1);
      for (std::size_t step = 0; step < run.size(); ++step)
        extend(branch.points, stride.backwards ? run.last.slice - step : run.first.slice + step,
               stride.backwards);
      used_[stride.run] = true;
    }
    to.at_m = branch.points.back().at_m +
              std::max(distance(flat(to.position), flat(branch.points.back().position)), 1_fx);
    branch.points.push_back(to);
    for (content::RoutePoint& point : branch.points)
      point.at_m = from.at_m + mul_div(point.at_m, span_m, to.at_m);
    for (const auto& [junction, point] : points_of_junctions)
      junctions_[junction] = branch.points[point];

    // Computer drivers plan their braking in route distance, so they avoid a branch whose true
    // length differs much from it.
    const bool true_to_scale = abs(span_m - to.at_m) < to.at_m / 4;
    if (true_to_scale && odds.size() == graph_.junctions)
      branch.chance = odds[fork.junction][fork.place];
    route_.branches.push_back(branch);
    if (route_.loop && branch.points.back().at_m > route_.length_m) {
      for (content::RoutePoint& point : branch.points) point.at_m -= route_.length_m;
      route_.branches.push_back(branch);
    }
    return true;
  }

  const std::string& path_;
  const content::Ground& ground_;
  bool reversed_;
  std::vector<formats::nfspu::Slice> slices_;
  formats::nfspu::RoadGraph graph_;
  content::Route route_;
  std::vector<std::size_t> slice_of_point_;
  std::vector<bool> used_;  ///< It is indexed by run.
  std::vector<std::optional<content::RoutePoint>> junctions_;
};

}  // namespace

std::vector<content::PaceNote> notes_for(const content::Route& route) {
  // The pace note generator needs evenly spaced points, so the route is resampled.
  content::RoadPlan plan{.route{.length_m = route.length_m, .loop = route.loop}};
  const auto add = [&](Fixed at_m) {
    const content::RouteSample road = route.sample(at_m);
    plan.route.points.push_back({road.position, at_m, road.width_m, road.surface});
  };
  for (Fixed at_m = route.points.front().at_m; at_m < route.points.back().at_m;
       at_m += content::RoadPlan::point_spacing_m)
    add(at_m);
  add(route.points.back().at_m);
  return procgen::generate_pace_notes(plan, procgen::tyre_for(route));
}

TrackRoute import_route(const ModelFile& track, const formats::nfspu::SceneFile& scene,
                        std::span<const formats::nfspu::JunctionOdds> odds,
                        const content::Ground& ground, bool reversed) {
  TrackRoute road = RouteImporter(track, ground, reversed).build(scene, odds);
  road.route.notes = notes_for(road.route);
  return road;
}

std::vector<Fixed> offsets_of_line(const TrackRoute& road, std::span<const Vec2> line) {
  std::vector<Fixed> offsets_m;
  for (std::size_t index = 0; index < road.slices.size(); ++index) {
    const content::RoutePoint& point = road.route.points[index];
    const Fixed right_m = dot(mirrored(line[road.slices[index]]) - flat(point.position),
                              right_of(road.route.sample(point.at_m).direction));
    offsets_m.push_back(std::clamp(right_m, -point.width_m / 2, point.width_m / 2));
  }
  return offsets_m;
}

}  // namespace hairpin::importer::nfspu
