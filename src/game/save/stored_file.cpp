#include "game/save/stored_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "core/hash.h"
#include "core/io/toml_editor.h"
#include "core/text.h"

namespace hairpin::game {
namespace {

constexpr std::size_t max_stored_bytes = 16 << 20;

struct NewerFile : Error {
  using Error::Error;
};

/// Removes a byte order mark, carriage returns and trailing white space, which an editor or a copy
/// to another system may have added.
std::string normalised_text(std::string_view text) {
  text = without_byte_order_mark(text);
  std::string plain(text.substr(0, text.find_last_not_of(" \r\n") + 1));
  std::erase(plain, '\r');
  return plain;
}

std::string check_line(std::string_view text) {
  return fmt::format("# check {:016x}", hash_text(normalised_text(text)));
}

bool passes_check(std::string_view marked) {
  const std::string text = normalised_text(marked);
  const std::size_t last_line = text.rfind('\n') + 1;
  return text.substr(last_line) == check_line(text.substr(0, last_line));
}

/// Detects truncation in a file with no checksum: it is a prefix of its backup, and ends where no
/// user would end it.
bool is_cut_short(std::string_view text, std::string_view copy) {
  const std::string found = normalised_text(text);
  const std::string whole = normalised_text(copy);
  if (found.size() >= whole.size() || !whole.starts_with(found)) return false;
  if (found.empty() || count_bad_toml_lines(found) > count_bad_toml_lines(whole)) return true;
  const std::size_t line_end = whole.find('\n', found.size());
  return !text.ends_with('\n') && line_end != found.size() && line_end != std::string::npos;
}

void ignore_warning(const std::string& /*warning*/) {}

}  // namespace

StoredFile::StoredFile(Storage& storage, FileFormat format, LogSink log, Reader read, Writer write)
    : storage_(storage),
      format_(format),
      log_(std::move(log)),
      read_(std::move(read)),
      write_(std::move(write)) {
  load(log_);
}

void StoredFile::refresh() { load(ignore_warning); }

void StoredFile::load(const LogSink& warn) {
  const bool was_read_only = read_only_;
  try {
    const bool was_readable = std::exchange(readable_, false);
    std::optional<std::string> text = storage_.read(format_.name);
    readable_ = true;
    if (was_readable && text == seen_) return;
    if (text && std::exchange(unsaved_, false))
      log_(
          fmt::format("{} has been changed elsewhere; what could not be saved here gives way to it",
                      storage_.path_of(format_.name)));
    seen_ = std::move(text);
    read_only_ = false;
    read_or_recover(warn);
    if (is_edited()) saved_values_ = write_();
  } catch (const Error& error) {
    read_only_ = true;
    if (!was_read_only)
      log_(fmt::format("{}; it is left alone, so changes to it will not be saved", error.what()));
  }
}

void StoredFile::read_or_recover(const LogSink& warn) {
  const std::string path = storage_.path_of(format_.name);
  if (!seen_) {
    if (!is_edited() && storage_.read(copy_name())) recover(path + " is missing");
  } else if (seen_->find('\0') != std::string::npos) {
    recover(path + " is not UTF-8 text");
  } else if (is_edited() && is_cut_short(*seen_, storage_.read(copy_name()).value_or(""))) {
    recover(path + " is cut short");
  } else {
    try {
      read_text(*seen_, format_.name, warn);
    } catch (const NewerFile&) {
      throw;
    } catch (const Error& damage) {
      if (is_edited()) {
        // The file stays in place, so that the user can correct it.
        read_copy();
        throw;
      }
      recover(damage.what());
    }
  }
}

void StoredFile::read_text(std::string_view text, const std::string& name,
                           const LogSink& warn) const {
  const std::string path = storage_.path_of(name);
  if (text.size() > max_stored_bytes)
    throw Error("{} is larger than {} MB", path, max_stored_bytes >> 20);
  if (!is_edited() && !passes_check(text)) throw Error("{} is damaged", path);

  std::vector<std::string> warnings;
  const LogSink hold_back = [&](const std::string& warning) { warnings.push_back(warning); };
  const TomlValue table = is_edited() ? TomlValue::parse_leniently(text, path, hold_back)
                                      : TomlValue::parse(text, path);
  if (table.keys().empty() && !warnings.empty()) throw Error("{}", warnings.front());
  if (table.has("version") &&
      table["version"].integer(1, std::numeric_limits<int>::max()) > format_.version)
    throw NewerFile("{} is from a newer version of Hairpin", path);
  read_(table, hold_back);
  std::ranges::for_each(warnings, warn);
}

std::optional<std::string> StoredFile::read_copy() const {
  std::optional<std::string> copy = storage_.read(copy_name());
  try {
    if (copy) read_text(*copy, copy_name(), ignore_warning);
  } catch (const NewerFile&) {
    throw;
  } catch (const Error&) {
    copy.reset();
  }
  return copy;
}

void StoredFile::recover(const std::string& why) {
  const auto lock = storage_.lock();
  // Another copy of the game may have recovered it, and saved more, while this one waited.
  if (storage_.read(format_.name) != seen_) {
    refresh();
    return;
  }
  const std::optional<std::string> copy = read_copy();
  std::string aside;
  for (int number = 1; aside.empty() || storage_.read(aside); ++number)
    aside = fmt::format("{}.damaged-{}", format_.name, number);
  log_(fmt::format(
      "{}{}; {}", why, seen_ ? ", and is set aside as " + aside : "",
      copy ? "its last good copy is loaded" : "there is no good copy, so it starts afresh"));

  if (seen_) storage_.replace_like(aside, *seen_, format_.name);
  if (copy) {
    storage_.replace(format_.name, *copy);
  } else if (seen_) {
    storage_.remove(storage_.target_of(format_.name));
  }
  seen_ = copy;
  // A damaged backup may be worth repairing too, and the next save would overwrite it.
  if (const auto bad_copy = copy ? std::nullopt : storage_.read(copy_name())) {
    storage_.replace_like(aside + ".bak", *bad_copy, copy_name());
    storage_.remove(storage_.target_of(copy_name()));
  }
}

std::string StoredFile::text_of(const std::string& values) const {
  if (is_edited() && seen_)
    return apply_toml_changes(*seen_, saved_values_, values, storage_.path_of(format_.name), log_);
  const std::string text = fmt::format("version = {}\n{}", format_.version, values);
  return is_edited() ? text : text + check_line(text) + "\n";
}

bool StoredFile::change(const std::function<void()>& edit) {
  const auto lock = storage_.lock();
  refresh();
  edit();
  if (read_only_) return false;
  unsaved_ = true;
  try {
    const std::string values = write_();
    const std::string text = text_of(values);
    if (text != seen_) storage_.replace(format_.name, text);
    unsaved_ = false;
    seen_ = text;
    if (is_edited()) saved_values_ = values;
    if (text != storage_.read(copy_name())) storage_.replace_like(copy_name(), text, format_.name);
  } catch (const Error& error) {
    log_(fmt::format("{}; {}", error.what(),
                     unsaved_ ? "what was saved before is unharmed" : "the save itself is safe"));
  }
  return !unsaved_;
}

}  // namespace hairpin::game
