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

constexpr std::size_t largest_stored_bytes = 16 << 20;

struct NewerFile : Error {
  using Error::Error;
};

/// As it was before an editor or a copy to another system changed its line ends or marked it.
std::string without_marks(std::string_view text) {
  text = without_byte_order_mark(text);
  std::string plain(text.substr(0, text.find_last_not_of(" \r\n") + 1));
  std::erase(plain, '\r');
  return plain;
}

std::string check_line(std::string_view text) {
  return fmt::format("# check {:016x}", hash_text(without_marks(text)));
}

bool passes_check(std::string_view marked) {
  const std::string text = without_marks(marked);
  const std::size_t last_line = text.rfind('\n') + 1;
  return text.substr(last_line) == check_line(text.substr(0, last_line));
}

/// Whether a file with no check is the start of its copy, and ends where no person would end it.
bool is_cut_short(std::string_view text, std::string_view copy) {
  const std::string found = without_marks(text);
  const std::string whole = without_marks(copy);
  if (found.size() >= whole.size() || !whole.starts_with(found)) return false;
  if (found.empty() || count_bad_toml_lines(found) > count_bad_toml_lines(whole)) return true;
  const std::size_t line_end = whole.find('\n', found.size());
  return !text.ends_with('\n') && line_end != found.size() && line_end != std::string::npos;
}

void ignore_complaint(const std::string& /*complaint*/) {}

}  // namespace

StoredFile::StoredFile(Storage& storage, FileFormat format, LogSink log, Reader read, Writer write)
    : storage_(storage),
      format_(format),
      log_(std::move(log)),
      read_(std::move(read)),
      write_(std::move(write)) {
  load(log_);
}

void StoredFile::refresh() { load(ignore_complaint); }

void StoredFile::load(const LogSink& complain) {
  const bool was_left_alone = left_alone_;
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
    left_alone_ = false;
    read_or_recover(complain);
    if (is_edited()) saved_values_ = write_();
  } catch (const Error& error) {
    left_alone_ = true;
    if (!was_left_alone)
      log_(fmt::format("{}; it is left alone, so changes to it will not be saved", error.what()));
  }
}

void StoredFile::read_or_recover(const LogSink& complain) {
  const std::string path = storage_.path_of(format_.name);
  if (!seen_) {
    if (!is_edited() && storage_.read(copy_name())) recover(path + " is missing");
  } else if (seen_->find('\0') != std::string::npos) {
    recover(path + " is not UTF-8 text");
  } else if (is_edited() && is_cut_short(*seen_, storage_.read(copy_name()).value_or(""))) {
    recover(path + " is cut short");
  } else {
    try {
      read_text(*seen_, format_.name, complain);
    } catch (const NewerFile&) {
      throw;
    } catch (const Error& damage) {
      if (is_edited()) {
        // Its author can mend it where it is.
        read_copy();
        throw;
      }
      recover(damage.what());
    }
  }
}

void StoredFile::read_text(std::string_view text, const std::string& name,
                           const LogSink& complain) const {
  const std::string path = storage_.path_of(name);
  if (text.size() > largest_stored_bytes)
    throw Error("{} is larger than {} MB", path, largest_stored_bytes >> 20);
  if (!is_edited() && !passes_check(text)) throw Error("{} is damaged", path);

  std::vector<std::string> complaints;
  const LogSink hold_back = [&](const std::string& complaint) { complaints.push_back(complaint); };
  const TomlValue table = is_edited() ? TomlValue::parse_leniently(text, path, hold_back)
                                      : TomlValue::parse(text, path);
  if (table.keys().empty() && !complaints.empty()) throw Error("{}", complaints.front());
  if (table.has("version") &&
      table["version"].integer(1, std::numeric_limits<int>::max()) > format_.version)
    throw NewerFile("{} is from a newer version of Hairpin", path);
  read_(table, hold_back);
  std::ranges::for_each(complaints, complain);
}

std::optional<std::string> StoredFile::read_copy() const {
  std::optional<std::string> copy = storage_.read(copy_name());
  try {
    if (copy) read_text(*copy, copy_name(), ignore_complaint);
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
  // What is left of a bad copy may be worth mending too, and the next save would go over it.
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
  if (left_alone_) return false;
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
