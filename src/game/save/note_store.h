#pragma once

#include <optional>
#include <string>
#include <utility>

#include "content/stage/note_book.h"
#include "core/error.h"
#include "core/io/storage.h"

namespace hairpin::game {

/// The player's own pace notes, as a text file for each road in the folder `notes`.
class NoteStore {
 public:
  /// Borrows the storage.
  NoteStore(Storage& storage, LogSink log) : storage_(storage), log_(std::move(log)) {}

  /// Returns nothing if the road has none. A file with a mistake is reported, and left alone.
  [[nodiscard]] std::optional<content::NoteBook> find(std::uint64_t road) const;
  [[nodiscard]] bool has(std::uint64_t road) const { return !file_of(road).empty(); }

  // These throw an Error if a file cannot be written.

  /// A file that the game would not have written as it is, is first copied to `backups`.
  void save(const content::NoteBook& book);
  /// Moves a road's notes to `backups`, so that the stage's own are used again.
  void reset(std::uint64_t road);

 private:
  [[nodiscard]] std::string file_of(std::uint64_t road) const;
  void back_up(const std::string& file, const std::string& text);

  Storage& storage_;
  LogSink log_;
};

}  // namespace hairpin::game
