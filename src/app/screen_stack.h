#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "app/screens/screen.h"

namespace hairpin::app {

/// The open screens, of which only the top one runs. The bottom one is the showroom, a race or a
/// replay. The attract mode or a movie is pushed over it, and popped when it has finished.
///
/// A screen of the 3D world is opened in two steps, so that a loading picture can be shown first
/// and so that no screen is destroyed while it runs.
class ScreenStack {
 public:
  using Factory = std::function<std::unique_ptr<Screen>()>;

  ScreenStack() = default;
  ScreenStack(const ScreenStack&) = delete;
  ~ScreenStack() { leave_all(); }

  // A later request replaces one that is pending.
  void request_replace(Factory make);
  void request_push(Factory make);
  [[nodiscard]] bool has_pending() const { return pending_ != nullptr; }
  /// Makes the pending screen. If its factory throws, the old screens stay on the stack.
  void open_pending();

  /// Puts a screen that hides the world on top at once. It stays there if those below are replaced.
  void cover(std::unique_ptr<Screen> screen);
  [[nodiscard]] bool is_covered() const { return !empty() && top().hides_world(); }
  /// Pops the top screen if it has finished. Returns true if the world's view has changed with it.
  bool pop_finished();

  [[nodiscard]] bool empty() const { return screens_.empty(); }
  [[nodiscard]] Screen& top() const { return *screens_.back(); }

 private:
  void leave_all();

  std::vector<std::unique_ptr<Screen>> screens_;
  Factory pending_;
  bool pending_replaces_ = true;
};

}  // namespace hairpin::app
