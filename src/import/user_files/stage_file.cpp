#include "import/user_files/stage_file.h"

#include <cmath>

#include <fmt/format.h>

#include "content/scenery.h"
#include "core/io/toml_transfer.h"
#include "core/math/to_fixed.h"
#include "core/text.h"
#include "formats/number_text.h"
#include "import/user_files/note_road.h"
#include "import/user_files/place_keys.h"
#include "procgen/landmarks/landmark_sites.h"
#include "procgen/roads/pace_notes.h"
#include "procgen/roads/road_style.h"
#include "procgen/stage_builder.h"

namespace hairpin::importer {
namespace {

/// Version 2 added real land. A file without it is still written as version 1.
constexpr int newest_file_version = 2;

std::string read_scenery(const TomlValue& value, content::Country country) {
  const std::vector<std::string> names = content::scenery_names(country);
  std::vector<const char*> choices{"plain"};
  for (const std::string& name : names) choices.push_back(name.c_str());
  const std::size_t choice = value.one_of(choices);
  return choice == 0 ? "" : names[choice - 1];
}

content::RoadPlan plan_notes(const TomlValue& notes, const RoadSettings& settings,
                             std::optional<Fixed> slope, const LogSink& notice) {
  // A list of strings is read as one text, with a line for each.
  const std::vector<TomlValue> lines = notes.is_list() ? notes.items() : std::vector{notes};
  std::string text;
  std::vector<std::size_t> starts;
  for (const TomlValue& line : lines) {
    starts.push_back(text.size());
    text += (line.is_text() ? line.text() : std::to_string(line.integer())) + "\n";
  }
  const NoteErrorHandler fail = [&](std::size_t offset, const std::string& why) {
    if (lines.empty()) notes.fail("is empty");
    const std::size_t line = std::ranges::upper_bound(starts, offset) - starts.begin() - 1;
    if (!lines[line].is_text()) lines[line].fail("has a fault: " + why);
    lines[line].fail_within(offset - starts[line], why);
  };
  return build_road_from_notes(read_notes(text, fail, notice), settings, slope, fail, notice);
}

content::RoadPlan plan_points(const TomlValue& list, const RoadSettings& settings) {
  constexpr int max_offset_m = 15'000, highest_m = 9000;
  std::vector<Vec3> points;
  std::int64_t length = 0;
  for (const TomlValue& item : list.items()) {
    const std::vector<TomlValue> numbers = item.items(3);
    const Vec3 point{number_between(numbers[0], -max_offset_m, max_offset_m, "metres"),
                     number_between(numbers[1], -highest_m, highest_m, "metres"),
                     number_between(numbers[2], -max_offset_m, max_offset_m, "metres")};
    if (!points.empty()) length += 2 * distance(flat(points.back()) / 2, flat(point) / 2).raw();
    // The margin allows for what rounding adds to an imported road.
    if (length > Fixed(longest_stage_m + 100).raw())
      item.fail("pass 30 km here, which is the most that a stage may be");
    points.push_back(point);
  }
  std::optional<content::RoadPlan> plan =
      points.empty() ? std::nullopt : plan_line(std::move(points), settings);
  if (!plan) list.fail("make less than 100 m of road");
  return std::move(*plan);
}

}  // namespace

Fixed number_between(const TomlValue& value, int low, int high, const char* unit) {
  if (value.is_text() || value.fixed() < Fixed(low) || value.fixed() > Fixed(high))
    value.fail(fmt::format("must be a number of {}, from {} to {}", unit, low, high));
  return value.fixed();
}

RoadSettings read_road_settings(const TomlValue& file) {
  const std::optional<TomlValue> country = file.find("country");
  if (!country) file.fail("has no 'country', such as country = \"finland\"");
  RoadSettings settings{content::Country::read(*country, content::Country::rallies())};
  settings.surface = procgen::road_style(settings.country).surfaces.front();
  if (const auto surface = file.find("surface")) settings.surface = read_road_surface(*surface);
  if (const auto width = file.find("width")) settings.width_m = read_road_width(*width);
  if (const auto seed = file.find("seed"))
    settings.seed = seed->integer(0, std::numeric_limits<int>::max());
  return settings;
}

std::optional<Fixed> read_road_slope(const TomlValue& file) {
  const std::optional<TomlValue> slope = file.find("slope");
  return slope ? std::optional(number_between(*slope, -15, 15, "percent") / 100) : std::nullopt;
}

Fixed read_road_width(const TomlValue& value) {
  return number_between(value, min_road_width_m, max_road_width_m, "metres");
}

content::Surface read_road_surface(const TomlValue& value) {
  return named<content::Surface>(road_surfaces[value.one_of(road_surfaces)]).value();
}

TomlValue parse_user_toml(std::string_view text, const std::string& file_name) {
  constexpr std::size_t max_bytes = 4 << 20;
  if (text.size() > max_bytes)
    throw Error("{}: a stage or car file may be at most 4 MB", file_name);
  const TomlValue file = TomlValue::parse(text, file_name);
  if (const auto version = file.find("version");
      version && version->integer() > newest_file_version)
    throw Error("{}: it is from a newer version of Hairpin", file_name);
  return file;
}

std::string without_point_rows(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    const std::string_view row = formats::trimmed(line);
    const bool is_point = row.starts_with('[') && row.ends_with("],") &&
                          (row[1] == '-' || (row[1] >= '0' && row[1] <= '9'));
    if (!is_point && !is_land_row(row)) kept += line;
    text.remove_prefix(line.size());
  }
  return kept;
}

bool is_stage_file(const TomlValue& file) {
  return file.find("notes") || file.find("points") || file.find("country");
}

content::Listing list_stage_file(const TomlValue& file) {
  constexpr std::size_t max_name_length = 60;
  content::Listing listing{.hour = 10_fx};
  if (const auto name = file.find("name"))
    listing.name = first_code_points(name->text(), max_name_length);
  if (const auto hour = file.find("hour")) listing.hour = hour->hour();
  if (const auto weather = file.find("weather"))
    listing.weather = weather->choice<content::Weather>();
  return listing;
}

content::RoadPlan plan_stage_file(const TomlValue& file, const LogSink& notice) {
  file.allow_only(stage_file_keys);
  const RoadSettings settings = read_road_settings(file);
  const std::optional<TomlValue> notes = file.find("notes");
  const std::optional<TomlValue> points = file.find("points");
  const std::optional<TomlValue> slope = file.find("slope");
  if (!notes && !points) file.fail("has no 'notes', such as notes = \"100, three left, 200\"");
  if (points && (notes || slope))
    notes.value_or(slope.value_or(file))
        .fail("cannot be given beside 'points', which are the road");
  const std::optional<TomlValue> land = file.find("land");
  if (land && !points) land->fail("needs 'points', and cannot be given beside 'notes'");
  for (const char* const key : {"roads", "features", "side_roads"}) {
    if (const auto list = file.find(key); list && !land)
      list->fail("is only for a real place, which has 'land'");
  }
  content::RoadPlan plan = notes ? plan_notes(*notes, settings, read_road_slope(file), notice)
                                 : plan_points(*points, settings);
  if (const auto scenery = file.find("scenery"))
    plan.scenery = read_scenery(*scenery, plan.country);
  if (land) {
    plan.geography = read_land(*land);
    apply_layout(plan,
                 read_layout(file, {.width_m = settings.width_m, .surface = settings.surface}));
  } else {
    procgen::add_landmarks(plan);
  }
  return plan;
}

std::string character_of_stage_file(const TomlValue& file) {
  constexpr std::size_t max_length = 200;
  const std::optional<TomlValue> character = file.find("character");
  return character ? std::string(first_code_points(character->text(), max_length)) : "";
}

content::Stage load_stage_file(const TomlValue& file, const LogSink& notice) {
  const content::RoadPlan plan = plan_stage_file(file, notice);
  const content::Listing listing = list_stage_file(file);
  content::Stage stage = procgen::build_stage(plan);
  stage.name = listing.name;
  stage.character = character_of_stage_file(file);
  stage.conditions = {listing.hour, listing.hour, listing.weather, listing.weather};
  // The co-driver reads what was written.
  if (!plan.route.notes.empty()) {
    stage.route.notes = plan.route.notes;
    procgen::time_pace_notes(stage.route, stage.tyre);
  }
  return stage;
}

std::string stage_file_of(const RecordedLine& line, const StageFileHead& head) {
  int version = head.has_land ? newest_file_version : 1,
      seed = static_cast<int>(line.seed % 10'000);
  std::string name = line.name, country_id = head.country.id(), hour = "10:00";
  std::string scenery = head.scenery;
  content::Surface surface =
      head.surface.value_or(procgen::road_style(head.country).surfaces.front());
  const double width = std::nearbyint(100 * to_double(head.width_m.value_or(7_fx))) / 100;
  auto whole_width = static_cast<int>(width);
  auto exact_width = static_cast<float>(width);
  content::Weather weather = content::Weather::clear;
  std::vector<Vec3> points = line.points;
  const auto write_point = [](const TomlTransfer& io, Vec3 point) {
    std::vector<Fixed> axes{point.x, point.y, point.z};
    io.list(axes, [](const TomlTransfer& item, Fixed metres) {
      auto rounded_m = static_cast<float>(std::nearbyint(10 * to_double(metres)) / 10);
      item.number(rounded_m);
    });
  };
  return TomlTransfer::write([&](const TomlTransfer& io) {
    io["version"].integer(version);
    io["name"].text(name);
    io["country"].text(country_id);
    if (!scenery.empty()) io["scenery"].text(scenery);
    // Real land comes with its own roads.
    if (head.surface || !head.has_land) io["surface"].choice(surface);
    if (head.width_m || !head.has_land) {
      if (whole_width == width) {
        io["width"].integer(whole_width);
      } else {
        io["width"].number(exact_width);
      }
    }
    io["hour"].text(hour);
    io["weather"].choice(weather);
    io["seed"].comment("Another number is another landscape round the same road.");
    io["seed"].integer(seed);
    io["points"].comment(
        "Metres east, up and south. Move, add or remove any: the road is made to follow them.");
    io["points"].list(points, write_point, TomlTransfer::Layout::item_per_line);
  });
}

}  // namespace hairpin::importer
