#include <random>

#include "app/asked_race.h"
#include "app/commands.h"
#include "app/commands/first_load.h"
#include "app/commands/output_file.h"
#include "app/game.h"
#include "core/background.h"
#include "platform/native/devices.h"
#include "platform/native/internet.h"
#include "platform/native/speaker.h"
#include "platform/native/window.h"
#include "platform/user_folder.h"
#include "render/renderer.h"
#include "ui/pages/pages.h"

namespace hairpin {
namespace {

auto video_mode(const Settings& settings) {
  return std::tuple(settings.width, settings.height, settings.full_screen);
}

/// The window, and whether it is as it was asked for.
std::pair<std::unique_ptr<Window>, bool> open_window(const Settings& settings) {
  try {
    return {Window::open(settings.width, settings.height), true};
  } catch (const Error&) {
    if (video_mode(settings) == video_mode({})) throw;
    return {Window::open(Settings().width, Settings().height), false};
  }
}

void take_usual_size(Front& front) {
  Settings& settings = front.settings;
  front.tell(fmt::format("a window of {} by {} cannot be opened, so it has the usual size",
                         settings.width, settings.height));
  std::tie(settings.width, settings.height, settings.full_screen) = video_mode({});
}

void play_in(Window& window, std::optional<Renderer>& renderer, Game& game) {
  const Settings& settings = game.front().settings;
  game.front().key_labels = Devices::key_label;
  Devices devices;
  Speaker speaker;
  std::vector<std::int16_t> samples;
  bool first_frame = true;
  auto mode = std::tuple(settings.width, settings.height, false);
  for (auto last = std::chrono::steady_clock::now();;) {
    if (std::exchange(mode, video_mode(settings)) != mode)
      window.set_mode(settings.width, settings.height, settings.full_screen);
    if (renderer->quality() != game.quality()) renderer.emplace(game.quality());
    const std::pair size = window.size();
    game.resize({size.first, size.second});
    const auto show = [&](std::span<const DrawList> picture) {
      renderer->present(picture, size.first, size.second);
      window.show_frame();
    };
    if (std::exchange(first_frame, false)) {
      warm_up_shaders_while_loading(game, *renderer, show);
    } else {
      show(game.picture());
    }

    const auto now = std::chrono::steady_clock::now();
    const std::chrono::nanoseconds elapsed = now - std::exchange(last, now);
    const DeviceState& state = devices.poll(window.pixels_per_point());
    if (devices.closed() || !game.frame(elapsed, state)) return;
    devices.feed_back(game.feedback());
    Window::show_pointer(!game.is_driven() || game.shows_menus());
    samples.resize(speaker.wanted_samples(std::chrono::duration<double>(elapsed).count()));
    game.sound(samples);
    speaker.queue(samples);
  }
}

/// Says whether there was a display.
bool play(const Options& options, const std::function<void(Game&)>& open) {
  const bool has_display = Window::find_display();
  Internet internet;
  Game game(options, user_storage(), options.seed.value_or(std::random_device()()), &internet);
  if (!has_display) {
    open(game);  // A wrong stage or file matters more than the display.
    return false;
  }
  const Settings settings = game.front().settings;
  std::future<void> opening = in_background([&] { open(game); });
  const auto [window, as_asked] = [&] {
    try {
      return open_window(settings);
    } catch (const Error&) {
      opening.get();
      throw;
    }
  }();
  const Quality suggested = suggested_quality();
  std::optional<Renderer> renderer(quality_of(settings.quality, suggested));
  warm_up_shaders_until(std::move(opening), *renderer);
  game.suggested_quality = suggested;
  if (!as_asked) take_usual_size(game.front());
  window->reveal();
  play_in(*window, renderer, game);
  return true;
}

}  // namespace

int run_play(const Options& options) {
  if (play(options, &Game::open_on_stage)) return 0;
  throw Error(
      "there is no display to open a window on; `hairpin drive` and `hairpin shot` need none");
}

int run_replay(const Options& options) {
  const auto replay = load_replay(options.file);
  if (play(options, [&](Game& game) { game.open_on_replay(replay); })) return 0;
  throw Error("there is no display to open a window on; `hairpin verify` needs none");
}

int play_online(const Options& options, bool hosts) {
  // A slow look-up comes before the window, which would freeze and hold back Ctrl-C.
  const Address host = hosts ? Address() : Internet().resolve(options.address, usual_game_port);
  const auto open = [&](Game& game) {
    Front& front = game.front();
    Plan& plan = front.plan;
    plan.password = options.password;
    if (!options.car.empty()) plan.online_car = front.directory.catalogue.load_car(options.car).id;
    game.relief.driver = asked_driver(options);
    if (hosts) {
      plan.programme = asked_programme(options, front.directory.catalogue);
      plan.listen_on = asked_bind_address(options, *front.network);
      host_game(front);
    } else {
      plan.online_name = options.name;
      join_game(front, host);
    }
  };
  if (play(options, open)) return 0;
  throw Error("there is no display to open a window on; add --headless to do without one");
}

int run_game(const Options& options) {
  constexpr double picture_at_s = 9;
  if (play(options, [](Game&) {})) return 0;

  Options picture = options;
  picture.output = fmt::format("hairpin-{}.png", options.stage);
  picture.at_s = {picture_at_s};
  // A picture that would be refused is refused before the drive.
  static_cast<void>(OutputFile(picture.output, OutputKind::picture, options.force));
  fmt::print("There is no display, so the autopilot drives the first stage.\n");
  const int status = run_drive(options);
  run_shot(picture);
  return status;
}

}  // namespace hairpin
