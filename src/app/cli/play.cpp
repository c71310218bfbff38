#include <random>

#include "app/application.h"
#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/cli/shader_warmup.h"
#include "app/from_options.h"
#include "core/jobs.h"
#include "platform/native/enet_network.h"
#include "platform/sdl/audio_device.h"
#include "platform/sdl/devices.h"
#include "platform/sdl/window.h"
#include "platform/user_folder.h"
#include "render/renderer.h"
#include "ui/pages/pages.h"

namespace hairpin::app {
namespace {

auto video_mode(const ui::Settings& settings) {
  return std::tuple(settings.width, settings.height, settings.full_screen);
}

/// Returns the window, and false if it had to fall back to the default size.
std::pair<std::unique_ptr<platform::Window>, bool> open_window(const ui::Settings& settings) {
  try {
    return {platform::Window::open(settings.width, settings.height), true};
  } catch (const Error&) {
    if (video_mode(settings) == video_mode({})) throw;
    return {platform::Window::open(ui::Settings().width, ui::Settings().height), false};
  }
}

void use_default_window_size(ui::MenuContext& menu) {
  ui::Settings& settings = menu.settings;
  menu.log(fmt::format("a window of {} by {} cannot be opened, so it has the usual size",
                       settings.width, settings.height));
  std::tie(settings.width, settings.height, settings.full_screen) = video_mode({});
}

void play_in(platform::Window& window, std::optional<render::Renderer>& renderer,
             Application& app) {
  const ui::Settings& settings = app.menu_context().settings;
  app.menu_context().key_labels = platform::Devices::key_label;
  platform::Devices devices;
  platform::AudioDevice speaker;
  std::vector<std::int16_t> samples;
  bool first_frame = true;
  auto mode = std::tuple(settings.width, settings.height, false);
  for (auto last = std::chrono::steady_clock::now();;) {
    if (std::exchange(mode, video_mode(settings)) != mode)
      window.set_mode(settings.width, settings.height, settings.full_screen);
    if (renderer->quality() != app.quality()) renderer.emplace(app.quality());
    const std::pair size = window.size();
    app.resize({size.first, size.second});
    const auto show = [&](std::span<const gfx::DrawList> picture) {
      renderer->present(picture, size.first, size.second);
      window.swap_buffers();
    };
    if (std::exchange(first_frame, false)) {
      warm_up_shaders_while_loading(app, *renderer, show);
    } else {
      show(app.picture());
    }

    const auto now = std::chrono::steady_clock::now();
    const std::chrono::nanoseconds elapsed = now - std::exchange(last, now);
    const input::DeviceState& state = devices.poll(window.pixels_per_point());
    if (devices.closed() || !app.frame(elapsed, state)) return;
    devices.apply_feedback(app.feedback());
    platform::Window::show_pointer(!app.is_driven() || app.shows_menus());
    samples.resize(speaker.wanted_samples(std::chrono::duration<double>(elapsed).count()));
    app.sound(samples);
    speaker.queue(samples);
  }
}

/// Runs the game in a window. Returns false if there is no display.
bool play(const Options& options, const std::function<void(Application&)>& open) {
  const bool has_display = platform::Window::find_display();
  platform::EnetNetwork network;
  Application app(options, platform::user_storage(), options.seed.value_or(std::random_device()()),
                  &network);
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
  const gfx::Quality suggested = render::suggested_quality();
  std::optional<render::Renderer> renderer(quality_of(settings.quality, suggested));
  warm_up_shaders_until(std::move(opening), *renderer);
  app.suggested_quality = suggested;
  if (!as_asked) use_default_window_size(app.menu_context());
  window->show();
  play_in(*window, renderer, app);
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
  // The name is resolved before the window opens, because a slow lookup would freeze it and block
  // Ctrl-C.
  const Address host =
      hosts ? Address() : platform::EnetNetwork().resolve(options.address, game::default_game_port);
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
      ui::join_game(menu, host);
    }
  };
  if (play(options, open)) return 0;
  throw Error("there is no display to open a window on; add --headless to do without one");
}

int run_game(const Options& options) {
  constexpr double picture_at_s = 9;
  if (play(options, [](Application&) {})) return 0;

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
