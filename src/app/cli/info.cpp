#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/commands.h"
#include "app/console.h"
#include "app/from_options.h"

namespace hairpin::app {

namespace {

/// Returns a note in plain English. Its words are the names of voice clips, which have no spaces.
std::string readable_text(const content::PaceNote& note) {
  static const std::map<std::string_view, std::string_view> spellings{
      {"dontcut", "don't cut"},
      {"openhairpin", "open hairpin"},
      {"verylong", "very long"},
      {"badcamber", "bad camber"}};
  std::vector<std::string_view> words = content::words_of(note);
  for (std::string_view& word : words) {
    if (spellings.contains(word)) word = spellings.at(word);
  }
  std::string text = fmt::to_string(fmt::join(words, " "));
  std::ranges::replace(text, '_', ' ');
  return text;
}

Json objects_as_json(const auto& objects) {
  Json list = Json::array();
  for (const auto& object : objects)
    list.push_back({{"at_m", rounded(object.at_m)}, {"kind", name_of(object.kind)}});
  return list;
}

Json junctions_as_json(const content::RoadPlan& plan) {
  Json list = Json::array();
  for (const content::Junction& junction : plan.junctions) list.push_back(rounded(junction.at_m));
  return list;
}

/// Lists the surface at the start line, and each change before the finish.
Json surfaces_as_json(const content::Route& route) {
  content::Surface last = route.sample(0_fx).surface;
  Json list = Json::array({{{"at_m", 0.0}, {"surface", name_of(last)}}});
  for (const content::RoutePoint& point : route.points) {
    if (point.at_m <= 0_fx || point.at_m >= route.length_m || point.surface == last) continue;
    last = point.surface;
    list.push_back({{"at_m", rounded(point.at_m)}, {"surface", name_of(last)}});
  }
  return list;
}

Json stage_as_json(const content::Stage& stage) {
  constexpr Fixed spacing_m = 4_fx;
  const content::Route& route = stage.route;
  Json points = Json::array();
  Json widths = Json::array();
  const int pieces = (route.length_m / spacing_m).ceil();
  for (int piece = 0; piece <= pieces; ++piece) {
    const content::RouteSample road = route.sample(std::min(spacing_m * piece, route.length_m));
    points.push_back(
        {rounded(road.position.x), rounded(road.position.y), rounded(road.position.z)});
    widths.push_back(rounded(road.width_m));
  }
  Json splits = Json::array();
  for (const Fixed split_m : route.splits_m) splits.push_back(rounded(split_m));
  Json notes = Json::array();
  for (const content::PaceNote& note : route.notes)
    notes.push_back({{"at_m", rounded(note.at_m)}, {"text", content::text_of(note)}});
  const content::RoadPlan plan = stage.plan ? *stage.plan : content::RoadPlan();
  return {{"id", stage.id},
          {"name", stage.name},
          {"country", stage.country.id()},
          {"length_m", rounded(route.length_m)},
          {"climb_m", rounded(route.climb_m())},
          {"ascent_m", rounded(route.ascent_m())},
          {"loop", route.loop},
          {"drive_hash", hash_text_of(stage.drive_hash())},
          {"ground_triangles", stage.ground.triangles().size()},
          {"walls", stage.walls.size()},
          {"obstacles", stage.obstacles.size()},
          {"branches", route.branches.size()},
          {"splits_m", splits},
          {"notes", notes},
          {"character", stage.character},
          {"scenery", plan.scenery},
          {"landmarks", objects_as_json(plan.landmarks)},
          {"hazards", objects_as_json(plan.hazards)},
          {"junctions_m", junctions_as_json(plan)},
          {"surfaces", surfaces_as_json(route)},
          {"buildings", stage.buildings},
          {"credits", stage.credits},
          {"route", points},
          {"widths_m", widths}};
}

}  // namespace

int run_info(const Options& options) {
  const content::Stage stage = registry_from_options(options).load_stage(options.stage);
  if (options.json) {
    print_json(stage_as_json(stage));
    return 0;
  }
  const content::Route& route = stage.route;
  fmt::print("{} ({})\n", printable(stage.name), printable(stage.id));
  if (!stage.character.empty()) fmt::print("  {}\n", printable(stage.character));
  fmt::print("  Length  {:.0f} m{}, in {} sectors\n", to_double(route.length_m),
             route.loop ? " a lap" : "", route.splits_m.size());
  fmt::print("  Climb   {:+.0f} m from start to finish; {:.0f} m uphill in all\n",
             to_double(route.climb_m()), to_double(route.ascent_m()));
  fmt::print("  Tyre    {}\n  Hash    {}\n", name_of(stage.tyre), hash_text_of(stage.drive_hash()));
  if (!stage.credits.empty()) fmt::print("Credits\n");
  for (const std::string& credit : stage.credits) fmt::print("  {}\n", printable(credit));
  if (stage.plan && !stage.plan->landmarks.empty()) {
    fmt::print("Landmarks\n");
    for (const content::Landmark& landmark : stage.plan->landmarks)
      fmt::print("{:>7.0f} m  {}\n", to_double(landmark.at_m), name_of(landmark.kind));
  }
  if (!route.notes.empty()) fmt::print("Pace notes\n");
  for (const content::PaceNote& note : route.notes)
    fmt::print("{:>7.0f} m  {}\n", to_double(note.at_m), readable_text(note));
  return 0;
}

}  // namespace hairpin::app
