#include "club/native/rally_file.h"

#include <fmt/ranges.h>

#include <array>
#include <filesystem>

#include "club/ranking_rules.h"
#include "core/io/toml_value.h"

namespace hairpin::club {
namespace {

UnixTime start_of(const TomlValue& date) {
  if (date.day() < 0) date.fail("must be after 1970");
  return UnixTime{date.day()} * seconds_per_day;
}

TomlValue required_key(const TomlValue& table, std::string_view key) {
  const std::optional<TomlValue> value = table.find(key);
  return value ? *value : table[key];
}

std::string read_class(const TomlValue& value, game::ContentIndex& content_index) {
  const std::string chosen = lower_case(value.text());
  std::vector<std::string> ids;
  for (const CarClass& each : ranked_classes(content_index)) {
    if (each.id == chosen || each.car.id == chosen) return each.id;
    ids.push_back(each.car.id);
  }
  value.fail(fmt::format("must be one of {}", fmt::join(ids, ", ")));
}

/// A stage is its id, or a table that has more.
EventStage read_event_stage(const TomlValue& item, UnixTime opens, const Storage& folder,
                            const game::ContentIndex& content_index) {
  EventStage stage{.opens = opens};
  if (item.is_table()) {
    item.allow_only(std::array<std::string_view, 3>{"id", "weather", "opens"});
    if (const auto weather = item.find("weather"))
      stage.weather = weather->choice<content::Weather>();
    if (const auto date = item.find("opens")) stage.opens = std::max(opens, start_of(*date));
  }
  const TomlValue id = item.is_table() ? required_key(item, "id") : item;
  stage.id = lower_case(id.text());
  if (has_boards(content_index, stage.id)) {
    stage.name = content_index.stage_name(stage.id);
    return stage;
  }
  stage.id = id.text();
  const std::string file = content::forward_id(stage.id);
  if (!content_index.provider.is_file(file) || content::public_id(file) != file ||
      std::ranges::count(folder.list("stages"), "stages/" + file) == 0)
    id.fail(
        "must be a stage of the game, COUNTRY@WORD, or the name of a file in the folder stages");
  static_cast<void>(
      content_index.provider.outline(source_of_stage(stage.id, folder, content_index)));
  stage.name = std::filesystem::path(file).stem().string();
  if (content::is_reversed(stage.id)) stage.name = content::reversed_name(stage.name);
  return stage;
}

}  // namespace

Event read_rally_file(std::string_view text, const std::string& name, const Storage& folder,
                      game::ContentIndex& content_index) {
  constexpr std::size_t max_bytes = 64 << 10, max_stages = 30, max_name_bytes = 100;
  const std::string path = folder.path_of(name);
  if (text.size() > max_bytes) throw Error("{}: a rally's file may be at most 64 KB", path);
  const TomlValue file = TomlValue::parse(text, path);
  if (const auto version = file.find("version"); version && version->integer() > 1)
    throw Error("{}: it is from a newer version of Hairpin", path);
  file.allow_only(std::array<std::string_view, 7>{"version", "name", "opens", "closes", "handling",
                                                  "class", "stages"});
  Event rally{.name = required_key(file, "name").text(),
              .closes = start_of(required_key(file, "closes")) + seconds_per_day};
  if (rally.name.empty() || rally.name.size() > max_name_bytes)
    required_key(file, "name").fail("must have from 1 to 100 letters");
  if (const auto handling = file.find("handling"))
    rally.handling = handling->choice<content::Handling>();
  if (const auto car_class = file.find("class"))
    rally.car_class = read_class(*car_class, content_index);

  const TomlValue stages = required_key(file, "stages");
  if (stages.items().empty() || stages.items().size() > max_stages)
    stages.fail("must have from 1 to 30 stages");
  // A stage opens no earlier than the one before it.
  UnixTime opens = start_of(required_key(file, "opens"));
  for (const TomlValue& item : stages.items())
    opens = rally.stages.emplace_back(read_event_stage(item, opens, folder, content_index)).opens;
  if (opens >= rally.closes)
    required_key(file, "closes").fail("must not be before the day on which the last stage opens");
  return rally;
}

std::string source_of_stage(const std::string& stage_id, const Storage& folder,
                            const game::ContentIndex& content_index) {
  return has_boards(content_index, stage_id) ? stage_id : folder.path_of("stages/" + stage_id);
}

}  // namespace hairpin::club
