#include "import/cmr2/centre_line.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "content/car/classic/classic_surface.h"
#include "formats/cmr2/stage_members.h"
#include "gfx/model.h"
#include "import/mirror.h"

namespace hairpin::importer::cmr2 {
namespace {

/// The run-off is wide, because the stages have their own boundary walls.
constexpr Fixed unfenced_run_off_m = 150_fx;
constexpr Fixed closing_gap_m = 50_fx;
constexpr Fixed lead_in_m = 6_fx;
constexpr std::size_t latest_lone_start = 10;
constexpr Fixed longest_run_up_m = 15_fx;
constexpr Fixed widest_gap_m = 500_fx;
/// A note is called at its point, which is about this far before the feature that it describes.
constexpr Fixed note_lead_m = 50_fx;

/// Measures the road out to where the ground ends or its rolling resistance rises.
Fixed road_width_m(const content::Ground& ground, Vec3 middle, Vec2 direction) {
  constexpr Fixed probe_m = 0.5_fx;
  Fixed width_m;
  for (const int side : {-1, 1}) {
    for (Fixed out_m = probe_m / 2; out_m < 8_fx; out_m += probe_m, width_m += probe_m) {
      const auto hit = ground.at(middle + at_height(right_of(direction) * out_m * side, 0_fx));
      if (!hit || abs(hit->height_m - middle.y) > 1.5_fx ||
          content::classic_surface(hit->surface).dry[0].drag > 0.06_fx)
        break;
    }
  }
  return std::max(width_m, 4_fx);
}

bool is_gap(const formats::cmr2::LinePoint& from, const formats::cmr2::LinePoint& to) {
  return distance(from.position / 2, to.position / 2) > widest_gap_m / 2;
}

/// The points that have the timing flag.
struct TimingPoints {
  std::size_t start = 0;
  std::vector<std::size_t> later;  ///< The splits, and then the finish.
};

/// The first flagged point is the start line, whatever its number. A lone flag far down the road
/// can only be the finish.
TimingPoints timing_points_of(std::span<const formats::cmr2::LinePoint> line) {
  TimingPoints points;
  for (std::size_t index = 0; index < line.size(); ++index) {
    if (line[index].timing_line) points.later.push_back(index);
  }
  if (points.later.empty() || (points.later.size() == 1 && points.later[0] > latest_lone_start))
    return points;
  points.start = points.later.front();
  points.later.erase(points.later.begin());
  return points;
}

/// Returns the point that distances are measured from. That is the start line, unless the car
/// starts so far before it that it would be off the route there.
std::size_t origin_of(std::span<const formats::cmr2::LinePoint> line, std::size_t start_line,
                      Vec2 car) {
  const auto away = [car](const formats::cmr2::LinePoint& point) {
    return distance(point.position / 4, car / 4);
  };
  if (away(line[start_line]) < longest_run_up_m / 4) return start_line;
  return std::ranges::min_element(line.first(start_line + 1), {}, away) - line.begin();
}

/// Each point takes the ground layer nearest to the previous point, so the line keeps its level at
/// a bridge.
std::vector<content::RoutePoint> project_on_ground(std::span<const formats::cmr2::LinePoint> line,
                                                   const content::Ground& ground,
                                                   const ByteReader& file) {
  std::vector<content::RoutePoint> points;
  Fixed height_m;
  Fixed length_m;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const Vec2 before = mirrored(line[index == 0 ? 0 : index - 1].position);
    const Vec2 here = mirrored(line[index].position);
    const Vec2 after = mirrored(line[std::min(index + 1, line.size() - 1)].position);
    if (index > 0 && is_gap(line[index - 1], line[index]))
      throw Error("{}: the centre line has a gap", file.source());
    length_m += distance(before, here);
    if (length_m > content::Route::max_length_m)
      throw Error("{}: the centre line is too long", file.source());
    const auto hit = ground.at(at_height(here, height_m));
    if (hit) height_m = hit->height_m;
    const Vec3 position = at_height(here, height_m);
    points.push_back({.position = position,
                      .width_m = road_width_m(ground, position, unit(after - before)),
                      .surface = hit ? hit->surface : content::Surface::gravel,
                      .no_recovery = line[index].no_recovery || !hit});
  }
  return points;
}

content::Start start_at(const content::Ground& ground, const content::Route& route, Vec2 place,
                        Angle heading, Fixed line_m) {
  const Vec3 near = at_height(place, route.sample(line_m).position.y);
  const auto hit = ground.at(near);
  return {hit ? at_height(place, hit->height_m) : near, heading, line_m};
}

content::Start recorded_start(const ByteReader& file, int lane, const content::Ground& ground,
                              const content::Route& route, Fixed line_m) {
  const formats::cmr2::StartRecord record = formats::cmr2::read_start(file, lane);
  const content::Start start = start_at(ground, route, mirrored(record.position),
                                        heading_of({cos(record.yaw), sin(record.yaw)}), line_m);
  if (ground.at(start.position)) return start;
  const content::RouteSample road = route.sample(line_m);
  if (!ground.at(road.position)) file.fail(0, "there is no ground under the start");
  return {road.position, heading_of(road.direction), line_m};
}

void lay_out_grid(content::Route& route, const content::Ground& ground) {
  constexpr int grid_slots = 8;
  for (int slot = 0; slot < grid_slots; ++slot) {
    const content::RouteSample road = route.sample(-5_fx * (slot + 1));
    const Fixed right_m = std::min(4_fx, road.width_m / 4) * (slot % 2 == 0 ? -1 : 1);
    route.starts.push_back(start_at(ground, route,
                                    flat(road.position) + right_of(road.direction) * right_m,
                                    heading_of(road.direction), 0_fx));
  }
}

void add_notes(content::Route& route, std::span<const formats::cmr2::LinePoint> line,
               const ByteReader& words) {
  const auto has_note = [&](std::size_t index) {
    return index < line.size() && line[index].note != 255 && line[index].note < words.size() / 4;
  };
  const auto note_at = [&](std::size_t index) {
    return decode_note(words.u32(4 * line[index].note));
  };
  for (std::size_t index = 0; index < line.size(); ++index) {
    // Notes on consecutive points form one call. A blank note silences the next one.
    const bool follows = index > 0 && has_note(index - 1);
    std::optional<content::PaceNote> note = has_note(index) ? note_at(index) : std::nullopt;
    if (!note || (follows && !note_at(index - 1))) continue;
    note->placed = true;
    note->hazard_last = note->side != content::Side::none && !follows && !has_note(index + 1);
    note->due_m = route.points[index].at_m;
    note->at_m = note->due_m + note_lead_m;
    route.notes.push_back(*note);
  }
}

}  // namespace

std::optional<content::PaceNote> decode_note(std::uint32_t word) {
  const auto bits = [word](int first, int count) { return (word >> first) & ((1U << count) - 1); };
  const auto choose = [&]<class Part>(Part& part, int first, int count, std::uint32_t last) {
    part = static_cast<Part>(bits(first, count) <= last ? bits(first, count) : 0);
  };
  content::PaceNote note{
      .straight = bits(0, 4) == 9, .junction = bits(23, 1) == 1, .dont_cut = bits(24, 1) == 1};
  note.lead = static_cast<content::PaceNote::Lead>(bits(6, 4) == 15 ? 0 : std::min(bits(6, 4), 9U));
  choose(note.grade, 0, 4, 8);
  choose(note.side, 4, 2, 2);
  choose(note.length, 10, 2, 2);
  choose(note.change, 12, 3, 3);
  choose(note.passage, 15, 2, 2);
  choose(note.feature, 17, 4, 15);
  choose(note.warning, 21, 2, 2);
  choose(note.tail, 25, 3, 7);
  choose(note.place, 28, 2, 2);
  const bool blank = note.grade == content::PaceNote::Grade::one &&
                     note.side == content::Side::none &&
                     note.feature == content::PaceNote::Feature::none;
  return blank || content::words_of(note).empty() ? std::nullopt : std::optional(note);
}

content::Route import_route(const formats::cmr2::Archive& archive, const std::string& stem,
                            const content::Ground& ground, Layout layout) {
  const ByteReader file = archive.require(stem + ".cat");
  std::vector<formats::cmr2::LinePoint> line = formats::cmr2::read_centre_line(file);
  if (line.size() < 4) file.fail(file.size(), "the centre line is cut short");
  const TimingPoints flagged = timing_points_of(line);
  std::vector<std::size_t> timing_lines = flagged.later;
  const auto closes = [&](std::size_t last) {
    return Rect::around(line[0].position, closing_gap_m).contains(line[last].position);
  };
  const std::size_t last_flagged = timing_lines.empty() ? line.size() - 1 : timing_lines.back();
  // A super special's second timing line is only half way round.
  const std::size_t finish =
      layout == Layout::super_special && timing_lines.size() < 2 ? line.size() - 1 : last_flagged;

  content::Route route{.loop = layout != Layout::rally && closes(finish),
                       .run_off_m = unfenced_run_off_m};
  if (route.loop) {
    line.resize(finish + 1);
    if (line.back().position != line.front().position) line.push_back(line.front());
  }
  // The run-off is cut at the first implausible gap.
  const auto gap =
      std::adjacent_find(line.begin() + static_cast<std::ptrdiff_t>(finish), line.end(), is_gap);
  if (gap != line.end()) line.erase(gap + 1, line.end());
  route.points = project_on_ground(line, ground, file);
  route.measure(
      route.loop || layout == Layout::circuit
          ? 0
          : origin_of(line, flagged.start,
                      formats::cmr2::read_start(archive.require(stem + ".csp"), 0).position));
  route.length_m = route.loop ? route.points.back().at_m : route.points[finish].at_m;
  if (route.length_m < 20_fx) file.fail(0, "the centre line is too short to race on");

  constexpr std::size_t max_splits = 12;
  if (layout == Layout::circuit)
    timing_lines = {(finish + 1) / 4, (finish + 1) / 2, 3 * (finish + 1) / 4};
  for (const std::size_t index : timing_lines) {
    if (index < finish && route.splits_m.size() < max_splits)
      route.splits_m.push_back(route.points[index].at_m);
  }
  route.splits_m.push_back(route.length_m);
  if (const auto words = archive.find(stem + ".cod"); words && layout != Layout::circuit)
    add_notes(route, line, *words);

  if (layout == Layout::circuit) {
    lay_out_grid(route, ground);
    return route;
  }
  const ByteReader starts = archive.require(stem + ".csp");
  route.starts.push_back(recorded_start(starts, 0, ground, route, 0_fx));
  if (route.loop && route.splits_m.size() > 1)
    route.starts.push_back(recorded_start(starts, 1, ground, route, route.splits_m.front()));
  if (!route.loop) {
    content::RoutePoint behind = route.points.front();
    behind.position -= at_height(route.sample(behind.at_m).direction * lead_in_m, 0_fx);
    behind.at_m -= lead_in_m;
    route.points.insert(route.points.begin(), behind);
  }
  return route;
}

}  // namespace hairpin::importer::cmr2
