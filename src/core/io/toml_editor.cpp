#include "core/io/toml_editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "core/io/files.h"
#include "core/io/toml_value.h"
#include "core/text.h"

namespace hairpin {
namespace {

constexpr std::size_t no_position = std::string_view::npos;

std::string without_white_space(std::string_view text) {
  std::string kept(text);
  std::erase_if(
      kept, [](char letter) { return std::string_view(" \t\r\n").find(letter) != no_position; });
  return kept;
}

/// Returns the comments between two items of a list, each with the white space before it.
std::string comments_in_gap(std::string_view gap) {
  std::string comments;
  for (std::size_t mark = gap.find('#'); mark != no_position; mark = gap.find('#')) {
    const std::size_t end = std::min(gap.find_first_of("\r\n", mark), gap.size());
    std::string space(gap.substr(0, mark));
    std::erase(space, ',');
    comments += space.append(gap.substr(mark, end - mark));
    gap.remove_prefix(end);
  }
  return comments;
}

struct TomlAssignment {
  std::string section, key, value;
};

/// A TOML text and its parsed values. Its members return edited copies of the text.
class TomlDocument {
 public:
  /// Throws an Error if too many lines are not TOML.
  explicit TomlDocument(std::string text)
      : text_(std::move(text)),
        parsed_(
            TomlValue::blank_bad_lines(text_, "", [this](const std::string&) { ++bad_lines_; })),
        root_(TomlValue::parse(parsed_, "")) {}

  /// Returns the text with that value set, or nothing if every edit would damage the rest.
  [[nodiscard]] std::optional<std::string> with(TomlAssignment wanted) const {
    wanted.value = with_own_line_ends(wanted.value);
    const std::optional<TomlValue> old = find(wanted);
    if (!old) return first_that_works(insertions(wanted), wanted);
    if (is_list_of_headers(*old)) {
      const std::string rest = without_tables(*old);
      if (count_bad_toml_lines(rest) > bad_lines_) return std::nullopt;
      const TomlDocument cleared(rest);
      return cleared.first_that_works(cleared.insertions(wanted), wanted);
    }
    if (old->is_list() && wanted.value.starts_with('['))
      wanted.value = with_comments_of(*old, wanted.value);
    return first_that_works({spliced(begin_of(*old), source(*old).size(), wanted.value)}, wanted);
  }

 private:
  [[nodiscard]] std::string_view source(const TomlValue& value) const {
    return value.source_in(parsed_);
  }
  [[nodiscard]] std::size_t begin_of(const TomlValue& value) const {
    return source(value).data() - parsed_.data();
  }
  [[nodiscard]] std::size_t end_of(const TomlValue& value) const {
    return begin_of(value) + source(value).size();
  }
  [[nodiscard]] std::size_t line_begin(std::size_t offset) const {
    const std::size_t after_mark = text_.size() - without_byte_order_mark(text_).size();
    return std::max(offset == 0 ? 0 : text_.rfind('\n', offset - 1) + 1, after_mark);
  }
  [[nodiscard]] std::size_t line_end(std::size_t offset) const {
    return std::min(text_.find_first_of("\r\n", offset), text_.size());
  }
  [[nodiscard]] std::string spliced(std::size_t begin, std::size_t size,
                                    const std::string& part) const {
    return std::string(text_).replace(begin, size, part);
  }
  [[nodiscard]] std::string newline() const {
    return text_.find("\r\n") == no_position ? "\n" : "\r\n";
  }
  [[nodiscard]] std::string with_own_line_ends(std::string_view part) const {
    const std::string ending = newline();
    std::string converted;
    for (const char letter : part) converted += letter == '\n' ? ending : std::string(1, letter);
    return converted;
  }

  /// Section names are case-insensitive, so several may match.
  [[nodiscard]] std::vector<TomlValue> sections_named(const std::string& name) const {
    std::vector<TomlValue> sections;
    for (const std::string& key : root_.keys()) {
      if (lower_case(key) == name && root_[key].is_table()) sections.push_back(root_[key]);
    }
    return sections;
  }

  /// Returns the last value of that name, which is the one in effect.
  [[nodiscard]] std::optional<TomlValue> find(const TomlAssignment& wanted) const {
    std::optional<TomlValue> found;
    for (const TomlValue& section : sections_named(wanted.section)) {
      for (const std::string& key : section.keys()) {
        if (lower_case(key) == wanted.key) found = section[key];
      }
    }
    return found;
  }

  /// Each edit is parsed again, so a layout that misleads the editor cannot damage the file.
  [[nodiscard]] std::optional<std::string> first_that_works(const std::vector<std::string>& edits,
                                                            const TomlAssignment& wanted) const {
    for (const std::string& edit : edits) {
      if (count_bad_toml_lines(edit) > bad_lines_) continue;
      const TomlDocument edited(edit);
      const std::optional<TomlValue> value = edited.find(wanted);
      if (value && edited.source(*value) == wanted.value) return edit;
    }
    return std::nullopt;
  }

  /// Returns an edit for each line that assigns to the key but is not TOML, such as `calls =
  /// early`.
  [[nodiscard]] std::vector<std::string> corrections(const TomlAssignment& wanted) const {
    std::vector<std::string> edits;
    for (std::size_t begin = line_begin(0), end = 0; begin < text_.size(); begin = end + 1) {
      end = line_end(begin);
      const std::string_view line = std::string_view(text_).substr(begin, end - begin);
      const std::size_t equals = line.find('=');
      if (equals == no_position || line == std::string_view(parsed_).substr(begin, line.size()))
        continue;
      const std::string key = lower_case(without_white_space(line.substr(0, equals)));
      if (key != wanted.key && key != wanted.section + "." + wanted.key) continue;
      const std::string_view code = line.substr(0, line.find('#', equals));
      const std::size_t last = code.find_last_not_of(" \t") + 1;
      const std::size_t first = std::min(code.find_first_not_of(" \t", equals + 1), last);
      edits.push_back(spliced(begin + first, last - first, wanted.value));
    }
    return edits;
  }

  /// Returns the candidate edits that add a missing key, best first.
  [[nodiscard]] std::vector<std::string> insertions(const TomlAssignment& wanted) const {
    std::vector<std::string> edits = corrections(wanted);
    const std::string pair = fmt::format("{} = {}", wanted.key, wanted.value);
    for (const TomlValue& section : sections_named(wanted.section)) {
      const std::size_t begin = begin_of(section);
      if (source(section).starts_with('{')) {
        edits.push_back(spliced(begin + 1, 0, " " + pair + (section.keys().empty() ? " " : ",")));
      } else if (source(section).starts_with('[')) {
        edits.push_back(spliced(line_end(begin), 0, newline() + pair));
      } else {
        edits.push_back(spliced(line_begin(begin), 0,
                                fmt::format("{}.{}{}", source(section), pair, newline())));
      }
    }
    edits.push_back(fmt::format("{0}{1}{2}[{3}]{2}{4}{2}", text_,
                                text_.ends_with('\n') ? "" : newline(), newline(), wanted.section,
                                pair));
    return edits;
  }

  /// Returns true for an array of tables that is written with `[[section.key]]` headers.
  [[nodiscard]] bool is_list_of_headers(const TomlValue& value) const {
    return value.is_list() && !value.items().empty() && value.items().front().is_table() &&
           source(value.items().front()).starts_with("[[");
  }

  /// Returns the text without the list's headers and key-value pairs. Their comments are kept.
  [[nodiscard]] std::string without_tables(const TomlValue& list) const {
    std::vector<TomlValue> parts;
    for (const TomlValue& item : list.items()) {
      parts.push_back(item);
      for (const std::string& key : item.keys()) parts.push_back(item[key]);
    }
    std::string kept;
    std::size_t next = 0;
    for (const TomlValue& part : parts) {
      const std::size_t begin = std::max(line_begin(begin_of(part)), next);
      kept.append(text_, next, begin - next);
      next = std::max(end_of(part), next);
      if (text_.compare(next, newline().size(), newline()) == 0) next += newline().size();
    }
    return kept.append(text_, next);
  }

  /// Copies the old list's comments into the new one. A comment stays after its item, or moves to
  /// the end if the item is gone.
  [[nodiscard]] std::string with_comments_of(const TomlValue& old, const std::string& list) const {
    // Each pair is an item and the comments after it.
    std::vector<std::pair<std::string, std::string>> notes(1);
    std::size_t next = begin_of(old);
    const auto close_gap = [&](std::size_t end) {
      notes.back().second =
          comments_in_gap(std::string_view(parsed_).substr(next + 1, end - next - 1));
    };
    for (const TomlValue& item : old.items()) {
      close_gap(begin_of(item));
      notes.emplace_back(without_white_space(source(item)), "");
      next = end_of(item) - 1;
    }
    close_gap(end_of(old));
    if (std::ranges::all_of(notes, [](const auto& note) { return note.second.empty(); }))
      return list;

    std::string merged = "[" + std::exchange(notes.front().second, {});
    const TomlDocument wanted("list = " + list);
    for (const TomlValue& item : wanted.root_["list"].items()) {
      merged += fmt::format("{}  {},", newline(), wanted.source(item));
      const auto note = std::ranges::find(notes, without_white_space(wanted.source(item)),
                                          &std::pair<std::string, std::string>::first);
      if (note != notes.end()) merged += std::exchange(note->second, {});
    }
    for (const auto& [item, comments] : notes) {
      if (!comments.empty()) merged += newline() + "  " + comments.substr(comments.find('#'));
    }
    return merged + newline() + "]";
  }

  std::string text_;
  int bad_lines_ = 0;
  std::string parsed_;  ///< This is `text_` with spaces in place of the lines that are not TOML.
  TomlValue root_;
};

}  // namespace

int count_bad_toml_lines(std::string_view text) {
  int count = 0;
  try {
    static_cast<void>(TomlValue::blank_bad_lines(text, "", [&](const std::string&) { ++count; }));
  } catch (const Error&) {
    return std::numeric_limits<int>::max();
  }
  return count;
}

std::string apply_toml_changes(std::string text, std::string_view before, std::string_view after,
                               const std::string& file_name, const LogSink& warn) {
  const TomlValue old_values = TomlValue::parse(before, file_name);
  const TomlValue new_values = TomlValue::parse(after, file_name);
  for (const std::string& section : new_values.keys()) {
    for (const std::string& key : new_values[section].keys()) {
      const std::string_view value = new_values[section][key].source_in(after);
      if (value == old_values[section][key].source_in(before)) continue;
      if (auto edited = TomlDocument(text).with({section, key, std::string(value)})) {
        text = std::move(*edited);
      } else {
        warn(
            fmt::format("{}: '{}' is not saved, because the file uses its name or '{}' for "
                        "something else",
                        file_name, key, section));
      }
    }
  }
  return text;
}

}  // namespace hairpin
