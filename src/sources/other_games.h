#pragma once

#include "core/model.h"
#include "formats/game_folder.h"
#include "sources/cmr2/disc.h"

namespace hairpin {

/// The user's copies of the games that we read.
class OtherGames {
 public:
  /// Their titles, as "A or B".
  [[nodiscard]] static std::string titles();
  /// Whether `root` is the very folder or image of one.
  [[nodiscard]] static bool is_copy(const GameFolder& root);
  /// Their makers, whose folders they are usually installed in.
  [[nodiscard]] static std::vector<std::string> publishers();

  /// `data` are folders and disc images; it throws an Error for one that holds none of them.
  OtherGames(const std::vector<std::string>& data, const Tell& warn);

  [[nodiscard]] const std::vector<std::shared_ptr<const OtherGame>>& all() const { return games_; }
  /// The one whose prefix `id` has; none if it has no game's. Throws a UsageError if that game is
  /// not here.
  [[nodiscard]] const OtherGame* owner_of(std::string_view id) const;
  /// It also brings sounds, music and movies. None if it is not here.
  [[nodiscard]] const cmr2::Disc* cmr2() const { return cmr2_.get(); }

 private:
  std::vector<std::shared_ptr<const OtherGame>> games_;
  std::shared_ptr<const cmr2::Disc> cmr2_;
};

/// A model or a track of one of them, from its file alone. None if it is no such file.
[[nodiscard]] std::optional<Assembly> assemble_game_file(const std::filesystem::path& path,
                                                         const Tell& warn);

}  // namespace hairpin
