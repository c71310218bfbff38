#pragma once

#include "app/data_check.h"
#include "core/io/storage.h"
#include "ui/disc_drive.h"

namespace hairpin::app {

/// The game's library, with whichever copy the user has given it.
class UserDiscs : public ui::DiscDrive {
 public:
  /// Borrows the storage, for the report of a check.
  UserDiscs(Storage& storage, LogSink log, std::function<void(const formats::GameFile&)> show_movie)
      : storage_(storage),
        log_(std::move(log)),
        show_movie_(std::move(show_movie)),
        registry_({}, log_, &storage) {}

  /// The same object, whatever is used.
  [[nodiscard]] importer::ContentRegistry& registry() { return registry_; }
  /// Uses the command line's copies, which must be there, or else the remembered ones. One of those
  /// may be a CD that is not in the drive, so the player is only told.
  void use_at_launch(const std::vector<std::string>& asked,
                     const std::vector<std::string>& remembered);

  [[nodiscard]] const std::vector<std::string>& paths() const override { return paths_; }
  [[nodiscard]] std::string titles() const override { return importer::GameImporters::titles(); }
  void use(const std::vector<std::string>& paths) override;
  [[nodiscard]] std::vector<std::string> search() const override;
  [[nodiscard]] std::string home_folder() const override;
  [[nodiscard]] Folder look_in(const std::string& folder) const override;
  const ui::CheckReport& begin_check() override { return check_.emplace(paths_).sheet(); }
  std::string go_on_checking() override;
  [[nodiscard]] std::vector<std::string> voices() const override;
  [[nodiscard]] std::vector<std::string> movies() const override;
  void play_movie(const std::string& name) override;

 private:
  Storage& storage_;
  LogSink log_;
  std::function<void(const formats::GameFile&)> show_movie_;
  importer::ContentRegistry registry_;
  std::vector<std::string> paths_;
  std::optional<DataCheck> check_;
};

}  // namespace hairpin::app
