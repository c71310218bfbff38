#include "ui/settings.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "core/io/files.h"
#include "core/io/toml_transfer.h"
#include "ui/localisation.h"

namespace hairpin::ui {
namespace {

template <class Value>
Option option(const char* section, const char* key, Value Settings::* member, const char* label,
              const char* meaning, int low = 0, int high = 100, int stride = 10,
              const char* unit = "%") {
  Option made{section, key, label, meaning, low, high, stride};
  made.unit = unit;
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

Option effect_option(gfx::Effect effect, const char* label, const char* meaning) {
  return {.section = "effects",
          .key = names_of<gfx::Effect>[index_of(effect)],
          .label = label,
          .meaning = meaning,
          .high = count_of<gfx::EffectChoice> - 1,
          .names = names_of<gfx::EffectChoice>,
          .get =
              [effect](const Settings& settings) {
                return static_cast<int>(settings.effects[index_of(effect)]);
              },
          .set =
              [effect](Settings& settings, int value) {
                settings.effects[index_of(effect)] = static_cast<gfx::EffectChoice>(value);
              }};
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
               "A file under languages/ without its .toml, a disc's as in \"cmr2:french\", or "
               "empty for English."},
    TextOption{"downloads", "elevation_url", &Settings::elevation_url,
               "Terrarium tiles, with {z}, {x} and {y} for their numbers, or empty for none."},
    TextOption{"downloads", "map_url", &Settings::map_url,
               "An Overpass server for OpenStreetMap's data, or empty for none."}};

struct ListOption {
  const char* section;
  const char* key;
  std::vector<std::string> Settings::* member;
  const char* meaning;
};

constexpr std::array list_options{
    ListOption{"telemetry", "to", &Settings::telemetry_to,
               "Each as HOST:PORT. Every program needs a port of its own."},
    ListOption{"controls", "wheels", &Settings::wheels,
               "Devices that claim to be gamepads, but are wheels."},
    ListOption{"data", "paths", &Settings::data,
               "The folders and disc images of your own copies of other games."}};

constexpr std::array player_sections{"player1", "player2", "player3", "player4"};

/// One key of the file, with the function that both reads and writes its value.
struct SettingField {
  std::string_view section, key;
  std::string comment;
  std::function<void(const TomlTransfer&, Settings&)> transfer;
};

std::string option_comment(const Option& option) {
  if (option.is_switch) return option.meaning;
  if (option.names.empty())
    return fmt::format("{} From {} to {}.", option.meaning, option.low, option.high);
  return fmt::format("{} One of: {}.", option.meaning, fmt::join(option.names, ", "));
}

void transfer_option(const TomlTransfer& io, const Option& option, Settings& settings) {
  int value = option.get(settings);
  if (option.is_switch) {
    bool is_on = value != 0;
    io.boolean(is_on);
    value = is_on ? 1 : 0;
  } else if (option.names.empty()) {
    io.integer(value, option.low, option.high);
  } else {
    io.one_of(value, option.names);
  }
  option.set(settings, value);
}

/// A single string is read as a list of one.
void transfer_text_list(const TomlTransfer& io, std::vector<std::string>& texts) {
  if (const TomlValue* source = io.source(); source != nullptr && !source->is_list()) {
    texts = {source->text()};
  } else {
    io.list(texts, &TomlTransfer::text);
  }
}

void transfer_render_scale(const TomlTransfer& io, Settings& settings) {
  int& percent = settings.render_scale_percent;
  if (io.is_reading() ? io.source()->is_text() : percent == Settings::automatic_render_scale) {
    std::string word = "auto";
    io.text(word);
    io.check(lower_case(word) == "auto" || lower_case(word) == "automatic",
             "must be a number from 25 to 200, or \"auto\"");
    percent = Settings::automatic_render_scale;
  } else {
    io.integer(percent, Settings::min_render_scale, Settings::max_render_scale);
  }
}

std::vector<SettingField> setting_fields() {
  std::vector<SettingField> fields;
  for (const Option& option : all_options())
    fields.push_back({option.section, option.key, option_comment(option),
                      [&option](const TomlTransfer& io, Settings& settings) {
                        transfer_option(io, option, settings);
                      }});
  fields.push_back({"video", "render_scale",
                    "The world's resolution, from 25 to 200 percent of the window's, or \"auto\".",
                    transfer_render_scale});
  for (const TextOption& option : text_options)
    fields.push_back({option.section, option.key, option.meaning,
                      [&option](const TomlTransfer& io, Settings& settings) {
                        io.text(settings.*option.member);
                      }});
  for (const ListOption& option : list_options)
    fields.push_back({option.section, option.key, option.meaning,
                      [&option](const TomlTransfer& io, Settings& settings) {
                        transfer_text_list(io, settings.*option.member);
                      }});
  for (std::size_t player = 0; player < player_sections.size(); ++player) {
    for (const input::Action action : all_of<input::Action>())
      fields.push_back({player_sections[player], name_of(action), "",
                        [player, action](const TomlTransfer& io, Settings& settings) {
                          settings.bindings[player].transfer(io, action);
                        }});
  }
  for (const input::MenuAction action : all_of<input::MenuAction>())
    fields.push_back(
        {"menus", name_of(action), "", [action](const TomlTransfer& io, Settings& settings) {
           input::transfer_sources(io, settings.menu_bindings.sources[index_of(action)]);
         }});
  return fields;
}

/// Returns whether there is such a setting. A bad value throws, and leaves `settings` unchanged.
bool read_setting(const std::string& section, const std::string& key, const TomlValue& value,
                  Settings& settings) {
  static const std::vector<SettingField> fields = setting_fields();
  const auto field = std::ranges::find_if(
      fields, [&](const SettingField& each) { return each.section == section && each.key == key; });
  if (field == fields.end()) return false;
  Settings changed = settings;
  field->transfer(TomlTransfer(value), changed);
  settings = std::move(changed);
  return true;
}

/// Throws an Error if `name` is no section, and names the right one for a setting that lacks it.
std::vector<std::string> keys_of_section(const TomlValue& file, const std::string& name) {
  const TomlValue section = file[name];
  if (section.is_table()) return section.keys();
  for (const SettingField& field : setting_fields()) {
    if (field.key == lower_case(name))
      section.fail(fmt::format("belongs under the line [{}]", field.section));
  }
  section.fail("is not a setting, or is not under the line of its [section]");
}

/// Returns true if any action has `source`. Another player's gamepad does not count.
bool is_bound(const input::PlayerBindings& players, std::size_t player,
              const input::InputSource& source) {
  const auto clashes = [&](const input::InputSource& each) { return each.clashes_with(source); };
  for (std::size_t owner = 0; owner < players.size(); ++owner) {
    if (source.device == input::InputSource::player_pad && owner != player) continue;
    for (const std::vector<input::InputSource>& sources : players[owner].sources) {
      if (std::ranges::any_of(sources, clashes)) return true;
    }
  }
  return false;
}

/// Older files have no rewind, and no third or fourth player. The defaults of those give up the
/// keys and buttons that the file uses, as they would if those had been bound in the menus. `given`
/// has the file's own settings, each as "section.key".
void drop_clashing_defaults(input::PlayerBindings& players, const std::set<std::string>& given) {
  for (std::size_t player = 0; player < players.size(); ++player) {
    for (const input::Action action : all_of<input::Action>()) {
      if ((player < 2 && action != input::Action::rewind) ||
          given.contains(fmt::format("{}.{}", player_sections[player], name_of(action))))
        continue;
      std::vector<input::InputSource>& sources = players[player].sources[index_of(action)];
      for (const input::InputSource& source : std::exchange(sources, {})) {
        if (!is_bound(players, player, source)) sources.push_back(source);
      }
    }
  }
}

}  // namespace

std::span<const Option> all_options() {
  static const std::vector<Option> options{
      option("video", "quality", &Settings::quality, tr_noop("Quality"),
             tr_noop("Automatic measures the frame rate, and keeps it smooth.")),
      option("video", "measured_quality", &Settings::measured_quality, "",
             "Where the automatic quality starts. The game keeps this up to date."),
      option("video", "full_screen", &Settings::full_screen, tr_noop("Full screen"),
             tr_noop("A borderless window that fills the display. F11 switches it too.")),
      option("video", "width", &Settings::width, "", "The window's, in the desktop's units.", 320,
             8192),
      option("video", "height", &Settings::height, "", "The window's, in the desktop's units.", 240,
             8192),
      option("video", "display", &Settings::display, "", "Which one the game opens on.", 1, 16),
      option("video", "vsync", &Settings::vsync, tr_noop("Vsync"),
             tr_noop("Waits for the display, so that the picture does not tear.")),
      option("video", "frame_cap", &Settings::frame_cap, "",
             "The most frames a second, or 0 for no limit. Less than 20 counts as 20.", 0, 1000),
      option("video", "split_screen", &Settings::split_layout, tr_noop("Split screen"),
             tr_noop("How two players share the picture.")),
      effect_option(gfx::Effect::anti_aliasing, tr_noop("Anti-aliasing"),
                    tr_noop("Smooths edges, leaves and wires.")),
      effect_option(gfx::Effect::ambient_occlusion, tr_noop("Ambient occlusion"),
                    tr_noop("Darkens corners, and the ground under things.")),
      effect_option(
          gfx::Effect::reflections, tr_noop("Reflections"),
          tr_noop("Paint, water and wet roads mirror their surroundings, not only the sky.")),
      effect_option(gfx::Effect::light_shafts, tr_noop("Light shafts"),
                    tr_noop("Sunbeams between the trees, and headlight beams in the air.")),
      effect_option(gfx::Effect::grass, tr_noop("Grass"),
                    tr_noop("Blades of grass and loose stones near the car.")),
      effect_option(gfx::Effect::bloom, tr_noop("Bloom"), tr_noop("The sun and lamps glow.")),
      effect_option(gfx::Effect::motion_blur, tr_noop("Motion blur"),
                    tr_noop("The roadside streaks at speed.")),
      effect_option(gfx::Effect::depth_of_field, tr_noop("Depth of field"),
                    tr_noop("Replay cameras and the menus blur what is behind the car.")),
      option("sound", "effects_volume", &Settings::effects_percent, tr_noop("Effects"),
             tr_noop("The engine, the tyres and the weather.")),
      option("sound", "voice_volume", &Settings::voice_percent, tr_noop("Co-driver"),
             tr_noop("The volume of the pace notes.")),
      option("sound", "music_volume", &Settings::music_percent, tr_noop("Music"),
             tr_noop("It plays behind the menus.")),
      option("sound", "calls", &Settings::calls, tr_noop("Calls"),
             tr_noop("How long before a corner the co-driver calls it.")),
      option("sound", "co_driver", &Settings::co_driver, tr_noop("Notes read by"),
             tr_noop("The game's own co-driver is a man or a woman.")),
      option("display", "units", &Settings::units, tr_noop("Units"),
             tr_noop("Kilometres or miles.")),
      option("display", "rev_counter", &Settings::rev_counter, tr_noop("Rev counter"),
             tr_noop("A split screen always has the bar.")),
      option("display", "hud_width", &Settings::hud_width, tr_noop("HUD width"),
             tr_noop("Holds the HUD to the middle of a screen that is wider than this.")),
      option("display", "hud_scale", &Settings::hud_scale_percent, tr_noop("HUD scale"),
             tr_noop("The size of the clock, the signs, the gauges and the captions."), 60, 150,
             10),
      option("display", "captions", &Settings::captions, tr_noop("Captions"),
             tr_noop("Speech shows what the co-driver says. All adds impacts and nearby cars.")),
      option("display", "pace_notes", &Settings::pace_notes, tr_noop("Pace note arrows"),
             tr_noop("The next corners, at the top.")),
      option("display", "standings", &Settings::standings, tr_noop("Standings"),
             tr_noop("Who is just ahead of you, and just behind.")),
      option("display", "map", &Settings::map, tr_noop("Map"),
             tr_noop("On circuits and super specials.")),
      option("display", "presentation", &Settings::presentation, tr_noop("Presentation"),
             tr_noop("Classic has your disc's HUD, type, sounds and films. Automatic is classic on "
                     "its stages.")),
      option("assists", "braking_line", &Settings::braking_line, tr_noop("Braking line"),
             tr_noop("Marks on the road: arrows to go, diamonds to lift and bars to brake.")),
      option("assists", "rewind", &Settings::rewind, tr_noop("Rewind"),
             tr_noop("Takes back a mistake. That run then sets no record or medal.")),
      option("cockpit", "field_of_view", &Settings::cockpit_fov_deg, tr_noop("Field of view"),
             tr_noop("The cockpit's, in degrees from top to bottom."), 20, 90, 2, "°"),
      option("cockpit", "seat_height", &Settings::seat_up_cm, tr_noop("Seat height"),
             tr_noop("Raises your eyes in the cockpit, in centimetres."), -10, 8, 1, " cm"),
      option("cockpit", "seat_forward", &Settings::seat_forward_cm, tr_noop("Seat forward"),
             tr_noop("Moves your eyes towards the windscreen, in centimetres."), -10, 30, 2, " cm"),
      option("cockpit", "steering_wheel", &Settings::cockpit_wheel, tr_noop("Steering wheel"),
             tr_noop("Shows the wheel and the hands in the cockpit.")),
      option("wheel", "lock_to_lock", &Settings::lock_to_lock_deg, tr_noop("Lock to lock"),
             tr_noop("How many degrees the car's steering wheel turns. Fewer make it quicker."),
             180, 1080, 30, "°"),
      option("controls", "force_feedback", &Settings::force_percent, tr_noop("Force feedback"),
             tr_noop("How hard a wheel pulls. Raise it a little at a time."), 0, 100, 5),
      option("controls", "reversed_force", &Settings::reversed_force, tr_noop("Reverse the force"),
             tr_noop("For a wheel that pulls away from the middle.")),
      option("controls", "rumble", &Settings::rumble_percent, tr_noop("Rumble"),
             tr_noop("How hard a gamepad shakes.")),
      option("controls", "damped_steering", &Settings::damped_steering, tr_noop("Smooth steering"),
             tr_noop("Calms a stick. Leave it off for a wheel.")),
      option("telemetry", "send", &Settings::telemetry, tr_noop("Send"),
             tr_noop("To dashboards and motion rigs, as DiRT Rally 2.0 does.")),
      option(
          "downloads", "consent", &Settings::downloads, "",
          "Whether the game may tell these services the area round a route that you drop on it."),
      option("downloads", "cache_mb", &Settings::cache_mb, "",
             "How many megabytes of downloads are kept.", 0, 100'000),
  };
  return options;
}

Settings Settings::read(const TomlValue& table, const LogSink& warn) {
  Settings settings;
  std::set<std::string> given;
  const auto attempt = [&](const auto& reading, const char* otherwise) {
    try {
      reading();
    } catch (const Error& error) {
      warn(fmt::format("{}; {}", error.what(), otherwise));
    }
  };
  for (const std::string& section : table.keys()) {
    if (lower_case(section) == "version") continue;
    std::vector<std::string> keys;
    attempt([&] { keys = keys_of_section(table, section); }, "it is ignored");
    for (const std::string& key : keys) {
      const TomlValue value = table[section][key];
      given.insert(lower_case(fmt::format("{}.{}", section, key)));
      bool known = true;
      attempt([&] { known = read_setting(lower_case(section), lower_case(key), value, settings); },
              "the default is used");
      if (!known) attempt([&] { value.fail("is not a setting"); }, "it is ignored");
    }
  }
  drop_clashing_defaults(settings.bindings, given);
  return settings;
}

std::string Settings::text() const {
  Settings copy = *this;
  return TomlTransfer::write([&copy](const TomlTransfer& io) {
    const std::vector<SettingField> fields = setting_fields();
    for (const SettingField& field : fields) {
      const TomlTransfer value = io[field.section][field.key];
      value.comment(field.comment);
      field.transfer(value, copy);
    }
    io[fields.front().section].comment(
        "Hairpin's settings. Edit them, or delete the file to start afresh. They are read when "
        "the game starts.\nA change in its menus changes only that value here.");
    io[player_sections.front()].comment(
        "A key is named by its place on a US keyboard. The device \"pad\" is that player's "
        "gamepad.\nAn axis works from `rest` to `full`, both from -1 to 1. Its `dead_zone` is from "
        "0 to 50 percent\nof that travel, and its `curve` from 50 to 300: 100 is straight, and "
        "more is finer near rest. A wheel's `degrees` are its range from end to end.");
  });
}

}  // namespace hairpin::ui
