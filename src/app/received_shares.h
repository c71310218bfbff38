#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/io/storage.h"
#include "import/sharing/share.h"
#include "ui/share_provider.h"

namespace hairpin::app {

/// The folder `received`, which has a shared file for each of the last things that friends sent.
class ReceivedShares {
 public:
  static constexpr std::size_t max_files = 50;

  /// Borrows the storage.
  explicit ReceivedShares(Storage& storage) : storage_(storage) {}

  /// Stores a share, unless it is there already, and deletes the oldest beyond the limit. `ghost`
  /// may be null. Throws an Error if the file cannot be written.
  void add(importer::Share share, std::uint64_t drive_hash, const game::Replay* ghost);
  /// Returns the files' names, newest first.
  [[nodiscard]] std::vector<std::string> files() const;
  /// Throws an Error that names the file.
  [[nodiscard]] importer::Share read(const std::string& file) const;
  /// Returns the fastest run on that road that is a fair match for the race, or null.
  [[nodiscard]] std::shared_ptr<const game::Replay> best_run(std::uint64_t drive_hash,
                                                             const sim::RaceSetup& race) const;

 private:
  Storage& storage_;
};

}  // namespace hairpin::app
