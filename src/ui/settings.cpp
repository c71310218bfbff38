#include "ui/settings.h"

#include <fmt/ranges.h>

#include "core/files.h"
#include "ui/phrases.h"

namespace hairpin {
namespace {

template <class Value>
Option option(const char* section, const char* key, Value Settings::* member, const char* label,
              const char* meaning, int low = 0, int high = 100, int stride = 10) {
  Option made{section, key, label, meaning, low, high, stride};
  made.get = [member](const Settings& settings) { return static_cast<int>(settings.*member); };
  made.set = [member](Settings& settings, int value) {
    settings.*member = static_cast<Value>(value);
  };
  made.is_switch = std::is_same_v<Value, bool>;
  if constexpr (std::is_enum_v<Value>) made.names = names_of<Value>;
  if constexpr (!std::is_same_v<Value, int>) {
    made.high = made.is_switch ? 1 : static_cast<int>(made.names.size()) - 1;
    made.stride = 1;
  }
  return made;
}

struct TextOption {
  const char* section;
  const char* key;
  std::string Settings::* member;
  const char* meaning;
};
constexpr std::array text_options{
    TextOption{"sound", "voice", &Settings::voice,
               "A folder of clips under voices/, or empty for the game's own co-driver."},
    TextOption{"display", "language", &Settings::language,
               "A file under languages/, without its .toml, or empty for English."}};

struct ListOption {
  const char* section;
  const char* key;
  std::vector<std::string> Settings::* member;
  const char* meaning;
};

constexpr std::array list_options{
    ListOption{"telemetry", "to", &Settings::telemetry_to,
               "Each as HOST:PORT. Every program needs a port of its own."},
    ListOption{"data", "paths", &Settings::data,
               "The folders and disc images of your own copies of other games."}};

constexpr std::array setting_sections{"video", "sound", "display", "controls", "telemetry", "data"};
constexpr std::array player_sections{"player1", "player2"};

std::string option_text(const Option& option, const Settings& settings) {
  const int value = option.get(settings);
  if (option.is_switch)
    return fmt::format("# {}\n{} = {}\n", option.meaning, option.key, value != 0);
  if (option.names.empty())
    return fmt::format("# {} From {} to {}.\n{} = {}\n", option.meaning, option.low, option.high,
                       option.key, value);
  return fmt::format("# {} One of: {}.\n{} = \"{}\"\n", option.meaning,
                     fmt::join(option.names, ", "), option.key, option.names[value]);
}

/// A list, or one by itself.
std::vector<std::string> texts_of(const Table& value) {
  const std::vector<Table> items = value.is_list() ? value.items() : std::vector{value};
  std::vector<std::string> texts(items.size());
  std::ranges::transform(items, texts.begin(), &Table::text);
  return texts;
}

/// Says whether there is such a setting.
bool read_setting(const std::string& section, const std::string& key, const Table& value,
                  Settings& settings) {
  for (const Option& option : all_options()) {
    if (section != option.section || key != option.key) continue;
    if (option.is_switch) {
      option.set(settings, value.boolean() ? 1 : 0);
    } else {
      option.set(settings, option.names.empty() ? value.integer(option.low, option.high)
                                                : static_cast<int>(value.one_of(option.names)));
    }
    return true;
  }
  for (const TextOption& option : text_options) {
    if (section != option.section || key != option.key) continue;
    settings.*option.member = value.text();
    return true;
  }
  for (const ListOption& option : list_options) {
    if (section != option.section || key != option.key) continue;
    settings.*option.member = texts_of(value);
    return true;
  }
  const auto player = std::ranges::find(player_sections, section);
  const std::optional<Action> action = named<Action>(key);
  if (player == player_sections.end() || !action) return false;
  settings.bindings[player - player_sections.begin()].read(*action, value);
  return true;
}

}  // namespace

std::span<const Option> all_options() {
  static const std::vector<Option> options{
      option("video", "quality", &Settings::quality, later("Quality"),
             later("Automatic chooses by the graphics card.")),
      option("video", "full_screen", &Settings::full_screen, later("Full screen"),
             later("F11 switches it too.")),
      option("video", "width", &Settings::width, "", "The window's, in pixels.", 320, 8192, 0),
      option("video", "height", &Settings::height, "", "The window's, in pixels.", 240, 8192, 0),
      option("video", "split_screen", &Settings::split_layout, later("Split screen"),
             later("How two players share the picture.")),
      option("sound", "effects_volume", &Settings::effects_percent, later("Effects"),
             later("The engine, the tyres and the weather.")),
      option("sound", "voice_volume", &Settings::voice_percent, later("Co-driver"),
             later("The volume of the pace notes.")),
      option("sound", "music_volume", &Settings::music_percent, later("Music"),
             later("It plays behind the menus.")),
      option("sound", "calls", &Settings::calls, later("Calls"),
             later("How long before a corner the co-driver calls it.")),
      option("display", "units", &Settings::units, later("Units"), later("Kilometres or miles.")),
      option("display", "rev_counter", &Settings::rev_counter, later("Rev counter"),
             later("A split screen always has the bar.")),
      option("display", "pace_notes", &Settings::pace_notes, later("Pace note arrows"),
             later("The next corners, at the top.")),
      option("display", "standings", &Settings::standings, later("Standings"),
             later("Who is just ahead of you, and just behind.")),
      option("display", "map", &Settings::map, later("Map"),
             later("On circuits and super specials.")),
      option("controls", "force_feedback", &Settings::force_percent, later("Force feedback"),
             later("How hard a wheel pulls.")),
      option("controls", "reversed_force", &Settings::reversed_force, later("Reverse the force"),
             later("For a wheel that pulls away from the middle.")),
      option("controls", "rumble", &Settings::rumble_percent, later("Rumble"),
             later("How hard a gamepad shakes.")),
      option("controls", "damped_steering", &Settings::damped_steering, later("Smooth steering"),
             later("Calms a stick. Leave it off for a wheel.")),
      option("telemetry", "send", &Settings::telemetry, later("Send"),
             later("To dashboards and motion rigs, as DiRT Rally 2.0 does.")),
  };
  return options;
}

Settings Settings::read(const Table& table, const Tell& complain) {
  Settings settings;
  const auto attempt = [&](const auto& reading, const char* otherwise) {
    try {
      reading();
    } catch (const Error& error) {
      complain(fmt::format("{}; {}", error.what(), otherwise));
    }
  };
  for (const std::string& section : table.keys()) {
    if (lower_case(section) == "version") continue;
    std::vector<std::string> keys;
    attempt([&] { keys = table[section].keys(); }, "it is ignored");
    for (const std::string& key : keys) {
      const Table value = table[section][key];
      bool known = true;
      attempt([&] { known = read_setting(lower_case(section), lower_case(key), value, settings); },
              "the default is used");
      if (!known) attempt([&] { value.fail("is not a setting"); }, "it is ignored");
    }
  }
  return settings;
}

std::string Settings::text() const {
  std::string text =
      "# Hairpin's settings. Edit them, or delete the file to start afresh. They are read when "
      "the game starts.\n# A change in its menus changes only that value here.\n";
  for (const std::string_view section : setting_sections) {
    text += fmt::format("\n[{}]\n", section);
    for (const Option& option : all_options()) {
      if (section == option.section) text += option_text(option, *this);
    }
    for (const TextOption& option : text_options) {
      if (section == option.section)
        text += fmt::format("# {}\n{} = {}\n", option.meaning, option.key,
                            Table::quoted(this->*option.member));
    }
    for (const ListOption& option : list_options) {
      std::vector<std::string> texts = this->*option.member;
      std::ranges::transform(texts, texts.begin(), Table::quoted);
      if (section == option.section)
        text +=
            fmt::format("# {}\n{} = [{}]\n", option.meaning, option.key, fmt::join(texts, ", "));
    }
  }
  text +=
      "\n# A key is named by its place on a US keyboard. The device \"pad\" is that player's "
      "gamepad.\n# An axis works from `rest` to `full`, both from -1 to 1. Its `dead_zone` is from "
      "0 to 50 percent\n# of that travel, and its `curve` from 50 to 300: 100 is straight, and "
      "more is finer near rest.\n";
  for (std::size_t player = 0; player < bindings.size(); ++player) {
    text += fmt::format("\n[{}]\n", player_sections[player]);
    for (const Action action : all_of<Action>()) text += bindings[player].text(action);
  }
  return text;
}

}  // namespace hairpin
