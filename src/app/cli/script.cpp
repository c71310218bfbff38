#include "formats/script.h"

#include <fmt/ranges.h>

#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "app/cli/output_file.h"
#include "app/places/native/web_service.h"
#include "app/scripted_input.h"
#include "core/io/files.h"
#include "export/encoders.h"
#include "formats/number_text.h"
#include "import/content_registry.h"
#include "input/key_names.h"
#include "platform/native/curl_web_sockets.h"
#include "platform/native/enet_network.h"
#include "platform/native/threaded_web_client.h"
#include "platform/user_folder.h"
#include "render/renderer.h"

namespace hairpin::app {
namespace {

/// The state that a script's actions work on.
struct ScriptContext {
  Application& app;
  bool force;
  ScriptedInput input{app};
  std::unique_ptr<platform::Window> window;
  std::map<gfx::Quality, render::Renderer> renderers;

  render::Renderer& renderer_at(int scale_percent) {
    if (!window) window = open_offscreen();
    render::Renderer& renderer = renderers.try_emplace(app.quality(), app.quality()).first->second;
    renderer.scale_percent = scale_percent;
    renderer.effects = app.menu_context().settings.effects;
    return renderer;
  }
  void take_photo() {
    app.take_photo([this](std::span<const gfx::DrawList> lists, glm::ivec2 size) {
      return renderer_at(100).capture(lists, size.x, size.y);
    });
  }
  void shoot(const std::string& file) {
    OutputFile output(file, OutputKind::picture, force);
    app.finish_picture();
    render::Renderer& renderer = renderer_at(app.render_scale_percent());
    output.write(
        exporter::encode_png(renderer.capture(app.picture(), input.size().x, input.size().y)));
  }
};
using ScriptAction = std::function<void(ScriptContext&)>;

template <class Value>
Value required(const std::optional<Value>& value, const formats::ScriptLine& line,
               std::string_view wanted) {
  if (!value) throw Error("'{}' is not {}", line.argument.substr(0, 40), wanted);
  return *value;
}

std::optional<double> number_within(std::string_view text, double highest) {
  const std::optional<double> number = formats::parse_number(formats::trimmed(text));
  return number && *number >= 0 && *number <= highest ? number : std::nullopt;
}

std::optional<input::PadButton> pad_button_named(std::string name) {
  std::ranges::replace(name, '_', '-');
  return named<input::PadButton>(name.starts_with("dpad-") ? name.substr(sizeof "dpad") : name);
}

/// Checks a line's argument, so that a wrong line stops a script before it has changed anything.
ScriptAction parse_action(const formats::ScriptLine& line) {
  using enum formats::ScriptLine::Verb;
  const std::string& words = line.argument;
  const std::string plain = lower_case(words);
  const auto key_place = [&] {
    return required(input::key_named(words), line, "a key, such as enter, escape, up, space or a");
  };
  switch (line.verb) {
    case key: return [place = key_place()](ScriptContext& script) { script.input.press(place); };
    case hold:
    case release:
      return [place = key_place(), held = line.verb == hold](ScriptContext& script) {
        script.input.hold(place, held);
      };
    case pad:
      return [button =
                  required(pad_button_named(plain), line,
                           fmt::format("one of {}", fmt::join(names_of<input::PadButton>, ", ")))](
                 ScriptContext& script) { script.input.press(button); };
    case text: return [words](ScriptContext& script) { script.input.type(words); };
    case click: {
      const std::size_t gap = std::min(words.find(' '), words.size());
      const auto fraction = [&](const std::string& part) {
        return required(number_within(part, 1), line,
                        "two fractions of the picture, such as 0.2 0.5");
      };
      return [place = glm::vec2(fraction(words.substr(0, gap)), fraction(words.substr(gap)))](
                 ScriptContext& script) { script.input.click(place); };
    }
    case choose: return [words](ScriptContext& script) { script.input.choose(words); };
    case wait:
      return [seconds =
                  required(number_within(words, 7200), line, "a number of seconds from 0 to 7200")](
                 ScriptContext& script) { script.input.wait(seconds); };
    case until: return [plain](ScriptContext& script) { script.input.wait_for(plain); };
    case autopilot:
      return
          [on = required(
               plain == "on" || plain == "off" ? std::optional(plain == "on") : std::nullopt, line,
               "on or off")](ScriptContext& script) { script.app.driver_override.autopilot = on; };
    case size:
      return [pixels = required(parse_size(words), line, "WxH, each from 16 to 8192")](
                 ScriptContext& script) { script.input.resize(pixels); };
    case shot: return [words](ScriptContext& script) { script.shoot(words); };
    case dump: break;
  }
  return [](ScriptContext& script) { print_json(script.app.describe()); };
}

/// A script may choose any of the user's cars after a shot, so their models and textures are its
/// inputs from the start.
void read_users_car_models() {
  const importer::ContentRegistry registry({}, {}, &platform::user_storage());
  for (const content::Listing& car : registry.cars()) {
    try {
      if (car.origin == content::Listing::Origin::player)
        static_cast<void>(registry.load_car(car.id).make_visuals());
    } catch (const Error&) {
      continue;  // The game reports the fault if the script chooses that car.
    }
  }
}

}  // namespace

int run_script(const Options& options) {
  const std::vector<formats::ScriptLine> lines =
      formats::read_script(read_file(options.file), options.file);
  const auto for_each_line = [&](const auto& work) {
    for (const formats::ScriptLine& line : lines) {
      try {
        work(line);
      } catch (const Error& error) {
        throw Error("{}, line {}: {}", options.file, line.number, error.what());
      }
    }
  };
  for_each_line(parse_action);
  const auto is_shot = [](const formats::ScriptLine& line) {
    return line.verb == formats::ScriptLine::Verb::shot;
  };
  if (std::ranges::any_of(lines, [&](const formats::ScriptLine& line) {
        std::error_code absent;
        return is_shot(line) && std::filesystem::is_regular_file(line.argument, absent);
      }))
    read_users_car_models();
  for_each_line([&](const formats::ScriptLine& line) {
    if (is_shot(line))
      static_cast<void>(OutputFile(line.argument, OutputKind::picture, options.force));
  });

  platform::EnetNetwork network;
  platform::ThreadedWebClient web(user_agent(), std::launch::deferred);
  platform::CurlWebSockets web_sockets;
  Application app(options, platform::user_storage(), options.seed.value_or(0), &network);
  app.enable_clubs(web);
  app.menu_context().web_sockets = &web_sockets;
  app.adaptive = AdaptiveQuality(gfx::Quality::medium);
  ScriptContext script{app, options.force};
  script.input.resize(options.picture_size());
  for_each_line([&](const formats::ScriptLine& line) {
    if (!script.input.ended()) parse_action(line)(script);
    script.take_photo();
  });
  return 0;
}

}  // namespace hairpin::app
