#include "app/screen_stack.h"

#include <utility>

namespace hairpin::app {

void ScreenStack::request_replace(Factory make) {
  pending_ = std::move(make);
  pending_replaces_ = true;
}

void ScreenStack::request_push(Factory make) {
  pending_ = std::move(make);
  pending_replaces_ = false;
}

void ScreenStack::leave_all() {
  for (const auto& screen : screens_) screen->leave();
}

void ScreenStack::open_pending() {
  if (pending_replaces_) leave_all();
  // The old screens outlive the factory, because the presenter borrows from them until the new one
  // has been shown.
  std::unique_ptr<Screen> screen = std::exchange(pending_, {})();
  if (pending_replaces_)
    std::erase_if(screens_, [](const auto& old) { return !old->hides_world(); });
  screens_.insert(screens_.end() - (is_covered() ? 1 : 0), std::move(screen));
}

void ScreenStack::cover(std::unique_ptr<Screen> screen) {
  if (is_covered()) screens_.pop_back();
  screens_.push_back(std::move(screen));
}

bool ScreenStack::pop_finished() {
  if (screens_.size() < 2 || !top().is_finished()) return false;
  const std::unique_ptr<Screen> finished = std::move(screens_.back());
  screens_.pop_back();
  finished->leave();
  if (finished->hides_world()) return false;
  top().resume();
  return true;
}

}  // namespace hairpin::app
