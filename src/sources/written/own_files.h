#pragma once

#include <filesystem>
#include <map>

#include "content/catalogue.h"
#include "core/error.h"
#include "core/storage.h"
#include "formats/game_folder.h"

namespace hairpin {

/// A stage file or a recorded road. `notice` is told of what was left out of it.
[[nodiscard]] Stage load_stage_from(const GameFile& file, const Tell& notice);
/// Its road alone, which is quicker.
[[nodiscard]] RoadPlan plan_stage_from(const GameFile& file);
/// A car file on a disk.
[[nodiscard]] Car load_car_from(const std::filesystem::path& path, const Tell& notice);

/// The stage, road and car files in the user's folder. Their ids are "my:" and their files' names.
class OwnFiles {
 public:
  static constexpr std::string_view id_prefix = "my:";

  /// Borrows the storage.
  OwnFiles(Storage& storage, Tell notice);

  /// Looks for files that have come or gone, and says whether there are any.
  bool rescan();
  /// Copies a file into the folder, and a car's model with it. Throws an Error if it cannot be
  /// used.
  Listing adopt(const std::filesystem::path& path);

  [[nodiscard]] std::vector<Listing> listings(bool of_cars) const;
  /// None if there is no such stage.
  [[nodiscard]] std::optional<GameFile> stage_file(const std::string& id) const;
  [[nodiscard]] std::optional<Car> load_car(const std::string& id) const;

 private:
  struct Entry {
    std::string file;
    bool is_car = false;
    Listing listing;
  };

  [[nodiscard]] std::optional<Entry> entry_for(const std::string& file) const;
  [[nodiscard]] std::uint64_t text_hash_of(const std::string& file) const;
  [[nodiscard]] GameFile read(const std::string& file) const;
  [[nodiscard]] Car read_car(const std::string& file) const;

  Storage* storage_;
  Tell notice_;
  struct Seen {
    std::uint64_t text_hash = 0;
    std::optional<Entry> entry;  ///< None if it is neither a stage nor a car.
  };
  std::map<std::string, Seen> by_file_;
  std::map<std::string, Entry> by_id_;
};

}  // namespace hairpin
