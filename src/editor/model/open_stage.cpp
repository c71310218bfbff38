#include "editor/model/open_stage.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "core/hash.h"
#include "core/io/file_stem.h"
#include "core/io/new_file.h"
#include "core/text.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_file.h"

namespace hairpin::editor {
namespace {

/// A write that was interrupted leaves a temporary file, which is no draft.
bool is_draft_name(const std::string& name) { return name.ends_with(".toml"); }

std::string read_stage_text(const Storage& storage, const std::string& file) {
  std::optional<std::string> text = storage.read(file);
  if (!text) throw Error("{}: there is no such file", storage.path_of(file));
  return std::move(*text);
}

}  // namespace

std::vector<StoredDraft> read_drafts(const Storage& storage, const LogSink& log) {
  std::vector<StoredDraft> drafts;
  for (const std::string& name : storage.list(drafts_folder)) {
    if (!is_draft_name(name)) continue;
    try {
      const std::string bytes = read_stage_text(storage, name);
      drafts.push_back({name, Draft::read(bytes, storage.path_of(name)), hash_text(bytes)});
    } catch (const Error& error) {
      log(error.what());
    }
  }
  return drafts;
}

bool has_drafts(const Storage& storage) {
  return std::ranges::any_of(storage.list(drafts_folder), is_draft_name);
}

std::string name_in_stage(std::string_view text, const std::string& file) try {
  const std::optional<TomlValue> name = importer::parse_user_toml(text, file).find("name");
  return name && !name->text().empty() ? name->text() : capitalised(importer::stem_of(file));
} catch (const Error&) {
  return capitalised(importer::stem_of(file));
}

OpenStage::OpenStage(Storage& storage, std::string file, const std::string& text)
    : document(text, storage.path_of(file)),
      storage_(&storage),
      file_(std::move(file)),
      file_hash_(hash_text(text)),
      unchanged_text_(text),
      drafted_text_(text) {}

OpenStage OpenStage::create(Storage& storage, const std::string& name) {
  OpenStage stage(storage, "",
                  fmt::format("name = {}\ncountry = \"finland\"\nnotes = \"\"\"\n"
                              "100, four right, 70, crest, five left, 100\n\"\"\"\n",
                              TomlValue::quoted(name)));
  stage.document.select(stage.document.notes().calls.size());
  return stage;
}

OpenStage OpenStage::open(Storage& storage, const std::string& file) {
  return {storage, file, read_stage_text(storage, file)};
}

OpenStage OpenStage::resume(Storage& storage, const StoredDraft& stored) {
  const Draft& draft = stored.draft;
  const std::string saved = draft.file.empty() ? "" : storage.read(draft.file).value_or("");
  const bool has_base = !saved.empty() && hash_text(saved) == draft.file_hash;
  OpenStage stage(storage, draft.file, has_base ? saved : draft.text);
  stage.document.apply({draft.text, static_cast<std::size_t>(draft.selected)});
  if (!has_base) stage.unchanged_text_.clear();
  stage.file_hash_ = draft.file_hash;
  stage.draft_name_ = stored.name;
  stage.draft_hash_ = stored.hash;
  stage.drafted_text_ = draft.text;
  return stage;
}

bool OpenStage::is_own_draft(const std::string& name) const {
  return !name.empty() && hash_text(storage_->read(name).value_or("")) == draft_hash_;
}

void OpenStage::keep_draft() {
  if (!has_changes() && !draft_name_.empty()) {
    const std::string name = std::exchange(draft_name_, {});
    const auto lock = storage_->lock();
    if (is_own_draft(name)) storage_->remove(name);
  }
  if (drafted_text_ == document.text()) return;
  drafted_text_ = document.text();
  if (has_changes()) write_draft();
}

void OpenStage::write_draft() {
  const auto lock = storage_->lock();
  if (!is_own_draft(draft_name_))
    draft_name_ = unused_file_name(*storage_, fmt::format("{}/draft", drafts_folder), ".toml");
  const std::string bytes =
      Draft{file_, file_hash_, static_cast<int>(document.selected()), document.text()}.bytes();
  storage_->replace(draft_name_, bytes);
  draft_hash_ = hash_text(bytes);
}

void OpenStage::discard_changes() {
  if (unchanged_text_.empty()) unchanged_text_ = document.text();
  document.apply({unchanged_text_});
  keep_draft();
}

bool OpenStage::was_changed_outside() const {
  const std::optional<std::string> text = file_.empty() ? std::nullopt : storage_->read(file_);
  return text && hash_text(*text) != file_hash_;
}

void OpenStage::write_to(const std::string& file) {
  storage_->replace(file, document.text());
  file_ = file;
  unchanged_text_ = document.text();
  file_hash_ = hash_text(unchanged_text_);
  keep_draft();
}

bool OpenStage::save() {
  const auto lock = storage_->lock();
  if (was_changed_outside() && storage_->read(file_) != document.text()) return false;
  file_.empty() ? save_as_new_file() : write_to(std::string(file_));
  return true;
}

void OpenStage::save_over() {
  const auto lock = storage_->lock();
  if (const std::optional<std::string> other = storage_->read(file_)) {
    const std::string stem = std::filesystem::path(file_).stem().string();
    storage_->replace(unused_file_name(*storage_, "backups/stages/" + stem, ".toml"), *other);
  }
  write_to(std::string(file_));
}

void OpenStage::save_as_new_file() {
  const auto lock = storage_->lock();
  // A stage's id is its file's name, in any of these folders.
  const std::string stem = safe_file_stem(name_in_stage(document.text(), file_));
  write_to(unused_file_name(*storage_, "stages/" + stem, ".toml", {"roads", ""}));
}

void OpenStage::reload() {
  const std::string text = read_stage_text(*storage_, file_);
  document.apply({text, document.selected()});
  unchanged_text_ = text;
  file_hash_ = hash_text(text);
  keep_draft();
}

}  // namespace hairpin::editor
