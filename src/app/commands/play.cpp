#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <utility>
#include <vector>

#include "app/commands.h"
#include "app/game.h"
#include "core/error.h"
#include "platform/speaker.h"
#include "platform/window.h"
#include "render/renderer.h"

namespace hairpin {
namespace {

int play_in(Window& window, const Options& options) {
  const Quality quality = options.quality.value_or(suggested_quality());
  Game game(options, quality);
  Renderer renderer(quality);
  Speaker speaker;
  std::vector<std::int16_t> samples;
  for (auto last = std::chrono::steady_clock::now();;) {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::nanoseconds elapsed = now - std::exchange(last, now);
    const Window::Happenings happened = window.poll();
    if (happened.closed || !game.frame(elapsed, happened.devices, happened.interrupted)) return 0;
    samples.resize(speaker.wanted_samples(std::chrono::duration<double>(elapsed).count()));
    game.sound(samples);
    speaker.queue(samples);
    const auto [width, height] = window.size();
    renderer.present(game.picture(width, height), width, height);
    window.show_frame();
  }
}

}  // namespace

int run_play(const Options& options) {
  const auto window = Window::open(options.width, options.height);
  if (window) return play_in(*window, options);
  const Meeting checked(options);  // A wrong stage or file matters more than the display.
  throw Error(
      "there is no display to open a window on; `hairpin drive` and `hairpin shot` need none");
}

int run_game(const Options& options) {
  constexpr double picture_at_s = 9;
  if (const auto window = Window::open(options.width, options.height))
    return play_in(*window, options);

  fmt::print("There is no display, so the autopilot drives the first stage.\n");
  const int status = run_drive(options);
  Options picture = options;
  picture.output = fmt::format("hairpin-{}.png", options.stage);
  picture.at_s = {picture_at_s};
  run_shot(picture);
  return status;
}

}  // namespace hairpin
