#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "content/catalogue.h"
#include "formats/game_folder.h"

namespace hairpin::cmr2 {

/// A user's copy of Colin McRae Rally 2.0. Ids are its archives' names, such as "fra02".
class Disc {
 public:
  /// Throws if the folder holds no such copy.
  explicit Disc(const std::filesystem::path& root);

  /// Those that this copy has.
  [[nodiscard]] std::vector<Listing> stages() const;
  [[nodiscard]] bool has(std::string_view id) const;
  /// Throws UsageError if the game has no such stage, and Error if this copy's cannot be used.
  [[nodiscard]] Stage load_stage(std::string_view id) const;

 private:
  GameFolder folder_;
};

}  // namespace hairpin::cmr2
