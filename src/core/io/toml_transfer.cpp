#include "core/io/toml_transfer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <list>
#include <sstream>

namespace hairpin {
namespace {

template <class Scalar>
std::string format_toml_scalar(Scalar value) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value(value));
  return out.str();
}

}  // namespace

/// A node of the document that is being written. toml++ formats the scalars, but its own tables
/// would sort the keys and have no comments.
struct TomlTransfer::Output {
  std::string key, comment;
  std::string scalar;  ///< Already formatted. Empty for a list or a table.
  bool is_list = false;
  Layout layout = Layout::headers;
  std::list<Output> children;  ///< A linked list, so that cursors stay valid as it grows.

  [[nodiscard]] bool has_header() const { return scalar.empty() && layout == Layout::headers; }

  /// The text that follows `key = `.
  [[nodiscard]] std::string inline_text() const {
    if (!scalar.empty()) return scalar;
    std::vector<std::string> parts;
    parts.reserve(children.size());
    for (const Output& child : children)
      parts.push_back((is_list ? "" : child.key + " = ") + child.inline_text());
    if (!is_list) return fmt::format("{{ {} }}", fmt::join(parts, ", "));
    if (parts.empty() || layout == Layout::one_line)
      return fmt::format("[{}]", fmt::join(parts, ", "));
    return fmt::format("[\n  {},{}]", fmt::join(parts, ",\n  "),
                       layout == Layout::compact_rows ? "" : "\n");
  }

  /// TOML requires a table's own pairs to come before its sub-tables. `prefix` is its dotted path.
  void append_table(std::string& text, const std::string& prefix) const {
    for (const Output& child : children) {
      if (!child.has_header())
        text += fmt::format("{}{} = {}\n", child.comment, child.key, child.inline_text());
    }
    for (const Output& child : children) {
      if (child.has_header()) child.append_with_header(text, prefix + child.key);
    }
  }

  void append_with_header(std::string& text, const std::string& path) const {
    if (!comment.empty()) text += (text.empty() ? "" : "\n") + comment;
    if (!is_list) {
      text += fmt::format("\n[{}]\n", path);
      append_table(text, path + ".");
      return;
    }
    for (const Output& item : children) {
      text += fmt::format("\n[[{}]]\n", path);
      item.append_table(text, path + ".");
    }
  }
};

std::string TomlTransfer::write(const std::function<void(const TomlTransfer&)>& transfer) {
  Output root;
  transfer(TomlTransfer(root));
  std::string text;
  root.append_table(text, "");
  return text;
}

TomlTransfer TomlTransfer::operator[](std::string_view key) const {
  if (source_) return TomlTransfer((*source_)[key]);
  std::list<Output>& children = output_->children;
  const auto found = std::ranges::find(children, key, &Output::key);
  if (found != children.end()) return TomlTransfer(*found);
  children.push_back({.key = std::string(key)});
  return TomlTransfer(children.back());
}

bool TomlTransfer::has(std::string_view key, bool has_value) const {
  return source_ ? source_->has(key) : has_value;
}

TomlTransfer TomlTransfer::with_layout(Layout layout) const {
  if (!source_) output_->layout = layout;
  return *this;
}

void TomlTransfer::comment(std::string_view lines) const {
  while (!source_ && !lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    output_->comment += fmt::format("# {}\n", line);
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  }
}

void TomlTransfer::check(bool is_valid, std::string_view why) const {
  if (source_ && !is_valid) source_->fail(why);
}

void TomlTransfer::boolean(bool& value) const {
  if (source_) {
    value = source_->boolean();
  } else {
    output_->scalar = format_toml_scalar(value);
  }
}

void TomlTransfer::text(std::string& value) const {
  if (source_) {
    value = source_->text();
  } else {
    output_->scalar = TomlValue::quoted(value);
  }
}

void TomlTransfer::number(float& value) const {
  if (source_) {
    value = source_->number();
  } else {
    // toml++ has only doubles, and would write 0.985F as 0.98500001430511475.
    output_->scalar = fmt::to_string(value);
  }
}

void TomlTransfer::hash(std::uint64_t& value) const {
  if (source_) {
    value = source_->hash();
  } else {
    output_->scalar = TomlValue::quoted(fmt::format("{:016x}", value));
  }
}

void TomlTransfer::integer(int& value) const {
  if (source_) {
    value = source_->integer();
  } else {
    output_->scalar = format_toml_scalar(std::int64_t{value});
  }
}

int TomlTransfer::bounded_integer(int value, int min, int max) const {
  if (source_) return source_->integer(min, max);
  integer(value);
  return value;
}

void TomlTransfer::one_of(int& index, std::span<const char* const> names) const {
  if (source_) {
    index = static_cast<int>(source_->one_of(names));
  } else {
    output_->scalar = TomlValue::quoted(names[index]);
  }
}

std::vector<TomlTransfer> TomlTransfer::items(std::size_t count, Layout layout) const {
  std::vector<TomlTransfer> cursors;
  if (source_) {
    for (const TomlValue& item : source_->items()) cursors.emplace_back(item);
    return cursors;
  }
  output_->is_list = true;
  output_->layout = layout;
  output_->children.resize(count);
  for (Output& item : output_->children) cursors.push_back(TomlTransfer(item));
  return cursors;
}

std::vector<TomlTransfer> TomlTransfer::exact_items(std::size_t count, Layout layout) const {
  std::vector<TomlTransfer> cursors = items(count, layout);
  if (cursors.size() != count) check(false, fmt::format("must be a list of {}", count));
  return cursors;
}

}  // namespace hairpin
