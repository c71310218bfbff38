#include "app/cli/game_loop.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include "app/cli/shader_warmup.h"
#include "app/console.h"
#include "platform/native/background_ticker.h"
#include "platform/sdl/audio_device.h"
#include "platform/sdl/devices.h"
#include "platform/sdl/file_manager.h"

namespace hairpin::app {
namespace {

class GameLoop {
 public:
  GameLoop(Application& app, platform::Window& window, WindowRenderer& renderer)
      : app_(app), window_(window), renderer_(renderer) {}

  void run() {
    app_.menu_context().key_labels = platform::Devices::key_label;
    app_.menu_context().copy_text = platform::Devices::copy_text;
    app_.menu_context().paste_text = platform::Devices::clipboard_text;
    app_.menu_context().open_folder = platform::open_in_file_manager;
    log_detail(speaker_.is_playing() ? "sound is playing" : "there is no sound device");
    fit_to_settings();
    warm_up_shaders_while_loading(app_, renderer_.with_quality(app_.quality()),
                                  [this](std::span<const gfx::DrawList> picture) {
                                    present(picture);
                                    window_.swap_buffers();
                                  });
    advanced_at_ = frame_began_ = Clock::now();
    platform::Devices::pump_events();
    while (is_running_) run_frame();
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  void run_frame() {
    // Timing the GPU means waiting for it, so only some frames are timed.
    constexpr int timed_every = 16;
    const bool is_timed = ++frames_ % timed_every == 0;
    const Clock::time_point began = Clock::now();
    const Clock::duration interval = began - std::exchange(frame_began_, began);
    advance(devices_.poll(window_.pixels_per_point()));
    if (devices_.closed()) is_running_ = false;
    if (!is_running_) return;
    fit_to_settings();
    speaker_.reconnect(interval);

    const bool is_seen = !window_.is_minimised();
    if (is_seen) present(app_.picture());
    AdaptiveQuality::Timing timing{.interval_s = Seconds(interval).count(), .budget_s = budget_s()};
    const Clock::duration min_period = shortest_period(is_seen);
    const platform::VideoMode mode = video_mode_of(settings_);
    // Each of these calls can block for as long as the window system likes.
    ticker_.cover([&] {
      if (is_seen && is_timed) {
        render::Renderer::finish();
        timing.work_s = Seconds(Clock::now() - began).count();
      }
      if (is_seen) window_.swap_buffers();
      window_.set_mode(mode);
      if (is_seen) render::Renderer::acquire_back_buffer();
      // The wait comes before the input is read, so that it adds no latency.
      frame_due_ = std::max(frame_due_ + min_period, Clock::now());
      std::this_thread::sleep_until(frame_due_);
      platform::Devices::pump_events();
    });
    if (is_seen) app_.measure_frame(timing);
  }

  void advance(const input::DeviceState& state) {
    const Clock::time_point now = Clock::now();
    is_running_ = is_running_ && app_.frame(now - std::exchange(advanced_at_, now), state);
    if (is_running_) devices_.apply_feedback(app_.feedback());
  }

  void fit_to_settings() {
    renderer_.fit_to(app_);
    if (std::exchange(quality_, app_.quality()) != app_.quality()) {
      log_detail(fmt::format("the quality is now {}", name_of(app_.quality())));
      remember_quality();
    }
    std::tie(size_.x, size_.y) = window_.size();
    app_.resize(size_);
    if (app_.shows_menus()) app_.menu_context().displays = platform::Window::display_names();
    devices_.treat_as_wheels(settings_.wheels);
    platform::Devices::accept_text(app_.wants_text());
    platform::Window::show_pointer(!app_.is_driven() || app_.shows_menus());
  }

  void remember_quality() {
    const auto measured = static_cast<ui::QualityChoice>(app_.adaptive.quality());
    if (settings_.quality != ui::QualityChoice::automatic || settings_.measured_quality == measured)
      return;
    app_.menu_context().change_settings(
        [measured](ui::Settings& settings) { settings.measured_quality = measured; });
  }

  void present(std::span<const gfx::DrawList> picture) { renderer_.present(picture, size_); }

  /// Returns the frame cap in frames a second, or 0 if there is none.
  [[nodiscard]] int frame_cap() const {
    constexpr int lowest_cap = 20;
    return settings_.frame_cap == 0 ? 0 : std::max(settings_.frame_cap, lowest_cap);
  }

  /// Returns the frame time that the automatic quality aims for.
  [[nodiscard]] double budget_s() const {
    int rate = 60;
    if (frame_cap() != 0) rate = std::min(rate, frame_cap());
    if (settings_.vsync) rate = std::min(rate, window_.refresh_hz());
    return 1.0 / rate;
  }

  [[nodiscard]] Clock::duration shortest_period(bool is_seen) const {
    int rate = frame_cap();
    // Without this, nothing would slow a minimised window, or one whose driver refuses vsync.
    if (!is_seen || (settings_.vsync && !window_.has_vsync()))
      rate = rate == 0 ? window_.refresh_hz() : std::min(rate, window_.refresh_hz());
    return rate == 0 ? Clock::duration() : Clock::duration(std::chrono::seconds(1)) / rate;
  }

  Application& app_;
  const ui::Settings& settings_ = app_.menu_context().settings;
  platform::Window& window_;
  WindowRenderer& renderer_;
  gfx::Quality quality_ = app_.quality();
  platform::Devices devices_;
  platform::AudioDevice speaker_{[this](std::span<std::int16_t> samples) { app_.sound(samples); }};
  glm::ivec2 size_{};
  Clock::time_point advanced_at_, frame_began_, frame_due_;
  std::uint64_t frames_ = 0;
  bool is_running_ = true;
  platform::BackgroundTicker ticker_{[this] { advance(devices_.poll_controllers()); }};
};

}  // namespace

platform::VideoMode video_mode_of(const ui::Settings& settings) {
  return {settings.width, settings.height, settings.full_screen, settings.display - 1,
          settings.vsync};
}

void run_game_loop(Application& app, platform::Window& window, WindowRenderer& renderer) {
  GameLoop(app, window, renderer).run();
}

}  // namespace hairpin::app
