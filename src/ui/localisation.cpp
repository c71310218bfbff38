#include "ui/localisation.h"

#include <filesystem>
#include <map>
#include "core/error.h"
#include "core/io/files.h"

namespace hairpin::ui {
namespace {

constexpr const char* languages_folder = "languages";

using Translations = std::map<std::string, std::string, std::less<>>;

Translations& active_translations() {
  static Translations book;
  return book;
}

content::PhraseBook& active_phrase_book() {
  static content::PhraseBook book;
  return book;
}

}  // namespace

void set_translations(const TomlValue& translations) {
  Translations book;
  for (const std::string& english : translations.keys()) {
    if (const std::string other = translations[english].text(); !other.empty())
      book[english] = other;
  }
  active_translations() = std::move(book);
}

void use_english() {
  active_translations().clear();
  active_phrase_book().clear();
}

std::string tr(std::string_view english) {
  if (const content::PhraseBook& book = active_phrase_book(); !book.empty()) {
    if (const auto found = book.find(lower_case(english)); found != book.end())
      return found->second;
  }
  const auto found = active_translations().find(english);
  return found == active_translations().end() ? std::string(english) : found->second;
}

std::string tr_with(std::string_view english, fmt::format_args arguments) {
  try {
    return fmt::vformat(tr(english), arguments);
  } catch (const fmt::format_error&) {
    return fmt::vformat(english, arguments);
  }
}

std::vector<std::string> installed_languages(const Storage& storage,
                                             const content::Presentation* disc) {
  std::vector<std::string> names;
  if (disc != nullptr) {
    for (const auto& [name, book] : disc->languages) names.push_back(name);
  }
  for (const std::filesystem::path file : storage.list(languages_folder)) {
    if (file.extension() == ".toml") names.push_back(file.stem().string());
  }
  return names;
}

void load_language(const Storage& storage, const std::string& language,
                   const content::Presentation* disc) {
  use_english();
  if (language.empty()) return;
  if (is_disc_language(language)) {
    if (disc == nullptr || !disc->languages.contains(language))
      throw Error("{} is on no disc that is in use, so the language is English", language);
    active_phrase_book() = disc->languages.at(language);
    return;
  }
  const std::string name = fmt::format("{}/{}.toml", languages_folder, language);
  const std::optional<std::string> text = storage.read(name);
  if (!text)
    throw Error("{}: there is no such file, so the language is English", storage.path_of(name));
  set_translations(TomlValue::parse(*text, storage.path_of(name)));
}

}  // namespace hairpin::ui
