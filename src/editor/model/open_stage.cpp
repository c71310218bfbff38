#include "editor/model/open_stage.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <utility>

#include "core/hash.h"
#include "core/io/files.h"
#include "core/text.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_file.h"

namespace hairpin::editor {
namespace {

/// Returns a name in `folder` that no file in `rivals` has, in any letter case.
std::string unused_name(const Storage& storage, const std::string& folder, const std::string& stem,
                        const std::vector<std::string>& rivals) {
  std::set<std::string> taken;
  for (const std::string& rival : rivals) {
    for (const std::string& file : storage.list(rival))
      taken.insert(lower_case(file.substr(file.rfind('/') + 1)));
  }
  std::string name = stem + ".toml";
  for (int number = 2; taken.contains(lower_case(name)); ++number)
    name = fmt::format("{}-{}.toml", stem, number);
  return folder + "/" + name;
}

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
      drafts.push_back({name, Draft::read(read_stage_text(storage, name), storage.path_of(name))});
    } catch (const Error& error) {
      log(error.what());
    }
  }
  return drafts;
}

bool has_drafts(const Storage& storage) {
  return std::ranges::any_of(storage.list(drafts_folder), is_draft_name);
}

std::string file_stem_for(std::string_view stage_name) {
  constexpr std::size_t max_length = 40;
  std::string stem;
  for (const char letter : lower_case(stage_name)) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      stem += letter;
    } else if (!stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  stem.resize(std::min(stem.size(), max_length));
  if (stem.ends_with('-')) stem.pop_back();
  // Windows keeps these names for devices, whatever their extension.
  constexpr std::array<std::string_view, 4> devices{"con", "prn", "aux", "nul"};
  const bool is_port =
      stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] <= '9';
  if (is_port || std::ranges::count(devices, stem) > 0) stem += "-stage";
  return stem.empty() ? "stage" : stem;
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
  stage.drafted_text_ = draft.text;
  return stage;
}

void OpenStage::keep_draft() {
  if (!has_changes() && !draft_name_.empty()) storage_->remove(std::exchange(draft_name_, {}));
  if (drafted_text_ == document.text()) return;
  drafted_text_ = document.text();
  if (!has_changes()) return;
  const auto lock = storage_->lock();
  if (draft_name_.empty())
    draft_name_ = unused_name(*storage_, drafts_folder, "draft", {drafts_folder});
  storage_->replace(
      draft_name_,
      Draft{file_, file_hash_, static_cast<int>(document.selected()), drafted_text_}.bytes());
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
    storage_->replace(unused_name(*storage_, "backups/stages", stem, {"backups/stages"}), *other);
  }
  write_to(std::string(file_));
}

void OpenStage::save_as_new_file() {
  const auto lock = storage_->lock();
  // A stage's id is its file's name, in any of these folders.
  write_to(unused_name(*storage_, "stages", file_stem_for(name_in_stage(document.text(), file_)),
                       {"stages", "roads", ""}));
}

void OpenStage::reload() {
  const std::string text = read_stage_text(*storage_, file_);
  document.apply({text, document.selected()});
  unchanged_text_ = text;
  file_hash_ = hash_text(text);
  keep_draft();
}

}  // namespace hairpin::editor
