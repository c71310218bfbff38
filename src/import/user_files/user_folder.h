#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "content/content_provider.h"
#include "core/error.h"
#include "core/io/storage.h"
#include "formats/disc/game_folder.h"

namespace hairpin::importer {

/// The stage, route and car files in the user's folder. An id is "my:" followed by the file's name,
/// with a number if another file has that name.
/// Files are read lazily, when one of them or a listing is requested.
class UserFolder {
 public:
  static constexpr std::string_view id_prefix = "my:";

  /// Borrows the storage.
  UserFolder(Storage& storage, LogSink notice);

  /// Rescans the folder, and returns whether the listed files have changed. A car that cannot be
  /// listed is reported once.
  bool rescan();
  /// Copies a file into the folder, and a car's model with it. A model on its own is given a car
  /// file. The file's older self is moved to backups/. Throws an Error if it cannot be used.
  content::Listing adopt(const std::filesystem::path& path);

  /// Lists a file again after the game has written it, and returns its listing.
  content::Listing relist(const std::string& file);
  /// Returns each stage's listing by its file's name.
  [[nodiscard]] std::map<std::string, content::Listing> stages_by_file() const;

  [[nodiscard]] std::vector<content::Listing> listings(bool of_cars) const;
  /// Returns nothing if there is no such stage.
  [[nodiscard]] std::optional<formats::GameFile> stage_file(const std::string& id) const;
  /// Returns nothing if there is no such car. Throws an Error if its file is invalid.
  [[nodiscard]] std::optional<content::Car> load_car(const std::string& id) const;

 private:
  struct Entry {
    enum class Kind : std::uint8_t { other, stage, car };
    Kind kind = Kind::other;
    content::Listing listing;
    std::uint64_t text_hash = 0;
    std::string error_message;  ///< The error in a car's file, which keeps it from being listed.
    bool error_was_reported = false;
  };
  struct ListedFile {
    std::string file;
    content::Listing listing;
    bool is_valid = true;
  };
  struct Index {
    std::mutex mutex;  ///< A stage may load on another thread.
    std::optional<std::map<std::string, Entry>> by_file;
  };

  /// Returns the sorted files whose names could be a stage's or a car's.
  [[nodiscard]] std::vector<std::string> candidates() const;
  [[nodiscard]] Entry entry_for(const std::string& file) const;
  [[nodiscard]] std::map<std::string, Entry> scan(const std::map<std::string, Entry>& known) const;
  /// Returns the file and the listing of each id. Copies of one file are listed once.
  [[nodiscard]] std::map<std::string, ListedFile> listed_files(Entry::Kind kind) const;
  [[nodiscard]] std::uint64_t text_hash_of(const std::string& file) const;
  [[nodiscard]] formats::GameFile read(const std::string& file) const;
  [[nodiscard]] content::Car read_car(const std::string& file) const;

  Storage* storage_;
  LogSink notice_;
  std::shared_ptr<Index> index_ = std::make_shared<Index>();
};

}  // namespace hairpin::importer
