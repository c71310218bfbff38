#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "club/signed_request.h"
#include "core/io/storage.h"

namespace hairpin::club {

/// The signed runs that wait to be sent. Each is a file in the user's folder until the club has
/// answered it.
class Outbox {
 public:
  struct Item {
    std::string file, bytes;
  };

  /// Borrows the storage.
  explicit Outbox(Storage& storage);

  /// Of the runs for one `board`, only the fastest waits. Throws an Error if it cannot be saved.
  void add(std::uint64_t board, int time_cs, std::string_view signed_run);
  /// Returns the next run to send. An event's comes first, because it has a deadline. Each is
  /// returned once before any is repeated, so that one which keeps failing holds up no other.
  [[nodiscard]] std::optional<Item> next();
  void remove(const std::string& file);
  void clear();
  /// Looks for files that something else has put there.
  void refresh();
  [[nodiscard]] std::size_t size() const { return files_.size(); }

  /// The board of every run of an event.
  static constexpr std::uint64_t event_board = 0;

 private:
  Storage& storage_;
  std::vector<std::string> files_;
  std::set<std::string> tried_;
};

}  // namespace hairpin::club
