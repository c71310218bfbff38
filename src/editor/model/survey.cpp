#include "editor/model/survey.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/math/cell_index.h"
#include "core/math/floats.h"
#include "import/user_files/stage_file.h"
#include "ui/localisation.h"

namespace hairpin::editor {
namespace {

std::string sentence_of(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
  return text.ends_with('?') ? text : text + '.';
}

void read_keys(const TomlValue& table, Survey& survey) {
  for (const std::string& key : table.keys()) {
    const std::string name = lower_case(key);
    if (std::ranges::count(importer::stage_file_keys, name) == 0) {
      survey.problems.push_back(
          {{}, ui::tr("The key '{}' is kept, but races refuse a file that has it.", key)});
    } else if (name != "name" && name != "character") {
      survey.scene_text += fmt::format("{} = {}\n", name, table[key].source_in(survey.notes.file));
    }
  }
}

/// Gives each call the road that was built for it. A straight follows the call before it.
void place_calls(std::span<const importer::CallExtent> built, Survey& survey) {
  const Fixed length_m = survey.route.length_m;
  Fixed at_m;
  for (std::size_t index = 0; index < survey.extents.size(); ++index) {
    const Call& call = survey.notes.calls[index];
    const int metres = call.mistake.empty() ? call.straight_m : 0;
    importer::CallExtent extent{at_m, at_m + Fixed(std::min(metres, (length_m - at_m).floor()))};
    if (call.written && *call.written < built.size()) extent = built[*call.written];
    survey.extents[index] = extent;
    at_m = std::max(at_m, extent.to_m);
  }
}

/// Returns the last call that begins by that offset in the notes.
std::size_t call_at_offset(const Notes& notes, std::size_t offset) {
  const auto next =
      std::ranges::upper_bound(notes.calls, notes.source.begin + offset, {}, &Call::begin);
  return std::max<std::ptrdiff_t>(next - notes.calls.begin(), 1) - 1;
}

/// A notice such as "the bridge at 300 m is left out" goes to the call at that distance.
void add_notice(const std::string& notice, Survey& survey) {
  Problem& problem = survey.problems.emplace_back(Problem{{}, sentence_of(notice)});
  const std::size_t at = notice.find(" at ");
  int metres = -1;
  if (at != std::string::npos)
    std::from_chars(notice.data() + at + 4, notice.data() + notice.size(), metres);
  if (metres < 0) return;
  problem.at_m = Fixed(metres + 1);
  problem.call = survey.call_at(*problem.at_m);
}

void plan_road(const TomlValue& table, Survey& survey) {
  const importer::RoadSettings settings = importer::read_road_settings(table);
  const std::optional<Fixed> slope = importer::read_road_slope(table);
  std::vector<importer::WrittenCall> calls = survey.notes.written;
  std::vector<importer::CallExtent> built;
  std::vector<std::string> notices;
  const auto build = [&] {
    survey.route = importer::build_road_from_notes(
                       calls, settings, slope, throw_note_mistake,
                       [&](const std::string& notice) { notices.push_back(notice); }, &built)
                       .route;
  };
  try {
    build();
  } catch (const NoteMistake& mistake) {
    // The stage is too long, so the map shows it as far as the last call that fits.
    survey.problems.push_back(
        {call_at_offset(survey.notes, mistake.offset), sentence_of(mistake.what()), true});
    calls.resize(std::max<std::size_t>(built.size(), 1));
    calls.back() = {};
    built.clear();
    build();
  }
  const Vec3 origin = survey.route.position_at(0_fx);
  for (content::RoutePoint& point : survey.route.points) point.position -= origin;
  place_calls(built, survey);
  for (const std::string& notice : notices) add_notice(notice, survey);
}

void find_crossings(Survey& survey) {
  constexpr std::size_t same_leg_points = 16;
  const std::vector<content::RoutePoint>& points = survey.route.points;
  std::vector<Rect> bounds;
  bounds.reserve(points.size());
  for (const content::RoutePoint& point : points)
    bounds.push_back(Rect::around(flat(point.position), point.width_m));
  const CellIndex index(bounds, 5);
  std::size_t quiet_until = 0;
  for (std::size_t later = same_leg_points; later < points.size(); ++later) {
    const Vec2 place = flat(points[later].position);
    const bool meets = std::ranges::any_of(index.at(place), [&](std::size_t earlier) {
      return earlier + same_leg_points < later &&
             distance(place, flat(points[earlier].position)) < points[earlier].width_m;
    });
    if (!meets) continue;
    if (later >= quiet_until)
      survey.problems.push_back(
          {survey.call_at(points[later].at_m),
           points[later].at_m > survey.route.length_m
               ? ui::tr("The run-off after the finish crosses the road, so both are made level.")
               : ui::tr("The road crosses itself here, so both parts are made level."),
           false, points[later].at_m});
    quiet_until = later + same_leg_points;
  }
}

}  // namespace

std::string cause_of(const Error& error) {
  const std::string message = error.what();
  const std::size_t colon = message.find(": ");
  return sentence_of(colon == std::string::npos ? message : message.substr(colon + 2));
}

Survey::Survey(std::string text, const std::string& file_name)
    : notes(std::move(text), file_name), extents(notes.calls.size()) {
  constexpr Fixed min_stage_m = 100_fx, min_run_in_m = 20_fx;
  for (std::size_t index = 0; index < notes.calls.size(); ++index) {
    const std::string& mistake = notes.calls[index].mistake;
    if (!mistake.empty()) problems.push_back({index, sentence_of(mistake), true});
  }
  if (!notes.mistake.empty()) problems.push_back({{}, sentence_of(notes.mistake), true});
  try {
    const TomlValue table = TomlValue::parse(notes.file, file_name);
    read_keys(table, *this);
    if (!notes.written.empty()) plan_road(table, *this);
    static_cast<void>(importer::list_stage_file(table));
  } catch (const Error& error) {
    problems.push_back({{}, cause_of(error), true});
  }
  if (!route.points.empty() && !extents.empty()) {
    find_crossings(*this);
    if (extents.back().to_m < min_stage_m - min_run_in_m)
      problems.push_back({extents.size() - 1,
                          ui::tr("A stage is at least 100 m long, so a straight is added here.")});
  }
  std::ranges::stable_partition(problems, &Problem::is_error);
}

std::size_t Survey::call_at(Fixed at_m) const {
  std::size_t found = 0;
  for (std::size_t index = 0; index < extents.size() && extents[index].from_m <= at_m; ++index) {
    if (extents[index].to_m > extents[index].from_m) found = index;
  }
  return found;
}

glm::vec2 Survey::place_at(Fixed at_m) const { return to_float(flat(route.position_at(at_m))); }

const Problem* Survey::problem_of(std::size_t call) const {
  const auto found = std::ranges::find(problems, std::optional(call), &Problem::call);
  return found == problems.end() ? nullptr : &*found;
}

}  // namespace hairpin::editor
