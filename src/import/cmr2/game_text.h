#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "content/presentation.h"
#include "import/cmr2/installation.h"

namespace hairpin::importer::cmr2 {

/// One language's strings, by the letter of their file: f for the menus, g for the race and s for
/// the service area.
using GameText = std::map<char, std::vector<std::string>>;

/// A file that the copy lacks has no strings.
[[nodiscard]] GameText read_game_text(const Installation& installation,
                                      const std::string& language);

/// Strings whose places are known, and our phrases that they stand for.
struct KnownStrings {
  char file;
  std::size_t first;
  std::vector<std::string> phrases;

  /// Returns whether any of the phrases is in its place in the game's English.
  [[nodiscard]] bool are_found_in(const GameText& english) const;
};
[[nodiscard]] std::vector<KnownStrings> known_strings();

/// Returns the copy's English, which is empty in the Polish edition.
[[nodiscard]] GameText read_english_text(const Installation& installation);

/// Returns a phrase book for each language of the copy.
[[nodiscard]] std::map<std::string, content::PhraseBook> import_phrase_books(
    const Installation& installation);

/// Returns the names in the game's order of cars, or none if the copy has no text.
[[nodiscard]] std::vector<std::string> car_names(const Installation& installation);

}  // namespace hairpin::importer::cmr2
