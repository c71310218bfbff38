#include "game/save/note_store.h"

#include "core/io/file_stem.h"
#include "core/io/new_file.h"

namespace hairpin::game {
namespace {

std::string notes_file_ending(std::uint64_t road) { return fmt::format("-{:016x}.txt", road); }

bool is_as_the_game_wrote_it(const std::string& text) try {
  return content::NoteBook::read(text, "").text() == text;
} catch (const Error&) {
  return false;
}

}  // namespace

std::string NoteStore::file_of(std::uint64_t road) const {
  for (const std::string& file : storage_.list("notes")) {
    if (file.ends_with(notes_file_ending(road))) return file;
  }
  return {};
}

std::optional<content::NoteBook> NoteStore::find(std::uint64_t road) const try {
  const std::string file = file_of(road);
  const std::optional<std::string> text = file.empty() ? std::nullopt : storage_.read(file);
  if (!text) return std::nullopt;
  content::NoteBook book = content::NoteBook::read(*text, storage_.path_of(file));
  book.road = road;
  return book;
} catch (const Error& error) {
  log_(fmt::format("{}; the stage's own notes are used", error.what()));
  return std::nullopt;
}

void NoteStore::back_up(const std::string& file, const std::string& text) {
  write_new_file(storage_, "backups/" + file.substr(0, file.rfind('.')), ".txt", text);
}

void NoteStore::save(const content::NoteBook& book) {
  const auto lock = storage_.lock();
  std::string file = file_of(book.road);
  if (file.empty()) {
    file = "notes/" + safe_file_stem(book.stage_name) + notes_file_ending(book.road);
  } else if (const auto text = storage_.read(file); text && !is_as_the_game_wrote_it(*text)) {
    back_up(file, *text);
  }
  storage_.replace(file, book.text());
}

void NoteStore::reset(std::uint64_t road) {
  const auto lock = storage_.lock();
  const std::string file = file_of(road);
  if (file.empty()) return;
  back_up(file, storage_.read(file).value_or(""));
  storage_.remove(file);
  if (has(road)) throw Error("{}: it cannot be deleted", storage_.path_of(file));
}

}  // namespace hairpin::game
