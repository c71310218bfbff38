#include <algorithm>

#include "content/scenery.h"
#include "editor/editor_pages.h"
#include "editor/stage_editor.h"
#include "import/user_files/stage_file.h"
#include "ui/pages/pages.h"

namespace hairpin::editor {
namespace {

using ui::tr;

/// Builds the items that show and change a stage file's keys.
class KeyItems {
 public:
  KeyItems(StageEditor& editor, ui::Page& page)
      : editor_(editor), page_(page), table_(TomlValue::parse(editor.document().text(), "")) {}

  /// Returns what `read` makes of a key, or nothing if the key is missing or has a mistake.
  template <class Read>
  [[nodiscard]] auto value_of(const char* key, Read read) const
      -> std::optional<std::invoke_result_t<Read, const TomlValue&>> {
    try {
      if (const std::optional<TomlValue> value = table_.find(key)) return std::invoke(read, *value);
    } catch (const Error&) {
      return std::nullopt;
    }
    return std::nullopt;
  }

  void add_text(const char* key, const std::string& label, std::size_t max_letters,
                const std::string& initial) {
    page_
        .add(label,
             [&editor = editor_, set = setter(key), label, max_letters, initial] {
               ui::open_text_entry(
                   editor.menu, label, max_letters,
                   [set](const std::string& text) { set(TomlValue::quoted(text)); }, ",.'",
                   initial);
             })
        .value = value_of(key, &TomlValue::text).value_or("");
  }

  /// A file without the key has the first choice. An empty choice removes the key.
  ui::Item& add_choice(const char* key, const std::string& label,
                       const std::vector<std::string>& choices, const std::string& unset = {}) {
    std::string name = lower_case(value_of(key, &TomlValue::text).value_or(choices.front()));
    std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
    return page_.add(label, name.empty() ? unset : ui::word_for(name),
                     [set = setter(key), name, choices](int direction) {
                       const std::string next = ui::cycled(name, direction, choices);
                       set(next.empty() ? std::nullopt : std::optional(TomlValue::quoted(next)));
                     });
  }

  /// `next` is given the direction, and returns the new value as TOML.
  void add_number(const char* key, const std::string& label, const std::string& shown,
                  const std::function<std::optional<std::string>(int)>& next,
                  const std::string& help = {}) {
    page_.add(
        label, shown, [set = setter(key), next](int direction) { set(next(direction)); }, help);
  }

 private:
  [[nodiscard]] std::function<void(const std::optional<std::string>&)> setter(
      const char* key) const {
    return [&editor = editor_, key](const std::optional<std::string>& value) {
      editor.menu.attempt([&] { editor.document().set_key(key, value); });
    };
  }

  StageEditor& editor_;
  ui::Page& page_;
  TomlValue table_;
};

void add_place_items(StageEditor& editor, KeyItems& items) {
  const content::Country country =
      items
          .value_of("country",
                    [](const TomlValue& value) {
                      return content::Country::read(value, content::Country::rallies());
                    })
          .value_or(content::Country());
  ui::Item& item = items.add_choice("country", tr("Country"), {country.id()});
  item.value = ui::word_for(country);
  item.adjust = [&editor, country](int direction) {
    // Each country has its own sceneries, so both keys change in one step.
    Document& document = editor.document();
    document.begin_gesture();
    editor.menu.attempt([&] {
      document.set_key("scenery", std::nullopt);
      document.set_key("country", TomlValue::quoted(ui::cycled(country, direction).id()));
    });
    document.end_gesture();
  };
  std::vector<std::string> sceneries = content::scenery_names(country);
  sceneries.insert(sceneries.begin(), "plain");
  items.add_choice("scenery", tr("Scenery"), sceneries);
  const int seed =
      items.value_of("seed", [](const TomlValue& value) { return value.integer(); }).value_or(0);
  items.add_number(
      "seed", tr("Landscape"), std::to_string(seed),
      [seed](int direction) {
        return std::to_string(std::clamp<std::int64_t>(std::int64_t{seed} + direction, 0,
                                                       std::numeric_limits<int>::max()));
      },
      tr("Each number gives other hills and trees."));
}

void add_road_items(KeyItems& items) {
  constexpr int max_slope = 15;
  std::vector<std::string> surfaces{""};
  surfaces.insert(surfaces.end(), importer::road_surfaces.begin(), importer::road_surfaces.end());
  items.add_choice("surface", tr("Surface"), surfaces, tr("The country's"));
  const float width_m = items.value_of("width", &TomlValue::number).value_or(7);
  items.add_number("width", tr("Width"), tr("{} m", width_m), [width_m](int direction) {
    return fmt::format("{}",
                       std::clamp<float>((std::round(width_m * 2) + direction) / 2,
                                         importer::min_road_width_m, importer::max_road_width_m));
  });
  const std::optional<Fixed> slope = items.value_of("slope", &TomlValue::fixed);
  items.add_number(
      "slope", tr("Slope"), slope ? fmt::format("{}%", slope->round()) : tr("Rolling"),
      [=](int direction) {
        const int next =
            std::clamp(slope.value_or(0_fx).round() + direction, -max_slope, max_slope);
        return next == 0 ? std::nullopt : std::optional(std::to_string(next));
      },
      tr("The road climbs or falls by this much, until a call changes it."));
}

void add_sky_items(KeyItems& items) {
  constexpr int step_minutes = 30, last_step = 47;
  const auto clock_of = [](int minutes) {
    return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
  };
  const int minutes = (items.value_of("hour", &TomlValue::hour).value_or(10_fx) * 60).round();
  items.add_number("hour", tr("Hour"), clock_of(minutes), [=](int direction) {
    return TomlValue::quoted(
        clock_of(step_minutes * ui::cycled(minutes / step_minutes, direction, 0, last_step)));
  });
  items.add_choice("weather", tr("Weather"),
                   {names_of<content::Weather>.begin(), names_of<content::Weather>.end()});
}

}  // namespace

void open_stage_settings(StageEditor& editor) {
  editor.menu.menus.open([&editor](std::size_t) {
    constexpr std::size_t max_name_letters = 60, max_briefing_letters = 200;
    ui::Page page{"editor-settings", tr("Stage settings"), editor.name()};
    KeyItems items(editor, page);
    items.add_text("name", tr("Name"), max_name_letters, "");
    add_place_items(editor, items);
    add_road_items(items);
    add_sky_items(items);
    items.add_text("character", tr("Briefing"), max_briefing_letters,
                   items.value_of("character", &TomlValue::text).value_or(""));
    return page;
  });
}

}  // namespace hairpin::editor
