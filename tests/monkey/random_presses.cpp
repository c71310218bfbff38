// Presses keys at random through the menus and races, under the sanitizers.
// Usage: random_presses [MINUTES [SEED]]
#include <sanitizer/allocator_interface.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/io/memory_storage.h"
#include "core/math/random.h"
#include "support/headless_game.h"
#include "support/simulated_network.h"

namespace hairpin {
namespace {

class Monkey {
 public:
  explicit Monkey(std::uint64_t seed) : random_(seed) {}

  void state() {
    if (!game_ || (*game_)->ended()) game_.emplace(storage_, app::Options(), &network_);
    HeadlessGame& game = *game_;
    const std::string page = game.page();
    ++actions_[page];
    page == "driving" ? drive(game) : work_menus(game);
    if (one_in(300)) game->resize({16 + below(4000), 16 + below(2000)});
    if (one_in(40)) game.app.finish_picture();
    static_cast<void>(game.app.picture());
    std::array<std::int16_t, 512> samples{};
    game.app.sound(samples);
    network_.drop_undelivered();
  }

  /// Returns the heap's size without the saved files, which a real game would keep on disk.
  [[nodiscard]] std::size_t heap_mb() const {
    std::size_t bytes = __sanitizer_get_current_allocated_bytes();
    for (const auto& [name, text] : storage_.files) bytes -= text.capacity();
    return bytes >> 20;
  }

  [[nodiscard]] const std::map<std::string, int>& actions() const { return actions_; }

 private:
  int below(int count) { return (random_.fraction() * count).floor() % count; }
  bool one_in(int count) { return below(count) == 0; }
  std::size_t any_key(const std::vector<std::string>& names) {
    return input::key_named(random_.pick(names)).value();
  }

  void drive(HeadlessGame& game) {
    game->hold(any_key({"up", "up", "left", "right", "down", "space"}), one_in(2));
    if (one_in(12)) game->press(any_key({"c", "r", "escape", "escape", "backspace", "enter"}));
    game->wait(one_in(4) ? 3 : 0.3);
  }

  void work_menus(HeadlessGame& game) {
    // Random input alone would never finish a stage.
    game.app.driver_override.autopilot = one_in(2);
    if (one_in(12)) game->click({to_float(random_.fraction()), to_float(random_.fraction())});
    if (one_in(12)) game->press(static_cast<input::PadButton>(below(count_of<input::PadButton>)));
    if (one_in(12)) game->press(static_cast<std::size_t>(below(100)));
    if (one_in(12))
      game->type(random_.pick(std::vector<std::string>{"a", "Łódź", "../", "{}", "\"", " "}));
    if (one_in(8)) game->wait(0.2);
    game->press(
        any_key({"down", "down", "down", "up", "left", "right", "enter", "enter", "escape"}));
  }

  Random random_;
  SimulatedNetwork network_;
  MemoryStorage storage_;
  std::optional<HeadlessGame> game_;
  std::map<std::string, int> actions_;
};

/// Returns whether heap use stayed level. The first two thirds of the run warm up the caches.
bool press_at_random(int minutes, std::uint64_t seed) {
  Monkey monkey(seed);
  std::size_t early_peak_mb = 0;
  std::size_t late_peak_mb = 0;
  const auto begun = std::chrono::steady_clock::now();
  for (int minute = 1, actions = 0; minute <= minutes; ++minute) {
    std::size_t& peak_mb = minute <= (2 * minutes + 2) / 3 ? early_peak_mb : late_peak_mb;
    for (; std::chrono::steady_clock::now() - begun < std::chrono::minutes(minute); ++actions) {
      monkey.state();
      peak_mb = std::max(peak_mb, monkey.heap_mb());
    }
    fmt::print(stderr, "minute {}: {} actions, {} MB\n", minute, actions, monkey.heap_mb());
  }
  for (const auto& [page, actions] : monkey.actions()) fmt::print("{} {}\n", page, actions);
  fmt::print("The heap's peak was {} MB early and {} MB late.\n", early_peak_mb, late_peak_mb);
  return late_peak_mb <= early_peak_mb * 5 / 4;
}

}  // namespace
}  // namespace hairpin

int main(int count, char** words) try {
  return hairpin::press_at_random(count > 1 ? std::stoi(words[1]) : 60,
                                  count > 2 ? std::stoull(words[2]) : 1)
             ? 0
             : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
