#pragma once

#include "app/scripted_input.h"
#include "core/io/memory_storage.h"
#include "input/key_names.h"

namespace hairpin {

/// Runs the whole application with no window, on the given storage.
struct HeadlessGame {
  explicit HeadlessGame(Storage& storage, const app::Options& options = {},
                        net::Network* network = nullptr)
      : app(options, storage, 1, network) {
    if (options.stage != app::Options().stage) app.open_on_stage();
    input.emplace(app);
  }

  app::ScriptedInput* operator->() { return &*input; }
  void key(std::string_view name) { input->press(input::key_named(name).value()); }
  void choose(std::initializer_list<const char*> labels) {
    for (const char* label : labels) input->choose(label);
  }
  /// Focuses an item with the keys, and presses right `times` times, or left if that is negative.
  void adjust(const std::string& label, int times) {
    for (int moves = 0; app.describe()["focused"] != label && moves < 50; ++moves) key("down");
    for (int press = 0; press < std::abs(times); ++press) key(times > 0 ? "right" : "left");
  }
  [[nodiscard]] std::string page() const { return app.describe()["page"]; }
  [[nodiscard]] std::string notices() const { return app.describe()["notices"].dump(); }
  [[nodiscard]] const sim::CarState& car(int index = 0) const {
    return app.race()->state().cars[index];
  }

  app::Application app;
  std::optional<app::ScriptedInput> input;
};

}  // namespace hairpin
