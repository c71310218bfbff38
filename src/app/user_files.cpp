#include "app/user_files.h"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include "app/save_archive.h"
#include "club/client.h"
#include "core/io/files.h"
#include "editor/model/open_stage.h"
#include "platform/user_folder.h"
#include "ui/pages/pages.h"

namespace hairpin::app {
namespace {

bool holds_progress(const std::string& name) {
  return name == game::Profiles::format.name || name == game::Records::format.name ||
         name == game::Seasons::format.name || name == club::Membership::format.name;
}

}  // namespace

void UserFiles::rescan() {
  registry_.user_files()->rescan();
  on_change_();
  game::Session& session = menu_.session;
  session.content_index.refresh();
  const game::MenuSelection usual;
  for (const auto choice : {&game::MenuSelection::stage, &game::MenuSelection::circuit}) {
    std::string& id = session.selection.*choice;
    if (id.starts_with(importer::UserFolder::id_prefix) &&
        session.content_index.listing_of(id).name.empty())
      id = usual.*choice;
  }
}

void UserFiles::remove(const std::string& name) {
  storage_.remove(name);
  if (storage_.read(name)) throw Error("{}: it cannot be deleted", storage_.path_of(name));
  rescan();
}

std::string UserFiles::export_saves() {
  const auto lock = menu_.session.save_data.lock();
  return app::export_saves(storage_);
}

std::string UserFiles::keep_backup(const std::string& stem, const std::string& zip) {
  return storage_.path_of(write_backup(storage_, stem, zip));
}

void UserFiles::adopt(const std::string& path) {
  const content::Listing added = registry_.user_files()->adopt(path);
  on_change_();
  ui::offer_own_file(menu_, added);
}

bool UserFiles::offer_saves(const std::string& path) {
  std::optional<SaveArchive> opened = SaveArchive::open(read_file(path), path);
  if (!opened) return false;
  const auto archive = std::make_shared<const SaveArchive>(std::move(*opened));
  const SaveArchive::Changes changes = archive->changes_to(storage_);
  const ui::SavesPreview preview{std::filesystem::path(path).filename().string(),
                                 changes.added.size(), changes.replaced.size(), changes.unchanged,
                                 std::ranges::any_of(changes.replaced, holds_progress)};
  ui::ask_to_import_saves(menu_, preview, [this, archive] {
    game::SaveData& saves = menu_.session.save_data;
    const auto lock = saves.lock();
    archive->import_into(storage_, platform::local_time());
    menu_.change_settings([&](ui::Settings& settings) { archive->merge_settings_into(settings); });
    saves.profiles.refresh();
    saves.records.refresh();
    saves.seasons.refresh();
    if (menu_.club != nullptr) menu_.club->reload();
    menu_.editor.has_drafts = editor::has_drafts(storage_);
    rescan();
  });
  return true;
}

}  // namespace hairpin::app
