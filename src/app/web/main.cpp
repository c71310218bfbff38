// These Embind bindings expose the game to the page. web/engine.d.ts declares their types.
#include <emscripten/bind.h>

#include <array>
#include <deque>
#include <nlohmann/json.hpp>
#include <random>
#include <utility>
#include <vector>

#include "app/application.h"
#include "app/voices.h"
#include "app/web/page_links.h"
#include "app/web/page_storage.h"
#include "app/window_renderer.h"
#include "platform/web/canvas.h"
#include "platform/web/page_devices.h"
#include "platform/web/page_http_client.h"
#include "platform/web/page_network.h"
#include "render/renderer.h"
#include "ui/pages/share_pages.h"
#include "ui/visitor_wording.h"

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

/// Returns the left, top, width and height in the canvas's pixels.
std::array<float, 4> in_pixels(const ui::Box& box, const ui::Layout& layout) {
  const float scale = layout.pixels_per_unit;
  return {box.low.x * scale, box.low.y * scale, box.size.x * scale, box.size.y * scale};
}

/// JavaScript cannot read a C++ exception, so it is rethrown as a JavaScript Error.
auto for_page(const auto& work) {
  std::string why;
  try {
    return work();
  } catch (const std::exception& error) {
    why = error.what();
  }
  val::global("Error").new_(ui::worded_for_visitor(why)).throw_();
}

class PageGame {
 public:
  explicit PageGame(const val& page)
      : storage_(page["storage"]),
        http_(page["downloads"]),
        network_(page["network"]),
        app_(options_from(page), storage_, std::random_device()(), nullptr, &http_) {
    app_.adaptive = AdaptiveQuality(render::first_quality(), render::highest_quality());
    ui::MenuContext& menu = app_.menu_context();
    menu.owns_window = false;
    menu.notices.reword_for_visitor();
    menu.download = [page](const std::string& name, std::string_view bytes) {
      page.call<void>("download", name,
                      val(emscripten::typed_memory_view(
                          bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()))));
    };
    menu.pick = [page](ui::Picking picking) {
      page.call<void>("pick", picking == ui::Picking::folder);
    };
    menu.copy_text = [page](const std::string& text) { page.call<void>("copy", text); };
    menu.web_sockets = &network_;
    app_.enable_clubs(network_);
    follow_club_link(menu, page["link"]);
    menu.page_address = page["link"]["address"].as<std::string>();
    if (const auto code = page["code"].as<std::string>(); !code.empty())
      ui::receive_share(menu, code);
    set_full_screen(false);
    if (!page["stage"].as<std::string>().empty() && app_.session().online() == nullptr)
      menu.attempt([this] { app_.open_on_linked_stage(); });
    if (page["welcomes"].as<bool>()) app_.welcome_new_player();
  }

  void resize(int width, int height, float touch_scale) {
    viewport_ = {0, 0, width, height};
    app_.resize({width, height});
    app_.menu_context().menus.touch_scale = touch_scale;
  }

  val advance(double elapsed_ms, const val& devices) {
    return for_page([&] {
      const std::chrono::duration<double, std::milli> elapsed(elapsed_ms);
      // The result is ignored, because the menu has no Quit item in a browser.
      static_cast<void>(app_.frame(std::chrono::round<std::chrono::nanoseconds>(elapsed),
                                   platform::devices_from_page(devices)));
      return status();
    });
  }

  void draw(double elapsed_ms) {
    for_page([&] {
      app_.measure_frame({.interval_s = elapsed_ms / 1000});
      renderer_->fit_to(app_);
      // Otherwise the first frames of the world would compile them all.
      if (app_.is_loading()) renderer_->with_quality(app_.quality()).warm_up_shader();
      renderer_->present(app_.picture(), {viewport_.width, viewport_.height});
    });
  }

  /// The context has been lost with all its objects. The next picture makes them again.
  void forget_graphics() { renderer_ = std::make_unique<WindowRenderer>(); }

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

  void set_autopilot(bool on) { app_.driver_override.autopilot = on; }

  [[nodiscard]] std::string describe() {
    Json dump = app_.describe();
    if (app_.shows_menus()) {
      const ui::Menus& menus = app_.menu_context().menus;
      const ui::Page page = menus.page();
      const ui::Layout layout = menus.layout(page, viewport_);
      Json boxes;
      boxes["rows"] = in_pixels(layout.rows, layout);
      if (page.offers_back) boxes["back"] = in_pixels(layout.back_button, layout);
      for (std::size_t index = 0; index < page.items.size(); ++index) {
        boxes["items"].push_back(in_pixels(layout.item(index), layout));
        const ui::Item& item = page.items[index];
        dump["actions"].push_back(item.choose ? "choose" : item.adjust ? "adjust" : "");
      }
      dump["boxes"] = std::move(boxes);
    }
    return dump.dump(-1, ' ', false, Json::error_handler_t::replace);
  }

 private:
  val text_field() {
    if (!app_.wants_text()) return val::null();
    const ui::Menus& menus = app_.menu_context().menus;
    const ui::Page page = menus.page();
    if (!page.field) return val::null();
    const ui::Layout layout = menus.layout(page, viewport_);
    const std::array box = in_pixels(layout.title(), layout);
    val field = val::object();
    field.set("label", page.subtitle);
    field.set("text", page.field->text);
    field.set("maxLetters", page.field->max_letters);
    field.set("box", val::array(box.begin(), box.end()));
    return field;
  }

  [[nodiscard]] std::string what_shows() const {
    if (app_.is_loading()) return "loading";
    if (app_.shows_menus()) return "menus";
    if (app_.is_driven()) return "driving";
    if (app_.shows_editor()) return "editor";
    if (app_.shows_photo_mode()) return "photo";
    return app_.shows_replay() ? "viewer" : "film";
  }

  val status() {
    val status = val::object();
    status.set("shows", what_shows());
    status.set("page", app_.shows_menus() ? app_.menu_context().menus.page().id : "");
    status.set("isOnline", app_.session().online() != nullptr);
    status.set("room", room_link_of(app_.session()));
    status.set("field", text_field());
    status.set("discs", val::array(app_.menu_context().settings.data));
    status.set("quality", std::string(name_of(app_.quality())));
    status.set("fullScreen", app_.menu_context().settings.full_screen);
    status.set("offersRewind", app_.offers_rewind());
    status.set("offersGears", app_.offers_gears());
    status.set("showsNotice", !app_.menu_context().notices.queue().empty());
    status.set("voice", fmt::format("{}.ogg", name_of(app_.menu_context().settings.co_driver)));
    status.set("rumbles", feedback_for_page(app_.feedback()));
    return status;
  }

  PageStorage storage_;
  platform::PageHttpClient http_;
  platform::PageNetwork network_;
  Application app_;
  std::unique_ptr<WindowRenderer> renderer_ = std::make_unique<WindowRenderer>();
  gfx::Viewport viewport_{0, 0, 16, 16};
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
      .function("resize", &PageGame::resize)
      .function("advance", &PageGame::advance)
      .function("draw", &PageGame::draw)
      .function("forgetGraphics", &PageGame::forget_graphics)
      .function("suspend", &PageGame::suspend)
      .function("sound", &PageGame::sound)
      .function("addVoice", &PageGame::add_voice)
      .function("setFullScreen", &PageGame::set_full_screen)
      .function("setAutopilot", &PageGame::set_autopilot)
      .function("describe", &PageGame::describe);
  emscripten::function("openGame", &open_game);
}

}  // namespace hairpin::app

std::span<const hairpin::Asset> hairpin::voice_recordings() { return app::fetched_voices; }
