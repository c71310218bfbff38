#include "ui/visitor_wording.h"

#include <algorithm>

namespace hairpin::ui {
namespace {

void erase_phrase(std::string& text, std::string_view phrase) {
  for (std::size_t at = 0; (at = text.find(phrase, at)) != std::string::npos;)
    text.erase(at, phrase.size());
}

void erase_folders(std::string& text) {
  for (std::size_t at = 0; (at = text.find(browser_files_folder, at)) != std::string::npos;) {
    const std::size_t end = text.find('/', at + browser_files_folder.size());
    if (end == std::string::npos) break;
    text.erase(at, end + 1 - at);
  }
  for (const std::string_view folder :
       {"stages/", "roads/", "cars/", "backups/", "replays/", "recent/", "records/"}) {
    if (text.starts_with(folder)) text.erase(0, folder.size());
  }
}

/// Advice comes last in a message, so the text is cut at the clause that has the first command.
void erase_commands(std::string& text) {
  std::size_t command = std::string::npos;
  for (const char* sign : {" --", "`hairpin ", ": hairpin ", "`osmium ", "`gdalwarp "})
    command = std::min(command, text.find(sign));
  if (command == std::string::npos) return;
  std::size_t clause = 0;
  for (const char* separator : {"; ", ". ", ", "}) {
    const std::size_t at = text.rfind(separator, command);
    if (at != std::string::npos) clause = std::max(clause, at);
  }
  if (clause > 0) text.resize(clause);
}

}  // namespace

std::string worded_for_visitor(std::string text) {
  erase_folders(text);
  erase_phrase(text, " or with --data");
  erase_phrase(text, " --data with");
  erase_commands(text);
  return text;
}

}  // namespace hairpin::ui
