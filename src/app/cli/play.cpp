#include <random>

#include "app/application.h"
#include "app/cli/commands.h"
#include "app/cli/game_loop.h"
#include "app/cli/output_file.h"
#include "app/cli/room_options.h"
#include "app/cli/shader_warmup.h"
#include "app/console.h"
#include "app/from_options.h"
#include "app/places/native/web_service.h"
#include "core/jobs.h"
#include "platform/native/curl_client.h"
#include "platform/native/curl_web_sockets.h"
#include "platform/native/enet_network.h"
#include "platform/native/threaded_web_client.h"
#include "platform/sdl/window.h"
#include "platform/user_folder.h"
#include "render/native/gl_loader.h"
#include "render/renderer.h"
#include "ui/pages/pages.h"

namespace hairpin::app {
namespace {

/// Returns the window, and false if it had to fall back to the default size.
std::pair<std::unique_ptr<platform::Window>, bool> open_window(const ui::Settings& settings) {
  try {
    return {platform::Window::open(video_mode_of(settings)), true};
  } catch (const Error&) {
    if (video_mode_of(settings) == video_mode_of({})) throw;
    return {platform::Window::open(video_mode_of({})), false};
  }
}

void use_default_window_size(ui::MenuContext& menu) {
  ui::Settings& settings = menu.settings;
  menu.log(fmt::format("a window of {} by {} cannot be opened, so it has the usual size",
                       settings.width, settings.height));
  const ui::Settings usual;
  std::tie(settings.width, settings.height, settings.full_screen, settings.display) =
      std::tie(usual.width, usual.height, usual.full_screen, usual.display);
}

/// Runs the game in a window. Returns false if there is no display.
bool play(const Options& options, const std::function<void(Application&)>& open) {
  const bool has_display = platform::Window::find_display();
  if (has_display) {
    begin_log(platform::user_folder() / "hairpin.log");
    log_detail(fmt::format("Hairpin {} started at {}", HAIRPIN_VERSION, platform::local_time()));
  }
  platform::EnetNetwork network;
  platform::CurlClient http(user_agent());
  platform::ThreadedWebClient web(user_agent());
  platform::CurlWebSockets web_sockets;
  Application app(options, platform::user_storage(), options.seed.value_or(std::random_device()()),
                  &network, &http);
  app.enable_clubs(web);
  app.menu_context().web_sockets = &web_sockets;
  if (!has_display) {
    open(app);  // An error in a stage or a file is reported before the missing display.
    return false;
  }
  const ui::Settings settings = app.menu_context().settings;
  std::future<void> opening = run_async([&] { open(app); });
  const auto [window, as_asked] = [&] {
    try {
      return open_window(settings);
    } catch (const Error&) {
      opening.get();
      throw;
    }
  }();
  render::load_gl_functions(platform::Window::gl_function);
  log_detail(render::driver_description());
  // What was measured with a graphics card does not hold once its driver has gone.
  const gfx::Quality first =
      std::min(render::first_quality(), quality_of(settings.measured_quality, gfx::Quality::high));
  WindowRenderer renderer;
  warm_up_shaders_until(std::move(opening),
                        renderer.with_quality(std::min(quality_of(settings.quality, first),
                                                       render::highest_quality())));
  app.adaptive = AdaptiveQuality(first, render::highest_quality());
  if (!as_asked) use_default_window_size(app.menu_context());
  window->set_mode(video_mode_of(app.menu_context().settings));
  window->show();
  run_game_loop(app, *window, renderer);
  return true;
}

}  // namespace

int run_play(const Options& options) {
  if (play(options, &Application::open_on_stage)) return 0;
  throw Error(
      "there is no display to open a window on; `hairpin drive` and `hairpin shot` need none");
}

int run_replay(const Options& options) {
  const auto replay = load_replay(options.file);
  if (play(options, [&](Application& app) { app.open_on_replay(replay); })) return 0;
  throw Error("there is no display to open a window on; `hairpin verify` needs none");
}

int play_online(const Options& options, bool hosts) {
  const std::optional<net::RoomAddress> room = hosts ? std::nullopt : room_from_options(options);
  // The name is resolved before the window opens, because a slow lookup would freeze it and block
  // Ctrl-C.
  const Address host =
      hosts || room ? Address()
                    : platform::EnetNetwork().resolve(options.address, game::default_game_port);
  const auto open = [&](Application& app) {
    ui::MenuContext& menu = app.menu_context();
    game::MenuSelection& selection = app.session().selection;
    selection.password = options.password;
    selection.aids = options.aids.value_or(content::Aids());
    if (!options.car.empty())
      selection.online_car = menu.session.content_index.provider.load_car(options.car).id;
    app.driver_override.driver = driver_from_options(options);
    if (hosts) {
      selection.lobby_settings =
          lobby_settings_from_options(options, menu.session.content_index.provider);
      selection.listen_on = bind_address_from_options(options, *menu.network);
      ui::host_game(menu);
    } else {
      selection.online_name = options.name;
      room ? ui::join_room(menu, *room) : ui::join_game(menu, host);
    }
  };
  if (play(options, open)) return 0;
  throw Error("there is no display to open a window on; add --headless to do without one");
}

int run_game(const Options& options) {
  constexpr double picture_at_s = 9;
  if (play(options, &Application::welcome_new_player)) return 0;

  Options picture = options;
  picture.output = fmt::format("hairpin-{}.png", options.stage);
  picture.at_s = {picture_at_s};
  // The picture's path is checked before the drive, so that a refusal comes at once.
  static_cast<void>(OutputFile(picture.output, OutputKind::picture, options.force));
  fmt::print("There is no display, so the autopilot drives the first stage.\n");
  const int status = run_drive(options);
  run_shot(picture);
  return status;
}

}  // namespace hairpin::app
