#pragma once

#include "formats/disc/game_folder.h"
#include "gfx/model.h"
#include "import/cmr2/importer.h"

namespace hairpin::importer {

/// The importers for all of the user's copies of supported games.
class GameImporters {
 public:
  /// Returns the games' titles, as "A or B".
  [[nodiscard]] static std::string titles();
  /// Returns whether `root` itself is the folder or image of a supported game.
  [[nodiscard]] static bool is_game_root(const formats::GameFolder& root);
  /// Returns the games' publishers, in whose folders they are usually installed.
  [[nodiscard]] static std::vector<std::string> publishers();

  /// `data` lists folders and disc images. One that holds no supported game throws an Error.
  GameImporters(const std::vector<std::string>& data, const LogSink& warn);

  [[nodiscard]] const std::vector<std::shared_ptr<const GameImporter>>& all() const {
    return games_;
  }
  /// Returns the importer whose prefix `id` has, or null if it has no game's prefix. Throws a
  /// UsageError if that game was not given.
  [[nodiscard]] const GameImporter* owner_of(std::string_view id) const;
  /// Returns null without a copy of CMR2, which also supplies sounds, music and movies.
  [[nodiscard]] const cmr2::Importer* cmr2() const { return cmr2_.get(); }

 private:
  std::vector<std::shared_ptr<const GameImporter>> games_;
  std::shared_ptr<const cmr2::Importer> cmr2_;
};

/// Imports a supported game's model or track from a single file. Returns nothing for any other
/// file.
[[nodiscard]] std::optional<gfx::Assembly> assemble_game_file(const std::filesystem::path& path,
                                                              const LogSink& warn);

}  // namespace hairpin::importer
