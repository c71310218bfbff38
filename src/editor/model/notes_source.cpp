#include "editor/model/notes_source.h"

#include <algorithm>

#include "import/user_files/stage_file.h"

namespace hairpin::editor {
namespace {

/// Returns the length of the escape sequence that `rest` begins with.
std::size_t escape_length(std::string_view rest) {
  if (rest[1] == 'u') return 6;
  if (rest[1] == 'U') return 10;
  // A backslash at the end of a line takes all the white space after it.
  return std::max<std::size_t>(std::min(rest.find_first_not_of(" \t\r\n", 1), rest.size()), 2);
}

/// Decodes a basic string's escapes, and pads each with spaces to its own length.
std::string unescaped_in_place(std::string_view source) {
  std::string text(source);
  for (std::size_t at = source.find('\\'); at != std::string_view::npos;) {
    const std::string_view escape = source.substr(at, escape_length(source.substr(at)));
    std::string meaning = TomlValue::parse(fmt::format(R"(x = """{} """)", escape), "")["x"].text();
    meaning.resize(escape.size(), ' ');
    text.replace(at, escape.size(), meaning);
    at = source.find('\\', at + escape.size());
  }
  return text;
}

}  // namespace

NotesSource::NotesSource(std::string_view file, const std::string& file_name) {
  const TomlValue table = importer::parse_user_toml(file, file_name);
  const std::optional<TomlValue> notes = table.find("notes");
  if (!notes) throw Error("{}: only a stage that is made of pace notes can be edited", file_name);
  is_list = notes->is_list();
  if (!is_list) static_cast<void>(notes->text());
  constexpr std::size_t max_items = 5000;
  const std::vector<TomlValue> values = is_list ? notes->items() : std::vector{*notes};
  if (values.size() > max_items) notes->fail("may have at most 5,000 items to be edited");
  const std::string_view whole = notes->source_in(file);
  begin = whole.data() - file.data();
  text.assign(whole.size(), ' ');
  for (const TomlValue& value : values) {
    const std::string_view source = value.source_in(file);
    Item& item = items.emplace_back();
    item.begin = source.data() - file.data();
    item.end = item.begin + source.size();
    if (value.is_text()) {
      item.quotes = source.starts_with(std::string(3, source.front())) ? 3 : 1;
    } else {
      static_cast<void>(value.integer());
    }
    const std::string_view inside = source.substr(item.quotes, source.size() - 2 * item.quotes);
    const std::string line =
        (source.starts_with('"') ? unescaped_in_place(inside) : std::string(inside)) + '\n';
    text.replace(item.begin + item.quotes - begin, line.size(), line);
  }
}

const NotesSource::Item& NotesSource::item_at(std::size_t offset) const {
  return *std::ranges::upper_bound(items, offset, {}, &Item::end);
}

}  // namespace hairpin::editor
