// The functions that a gasm runner calls. docs/manual/installing.md lists the launch parameters.
#include <cstdlib>
#include <random>

#include "app/application.h"
#include "app/window_renderer.h"
#include "core/audio_clip.h"
#include "game/replay/replay_file.h"
#include "game/replay/verify.h"
#include "import/content_registry.h"
#include "platform/gasm/abi.h"
#include "platform/gasm/runner_devices.h"
#include "platform/gasm/runner_storage.h"
#include "render/renderer.h"

namespace hairpin::app {
namespace {

namespace gasm = platform::gasm;

/// The runner keeps to this rate, and runs extra frames, which it does not show, to catch up.
constexpr int runner_frame_hz = 60;

void log_on_runner(std::string_view line) { gasm::log(line.data(), line.size()); }

std::optional<std::string> launch_parameter(std::string_view name) {
  return gasm::result_of(gasm::parameter, name.data(), name.size());
}

/// Returns null unless the runner was given an asset named "replay".
std::shared_ptr<const game::Replay> replay_asset() {
  const std::string name = "replay";
  const int size = gasm::asset_size(name.data(), name.size());
  if (size < 0) return nullptr;
  std::string bytes(size, '\0');
  gasm::read_asset(name.data(), name.size(), bytes.data(), size);
  return std::make_shared<const game::Replay>(game::decode_replay(bytes, name));
}

void verify_on_runner(const game::Replay& replay) {
  const importer::ContentRegistry registry;
  const game::Verdict verdict = game::verify(replay, game::ReplayAssets(replay, registry));
  if (!verdict.valid) throw Error("the replay is not valid: {}", verdict.reason);
  log_on_runner(fmt::format("valid, with the hash {:016x}", replay.final_hash));
}

Options launch_options() {
  Options options;
  options.stage = launch_parameter("stage").value_or(options.stage);
  options.quality = named<gfx::Quality>(launch_parameter("quality").value_or(""));
  return options;
}

class RunnerGame {
 public:
  RunnerGame() : app_(launch_options(), storage_, std::random_device()()) {
    constexpr std::string_view title = "Hairpin";
    gasm::set_title(title.data(), title.size());
    gasm::configure_audio(output_rate_hz, 2);
    app_.adaptive = AdaptiveQuality(render::first_quality(), render::highest_quality());
    ui::MenuContext& menu = app_.menu_context();
    menu.owns_window = false;
    menu.route_importer = nullptr;
    menu.files = nullptr;
    if (const auto replay = replay_asset()) {
      app_.open_on_replay(replay);
    } else if (launch_parameter("stage")) {
      menu.attempt([this] { app_.open_on_stage(); });
    }
  }

  void frame() {
    const glm::ivec2 size =
        glm::max({gasm::drawable_width(), gasm::drawable_height()}, glm::ivec2(1));
    app_.resize(size);
    bool& full_screen = app_.menu_context().settings.full_screen;
    const bool was_full_screen = full_screen = gasm::is_full_screen() != 0;
    // The result is ignored, because the menu has no Quit item where the window is not ours.
    static_cast<void>(app_.frame(
        std::chrono::nanoseconds(std::chrono::seconds(1)) / runner_frame_hz, devices_.poll()));
    if (full_screen != was_full_screen) gasm::set_full_screen(full_screen ? 1 : 0);
    platform::RunnerDevices::show_pointer(!app_.is_driven() || app_.shows_menus());
    play_sound();
    if (gasm::is_frame_shown() != 0) draw(size);
  }

 private:
  void play_sound() {
    constexpr int frames = output_rate_hz / runner_frame_hz;
    std::array<std::int16_t, 2 * frames> mixed{};
    app_.sound(mixed);
    std::array<float, mixed.size()> samples{};
    std::ranges::transform(mixed, samples.begin(), [](float sample) { return sample / 32768; });
    gasm::push_audio(samples.data(), frames);
  }

  void draw(glm::ivec2 size) {
    const double now_ms = gasm::time_ms();
    app_.measure_frame({.interval_s = (now_ms - std::exchange(drawn_at_ms_, now_ms)) / 1000});
    renderer_.fit_to(app_);
    renderer_.present(app_.picture(), size);
  }

  platform::RunnerStorage storage_;
  platform::RunnerDevices devices_;
  Application app_;
  WindowRenderer renderer_;
  double drawn_at_ms_ = 0;
};

std::optional<RunnerGame> runner_game;

void start_on_runner() {
  if (!launch_parameter("verify")) {
    runner_game.emplace();
    return;
  }
  const auto replay = replay_asset();
  if (!replay) throw Error("there is no asset named replay to verify");
  verify_on_runner(*replay);
  std::_Exit(0);
}

/// An exception must not reach the runner, which could not show its message.
void exit_on_error(void (*work)()) try { work(); } catch (const std::exception& error) {
  log_on_runner(error.what());
  std::_Exit(1);
}

}  // namespace

__attribute__((export_name("gasm_abi_version"))) int gasm_abi_version() { return 0; }

__attribute__((export_name("gasm_init"))) int gasm_init() {
  exit_on_error(start_on_runner);
  return 0;
}

__attribute__((export_name("gasm_frame"))) void gasm_frame() {
  exit_on_error([] { runner_game->frame(); });
}

}  // namespace hairpin::app
