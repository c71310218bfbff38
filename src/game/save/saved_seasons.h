#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <future>
#include <string>
#include <vector>

#include "game/save/seasons.h"

namespace hairpin::game {

/// Owns the file of championships, and saves the one that is being played.
///
/// A save is a compare-and-swap: it replaces only the season that this copy of the game last read
/// or wrote. If another copy has changed that, the season is superseded and is not saved again.
class SavedSeasons {
 public:
  /// Borrows the storage.
  SavedSeasons(Storage& storage, LogSink log);

  // These work as in `Stored`, but first wait for any background save.
  const Seasons& operator*() const { return *idle_file(); }
  const Seasons* operator->() const { return &*idle_file(); }
  [[nodiscard]] bool is_saved() const { return idle_file().is_saved(); }
  void refresh() { idle_file().refresh(); }
  bool change(const std::function<void(Seasons&)>& edit) { return idle_file().change(edit); }

  /// Makes the next save replace whichever season its owner has.
  void open_new();
  /// Makes the next save replace `stored`.
  void open(const Season& stored);

  /// Returns true if the season was saved.
  bool save(const Season& season);
  /// Saves without waiting for the disk.
  void save_in_background(Season season);
  [[nodiscard]] bool is_saving() const;

  /// Returns what the last save found.
  [[nodiscard]] bool was_superseded() const { return superseded_; }
  /// Reads the file again to check.
  [[nodiscard]] bool is_superseded();

 private:
  Stored<Seasons>& idle_file() const;
  [[nodiscard]] bool is_open_one(const Season& season) const;
  bool swap_in(const Season& season);

  Storage& storage_;
  LogSink log_;
  mutable bool holds_messages_ = false;  ///< Only the main thread may show messages.
  mutable std::vector<std::string> held_messages_, reported_messages_;
  mutable Stored<Seasons> file_;
  /// The open season's text in the file and in memory. They differ after a save has failed.
  std::string stored_text_, held_text_;
  std::atomic<bool> superseded_ = false;
  /// It is last, so that it ends before what it uses is destroyed.
  mutable std::future<void> saving_;
};

}  // namespace hairpin::game
