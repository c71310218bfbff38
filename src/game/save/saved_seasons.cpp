#include "game/save/saved_seasons.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace hairpin::game {

SavedSeasons::SavedSeasons(Storage& storage, LogSink log)
    : storage_(storage), log_(std::move(log)), file_(storage, [this](const std::string& text) {
        holds_messages_ ? held_messages_.push_back(text) : log_(text);
      }) {}

Stored<Seasons>& SavedSeasons::idle_file() const {
  if (!saving_.valid()) return file_;
  saving_.get();
  holds_messages_ = false;
  // Repeated messages are dropped, so that a full disk is not reported every second.
  if (held_messages_ != reported_messages_) std::ranges::for_each(held_messages_, log_);
  reported_messages_ = std::exchange(held_messages_, {});
  return file_;
}

void SavedSeasons::open_new() {
  idle_file();
  stored_text_ = held_text_ = "";
  superseded_ = false;
}

void SavedSeasons::open(const Season& stored) {
  idle_file();
  const std::string text = stored.text();
  if (text != held_text_ || file_.is_saved()) stored_text_ = text;
  held_text_ = text;
  superseded_ = false;
}

bool SavedSeasons::is_open_one(const Season& season) const {
  const std::string text = season.text();
  return text == held_text_ || text == stored_text_;
}

bool SavedSeasons::swap_in(const Season& season) {
  if (superseded_) return false;
  const bool saved = file_.change([&](Seasons& seasons) {
    const auto old =
        std::ranges::find_if(seasons.all, [this](const Season& each) { return is_open_one(each); });
    if (held_text_.empty()) {
      seasons.put(season);
    } else if (old != seasons.all.end()) {
      *old = season;
    } else {
      superseded_ = true;
    }
  });
  if (superseded_) return false;
  held_text_ = season.text();
  if (saved) stored_text_ = held_text_;
  return saved;
}

bool SavedSeasons::save(const Season& season) {
  idle_file();
  return swap_in(season);
}

void SavedSeasons::save_in_background(Season season) {
  idle_file();
  holds_messages_ = true;
  const bool needs_thread = storage_.waits_for_disk();
  saving_ =
      std::async(needs_thread ? std::launch::async | std::launch::deferred : std::launch::deferred,
                 [this, season = std::move(season)] { swap_in(season); });
  if (saving_.wait_for(std::chrono::seconds(0)) == std::future_status::deferred) idle_file();
}

bool SavedSeasons::is_saving() const {
  return saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

bool SavedSeasons::is_superseded() {
  refresh();
  if (!held_text_.empty() &&
      std::ranges::none_of(file_->all, [this](const Season& each) { return is_open_one(each); }))
    superseded_ = true;
  return superseded_;
}

}  // namespace hairpin::game
