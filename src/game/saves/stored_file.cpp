#include "game/saves/stored_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "core/hash.h"

#include "core/text.h"

namespace hairpin {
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

void ignore_complaint(const std::string& /*complaint*/) {}

}  // namespace

void StoredFile::load(const Reader& read) { load(read, tell_); }

void StoredFile::load(const Reader& read, const Tell& complain) {
  const std::string path = storage_.path_of(format_.name);
  const bool edited = format_.author == FileFormat::Author::person;
  try {
    const std::optional<std::string> text = storage_.read(format_.name);
    if (!text) {
      if (!edited && storage_.read(copy_name())) recover(text, path + " is missing", read);
      return;
    }
    try {
      // Cut short at the end of a line, a file without a check would still be TOML.
      const std::string whole =
          edited ? without_marks(storage_.read(copy_name()).value_or("")) : "";
      const std::string found = without_marks(*text);
      // But a person may well have taken whole sections off its end.
      if (found.size() < whole.size() && whole.starts_with(found) &&
          !std::string_view(whole).substr(found.size()).starts_with("\n\n["))
        throw Error("{} is cut short", path);
      read_text(*text, format_.name, read, complain);
    } catch (const NewerFile&) {
      throw;
    } catch (const Error& damage) {
      recover(text, damage.what(), read);
    }
  } catch (const Error& error) {
    left_alone_ = true;
    tell_(fmt::format("{}; it is left alone, so changes to it will not be saved", error.what()));
  }
}

void StoredFile::read_text(std::string_view text, const std::string& name, const Reader& read,
                           const Tell& complain) const {
  const std::string path = storage_.path_of(name);
  const bool edited = format_.author == FileFormat::Author::person;
  if (text.size() > largest_stored_bytes)
    throw Error("{} is larger than {} MB", path, largest_stored_bytes >> 20);
  if (text.find('\0') != std::string_view::npos) throw Error("{} is not UTF-8 text", path);
  if (!edited && !passes_check(text)) throw Error("{} is damaged", path);

  std::vector<std::string> complaints;
  const Tell hold_back = [&](const std::string& complaint) { complaints.push_back(complaint); };
  const Table table =
      edited ? Table::parse_leniently(text, path, hold_back) : Table::parse(text, path);
  if (table.keys().empty()) throw Error("{} holds nothing that can be read", path);
  if (table.has("version") &&
      table["version"].integer(1, std::numeric_limits<int>::max()) > format_.version)
    throw NewerFile("{} is from a newer version of Hairpin", path);
  read(table, hold_back);
  std::ranges::for_each(complaints, complain);
}

void StoredFile::recover(const std::optional<std::string>& damaged, const std::string& why,
                         const Reader& read) {
  std::optional<std::string> copy = storage_.read(copy_name());
  try {
    if (copy) read_text(*copy, copy_name(), read, ignore_complaint);
  } catch (const NewerFile&) {
    throw;
  } catch (const Error&) {
    copy.reset();
  }
  std::string aside;
  for (int number = 1; aside.empty() || storage_.read(aside); ++number)
    aside = fmt::format("{}.damaged-{}", format_.name, number);
  tell_(fmt::format(
      "{}{}; {}", why, damaged ? ", and is set aside as " + aside : "",
      copy ? "its last good copy is loaded" : "there is no good copy, so it starts afresh"));

  const auto lock = storage_.lock();
  if (damaged) storage_.replace(aside, *damaged);
  if (copy) {
    storage_.replace(format_.name, *copy);
  } else if (damaged) {
    storage_.remove(format_.name);
  }
  // What is left of a bad copy may be worth mending too, and the next save would go over it.
  if (!copy && storage_.read(copy_name())) storage_.rename(copy_name(), aside + ".bak");
}

bool StoredFile::change(const Reader& read, const std::function<std::string()>& edit) {
  const auto lock = storage_.lock();
  if (!left_alone_ && !unsaved_) load(read, ignore_complaint);
  std::string text = fmt::format("version = {}\n{}", format_.version, edit());
  if (left_alone_) return false;
  if (format_.author == FileFormat::Author::game) text += check_line(text) + "\n";
  unsaved_ = true;
  try {
    storage_.replace(format_.name, text);
    unsaved_ = false;
    storage_.replace(copy_name(), text);
  } catch (const Error& error) {
    tell_(fmt::format("{}; {}", error.what(),
                      unsaved_ ? "what was saved before is unharmed" : "the save itself is safe"));
  }
  return !unsaved_;
}

}  // namespace hairpin
