#include "import/cmr2/game_text.h"

#include <fmt/format.h>

#include "core/io/toml_value.h"
#include "formats/cmr2/media.h"

namespace hairpin::importer::cmr2 {
namespace {

/// Every language has its strings in the same order, so the English ones serve as the keys.
content::PhraseBook aligned_phrases(const GameText& english, const GameText& other) {
  content::PhraseBook book;
  for (const auto& [file, phrases] : english) {
    // Files of different lengths have a string missing somewhere, and all after it would be wrong.
    if (!other.contains(file) || other.at(file).size() != phrases.size()) continue;
    for (std::size_t index = 0; index < phrases.size(); ++index)
      book.try_emplace(lower_case(phrases[index]), other.at(file)[index]);
  }
  return book;
}

}  // namespace

GameText read_game_text(const Installation& installation, const std::string& language) {
  const auto archives = installation.languages("text");
  GameText text;
  if (!archives.contains(language)) return text;
  installation.attempt("its words are not used", [&] {
    const formats::cmr2::Archive archive(installation.read(archives.at(language)));
    for (const char file : {'f', 'g', 's'}) {
      const std::string member = fmt::format("{}{}.txt", file, language);
      if (const auto found = archive.find(member))
        text[file] = formats::cmr2::read_strings(found->bytes(), member);
    }
  });
  return text;
}

GameText read_english_text(const Installation& installation) {
  const std::string language = installation.main_language("text");
  return language.starts_with("eng") ? read_game_text(installation, language) : GameText();
}

bool KnownStrings::are_found_in(const GameText& english) const {
  if (!english.contains(file)) return false;
  const std::vector<std::string>& strings = english.at(file);
  for (std::size_t index = 0; index < phrases.size() && first + index < strings.size(); ++index) {
    if (lower_case(strings[first + index]).starts_with(phrases[index])) return true;
  }
  return false;
}

std::vector<KnownStrings> known_strings() {
  std::vector<KnownStrings> all;
  for (const TomlValue& row : TomlValue::from_asset("cmr2.toml")["strings"].items()) {
    KnownStrings& run = all.emplace_back(
        KnownStrings{row["file"].text().front(), static_cast<std::size_t>(row["first"].integer())});
    for (const TomlValue& phrase : row["phrases"].items()) run.phrases.push_back(phrase.text());
  }
  return all;
}

std::map<std::string, content::PhraseBook> import_phrase_books(const Installation& installation) {
  const GameText english = read_english_text(installation);
  std::vector<KnownStrings> runs = known_strings();
  // Without any English, the places can only be trusted.
  if (!english.empty())
    std::erase_if(runs, [&](const KnownStrings& run) { return !run.are_found_in(english); });
  std::map<std::string, content::PhraseBook> books;
  for (const auto& [language, archive] : installation.languages("text")) {
    GameText text = read_game_text(installation, language);
    content::PhraseBook book = aligned_phrases(english, text);
    for (const KnownStrings& run : runs) {
      const std::vector<std::string>& strings = text[run.file];
      if (run.first + run.phrases.size() > strings.size()) continue;
      for (std::size_t index = 0; index < run.phrases.size(); ++index)
        book[run.phrases[index]] = strings[run.first + index];
    }
    if (!book.empty()) books[language] = std::move(book);
  }
  return books;
}

std::vector<std::string> car_names(const Installation& installation) {
  constexpr std::size_t earliest_name = 170, latest_name = 200;
  constexpr std::size_t names = 22;
  constexpr std::size_t place_of_205 = 19;
  const std::vector<std::string> strings =
      read_game_text(installation, installation.main_language("text"))['g'];
  // The index of the first name is not known, so it is found from the one car whose name has its
  // code.
  for (std::size_t first = earliest_name; first <= latest_name && first + names <= strings.size();
       ++first) {
    if (strings[first + place_of_205].find("205") != std::string::npos)
      return {&strings[first], &strings[first] + names};
  }
  constexpr std::size_t likeliest_name = 195;
  if (strings.size() < likeliest_name + names) return {};
  return {&strings[likeliest_name], &strings[likeliest_name] + names};
}

}  // namespace hairpin::importer::cmr2
