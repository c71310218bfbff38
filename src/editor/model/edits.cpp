#include "editor/model/edits.h"

#include <algorithm>

#include "core/io/toml_value.h"
#include "core/text.h"

namespace hairpin::editor {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string safe_words(std::string_view words) {
  std::string safe;
  for (const char letter : words) {
    const bool is_control = static_cast<unsigned char>(letter) < ' ' || letter == 0x7f;
    const bool doubles_slash = letter == '/' && safe.ends_with('/');
    if (!is_control && !doubles_slash && std::string_view("\"'\\#").find(letter) == nowhere)
      safe += letter;
  }
  return safe;
}

/// Returns the words as an item of a list.
std::string list_item_of(const std::string& words) {
  constexpr std::size_t max_digits = 5;
  const bool is_number = !words.empty() && words.size() <= max_digits && words.front() != '0' &&
                         words.find_first_not_of("0123456789") == nowhere;
  return is_number ? words : TomlValue::quoted(words);
}

std::string line_end_of(std::string_view file) {
  return file.find("\r\n") == nowhere ? "\n" : "\r\n";
}

std::size_t start_of_line_at(std::string_view file, std::size_t offset) {
  const std::size_t after_mark = file.size() - without_byte_order_mark(file).size();
  return std::max(offset == 0 ? 0 : file.rfind('\n', offset - 1) + 1, after_mark);
}

std::size_t after_spaces(std::string_view file, std::size_t offset) {
  return std::min(file.find_first_not_of(" \t", offset), file.size());
}

bool ends_line(std::string_view file, std::size_t offset) {
  offset = after_spaces(file, offset);
  return offset == file.size() || file[offset] == '\r' || file[offset] == '\n';
}

/// Erases a range, and its line too if nothing else is on it.
std::string with_range_erased(std::string file, std::size_t begin, std::size_t end) {
  const std::size_t line = start_of_line_at(file, begin);
  if (after_spaces(file, line) >= begin && ends_line(file, end)) {
    begin = line;
    end = std::min(file.find('\n', end), file.size() - 1) + 1;
  }
  return file.erase(begin, end - begin);
}

/// Returns whether a call runs on into the next, as in "120 L4". Other words in either place could
/// be read as one call.
bool runs_on(const Notes& notes, std::size_t index) {
  return index + 1 < notes.calls.size() &&
         notes.source.between(notes.calls[index].end, notes.calls[index + 1].begin)
                 .find_first_of(",;.|/?:!\n") == nowhere;
}

bool is_whole_list_item(const Notes& notes, const Call& call) {
  const NotesSource::Item& item = notes.source.item_at(call.begin);
  return notes.source.is_list && call.begin == item.begin + item.quotes &&
         call.end == item.end - item.quotes;
}

/// Gives new words to the calls from `first` on.
std::string with_calls_changed(const Notes& notes, std::size_t first,
                               const std::vector<std::string>& words) {
  std::string file = notes.file;
  // The last is changed first, so that the offsets of the others hold.
  for (std::size_t index = first + words.size(); index-- > first;) {
    const Call& call = notes.calls[index];
    std::string safe = safe_words(words[index - first]);
    if (notes.source.item_at(call.begin).quotes == 0) safe = list_item_of(safe);
    file.replace(call.begin, call.end - call.begin, safe + (runs_on(notes, index) ? "," : ""));
  }
  if (first > 0 && runs_on(notes, first - 1)) file.insert(notes.calls[first - 1].end, ",");
  return file;
}

std::string with_only_call(const Notes& notes, const std::string& words) {
  std::string file = notes.file;
  if (notes.source.items.empty()) return file.insert(notes.source.begin + 1, list_item_of(words));
  const NotesSource::Item& item = notes.source.items.front();
  if (item.quotes == 0) return file.insert(item.begin, list_item_of(words) + ", ");
  const std::size_t inside = item.begin + item.quotes;
  if (ends_line(file, inside)) return file.insert(inside, line_end_of(file) + words);
  return file.insert(inside, words + (inside == item.end - item.quotes ? "" : ", "));
}

}  // namespace

std::string with_call_after(const Notes& notes, std::size_t index, std::string_view words) {
  constexpr std::size_t max_line_bytes = 80;
  const std::string safe = safe_words(words);
  if (notes.calls.empty()) return with_only_call(notes, safe);
  const Call& call = notes.calls[index];
  const NotesSource::Item& item = notes.source.item_at(call.begin);
  std::string file = notes.file;
  if (item.quotes == 0 || is_whole_list_item(notes, call))
    return file.insert(item.end, ", " + list_item_of(safe));
  const bool wraps = item.quotes == 3 && ends_line(file, call.end) &&
                     call.end - start_of_line_at(file, call.end) + safe.size() > max_line_bytes;
  return file.insert(
      call.end, (wraps ? line_end_of(file) : ", ") + safe + (runs_on(notes, index) ? "," : ""));
}

std::string with_call_changed(const Notes& notes, std::size_t index, std::string_view words) {
  return with_calls_changed(notes, index, {std::string(words)});
}

std::string without_call(const Notes& notes, std::size_t index) {
  const Call& call = notes.calls[index];
  const NotesSource::Item& item = notes.source.item_at(call.begin);
  const std::string& file = notes.file;
  const bool is_item = item.quotes == 0 || is_whole_list_item(notes, call);
  std::size_t begin = is_item ? item.begin : call.begin, end = is_item ? item.end : call.end;
  const std::size_t next = after_spaces(file, end);
  const std::size_t last = file.find_last_not_of(" \t", begin - 1);
  if (index > 0 && runs_on(notes, index - 1)) {
    // The neighbours must not run together.
    return std::string(file).replace(last + 1, end - last - 1, runs_on(notes, index) ? "," : "");
  }
  if (file[next] == ',') {
    end = after_spaces(file, next + 1);
  } else if (runs_on(notes, index)) {
    end = next;
  } else if (file[last] == ',') {
    begin = last;
  } else if (is_item && &item != &notes.source.items.back()) {
    // Its comma is on another line, and needs an item.
    return std::string(file).replace(begin, end - begin, R"("")");
  }
  return with_range_erased(file, begin, end);
}

std::string with_call_moved(const Notes& notes, std::size_t from, std::size_t to) {
  if (from == to) return notes.file;
  const std::size_t first = std::min(from, to);
  std::vector<std::string> words(std::max(from, to) - first + 1);
  for (std::size_t index = 0; index < words.size(); ++index)
    words[index] = notes.calls[first + index].words;
  std::ranges::rotate(words, from < to ? words.begin() + 1 : words.end() - 1);
  return with_calls_changed(notes, first, words);
}

std::string with_key(const Notes& notes, std::string_view key,
                     const std::optional<std::string>& value) {
  std::string file = notes.file;
  const std::optional<TomlValue> old = TomlValue::parse(file, "The stage").find(key);
  if (old && (old->is_table() || old->is_list())) old->fail("must be a single value");
  if (old) {
    const std::string_view source = old->source_in(file);
    const std::size_t begin = source.data() - file.data();
    if (value) return file.replace(begin, source.size(), *value);
    return with_range_erased(file, start_of_line_at(file, begin),
                             after_spaces(file, begin + source.size()));
  }
  if (!value) return file;
  // A new key goes before the notes, and before any comment that is about them.
  std::size_t line = start_of_line_at(file, notes.source.begin);
  while (line > start_of_line_at(file, 0)) {
    const std::size_t above = start_of_line_at(file, line - 1);
    const std::string_view text = std::string_view(file).substr(above, line - above);
    const bool may_end_string = text.find(R"(""")") != nowhere || text.find("'''") != nowhere;
    if (file[after_spaces(file, above)] != '#' || may_end_string) break;
    line = above;
  }
  return file.insert(line, fmt::format("{} = {}{}", key, *value, line_end_of(file)));
}

}  // namespace hairpin::editor
