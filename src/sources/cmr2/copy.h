#pragma once

#include "formats/cmr2/archive.h"

namespace hairpin::cmr2 {

/// The files of a user's copy of the game. They may be in several places, such as an installed
/// folder and the CD that it was installed from: the first that has a file gives it.
class Copy {
 public:
  /// `teller` is told of whatever has to be done without.
  explicit Copy(Tell teller) : warn(std::move(teller)) {}

  /// Whether that folder of `root`, which is empty or ends in a slash, has any of the game's data.
  [[nodiscard]] static bool is_root(const GameFolder& root, const std::string& inside = {});
  /// Says whether the game's data is in `root`, or in a folder just inside it.
  bool add(GameFolder root);

  [[nodiscard]] bool has(std::string_view name) const;
  /// In lower case, and in order.
  [[nodiscard]] std::vector<std::string> list(std::string_view folder) const;
  /// Throws an Error that names what is missing.
  [[nodiscard]] GameFile read(std::string_view name) const;
  /// Its payload, without any wrapper.
  [[nodiscard]] GameFile read_unwrapped(std::string_view name) const;

  /// The languages that there are archives of, such as "speech" or "text", each with its archive.
  [[nodiscard]] std::map<std::string, std::string> languages(std::string_view kind) const;

  /// Runs `work`. If that throws an Error, it warns that `instead` holds, and returns false.
  bool attempt(std::string_view instead, const std::function<void()>& work) const;

  Tell warn;

 private:
  std::vector<GameFolder> roots_;
};

}  // namespace hairpin::cmr2
