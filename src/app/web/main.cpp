// These Embind bindings expose the game to the page. web/engine.d.ts declares their types.
#include <emscripten/bind.h>

#include <deque>
#include <nlohmann/json.hpp>
#include <random>
#include <utility>
#include <vector>

#include "app/application.h"
#include "app/voices.h"
#include "app/web/page_storage.h"
#include "app/window_renderer.h"
#include "platform/web/canvas.h"
#include "platform/web/page_devices.h"
#include "render/renderer.h"

namespace hairpin::app {
namespace {

using emscripten::val;

std::deque<std::string> fetched_text;  ///< It holds the names and bytes of `fetched_voices`.
std::vector<Asset> fetched_voices;

Options options_from(const val& page) {
  Options options;
  if (const auto stage = page["stage"].as<std::string>(); !stage.empty()) options.stage = stage;
  options.quality = named<gfx::Quality>(page["quality"].as<std::string>());
  return options;
}

val feedback_for_page(std::span<const input::Feedback> feedback) {
  val rumbles = val::array();
  for (const input::Feedback& felt : feedback) {
    val rumble = val::object();
    rumble.set("id", felt.device);
    rumble.set("heavy", felt.heavy_rumble);
    rumble.set("light", felt.light_rumble);
    rumbles.call<void>("push", rumble);
  }
  return rumbles;
}

/// JavaScript cannot read a C++ exception, so it is rethrown as a JavaScript Error.
auto for_page(const auto& work) {
  std::string why;
  try {
    return work();
  } catch (const std::exception& error) {
    why = error.what();
  }
  val::global("Error").new_(why).throw_();
}

class PageGame {
 public:
  explicit PageGame(const val& page)
      : storage_(page["storage"]), app_(options_from(page), storage_, std::random_device()()) {
    app_.adaptive = AdaptiveQuality(render::first_quality(), render::highest_quality());
    ui::MenuContext& menu = app_.menu_context();
    menu.owns_window = false;
    menu.download = [page](const std::string& name) { page.call<void>("download", name); };
    set_full_screen(false);
    if (!page["stage"].as<std::string>().empty()) menu.attempt([this] { app_.open_on_stage(); });
  }

  val frame(double elapsed_ms, const val& devices, int width, int height) {
    return for_page([&] {
      const std::chrono::duration<double, std::milli> elapsed(elapsed_ms);
      app_.resize({width, height});
      app_.measure_frame({.interval_s = elapsed_ms / 1000});
      // The result is ignored, because the menu has no Quit item in a browser.
      static_cast<void>(app_.frame(std::chrono::round<std::chrono::nanoseconds>(elapsed),
                                   platform::devices_from_page(devices)));
      renderer_.fit_to(app_);
      renderer_.present(app_.picture(), {width, height});
      return status();
    });
  }

  /// The page may be closed without another frame, so this handles pending input and pauses the
  /// run. A run that has crossed the finish is advanced to its results, which saves them.
  void suspend(const val& devices) {
    for_page([&] {
      input::DeviceState state = platform::devices_from_page(devices);
      state.focus_lost = true;
      static_cast<void>(app_.frame({}, state));
      const auto is_braking = [this] {
        return app_.race() != nullptr && !app_.shows_menus() && !app_.is_loading();
      };
      const bool builds_scenery = std::exchange(app_.builds_scenery, false);
      for (int waited_cs = 0; waited_cs <= game::finish_braking_cs && is_braking();
           waited_cs += content::TimeStep::longest_cs)
        static_cast<void>(app_.frame(game::longest_step, {.focus_lost = true}));
      app_.builds_scenery = builds_scenery;
    });
  }

  /// The returned view is valid until the next call.
  val sound(int frames) {
    samples_.resize(2 * frames);
    app_.sound(samples_);
    return val(emscripten::typed_memory_view(samples_.size(), samples_.data()));
  }

  void add_voice(const std::string& file_name, const std::string& bytes) {
    for_page([&] {
      fetched_voices.push_back(
          {fetched_text.emplace_back(file_name), fetched_text.emplace_back(bytes)});
      try {
        app_.reload_voice();
      } catch (const Error&) {
        fetched_voices.pop_back();
        app_.reload_voice();
        throw;
      }
    });
  }

  /// The page reports the real state, because the browser can refuse or leave full screen.
  void set_full_screen(bool on) { app_.menu_context().settings.full_screen = on; }

  [[nodiscard]] std::string describe() const {
    return app_.describe().dump(-1, ' ', false, Json::error_handler_t::replace);
  }

 private:
  val status() {
    val status = val::object();
    status.set("shows", std::string(app_.is_loading()    ? "loading"
                                    : app_.shows_menus() ? "menus"
                                    : app_.is_driven()   ? "driving"
                                                         : "viewer"));
    status.set("quality", std::string(name_of(app_.quality())));
    status.set("fullScreen", app_.menu_context().settings.full_screen);
    status.set("showsNotice", !app_.menu_context().notices.queue().empty());
    status.set("voice", fmt::format("{}.ogg", name_of(app_.menu_context().settings.co_driver)));
    status.set("rumbles", feedback_for_page(app_.feedback()));
    return status;
  }

  PageStorage storage_;
  Application app_;
  WindowRenderer renderer_;
  std::vector<std::int16_t> samples_;
};

std::unique_ptr<PageGame> open_game(const val& page) {
  return for_page([&] {
    platform::draw_on_canvas();
    return std::make_unique<PageGame>(page);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(hairpin) {
  emscripten::class_<PageGame>("Game")
      .function("frame", &PageGame::frame)
      .function("suspend", &PageGame::suspend)
      .function("sound", &PageGame::sound)
      .function("addVoice", &PageGame::add_voice)
      .function("setFullScreen", &PageGame::set_full_screen)
      .function("describe", &PageGame::describe);
  emscripten::function("openGame", &open_game);
}

}  // namespace hairpin::app

std::span<const hairpin::Asset> hairpin::voice_recordings() { return app::fetched_voices; }
