#include "ui/phrases.h"

#include <map>

namespace hairpin {
namespace {

using Phrasebook = std::map<std::string, std::string, std::less<>>;

Phrasebook& phrasebook() {
  static Phrasebook book;
  return book;
}

}  // namespace

void set_phrases(const Table& translations) {
  Phrasebook book;
  for (const std::string& english : translations.keys()) {
    if (const std::string other = translations[english].text(); !other.empty())
      book[english] = other;
  }
  phrasebook() = std::move(book);
}

void use_english() { phrasebook().clear(); }

std::string tr(std::string_view english) {
  const auto found = phrasebook().find(english);
  return found == phrasebook().end() ? std::string(english) : found->second;
}

std::string tr_with(std::string_view english, fmt::format_args arguments) {
  try {
    return fmt::vformat(tr(english), arguments);
  } catch (const fmt::format_error&) {
    return fmt::vformat(english, arguments);
  }
}

}  // namespace hairpin
