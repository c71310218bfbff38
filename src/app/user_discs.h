#pragma once

#include "app/data_check.h"
#include "core/io/storage.h"
#include "ui/disc_provider.h"

namespace hairpin::app {

/// Owns the content registry, and manages the user's copies of other games in it.
class UserDiscs : public ui::DiscProvider {
 public:
  /// Borrows the storage, where it writes the report of a check.
  UserDiscs(Storage& storage, LogSink log, std::function<void(const formats::GameFile&)> show_movie)
      : storage_(storage),
        log_(std::move(log)),
        show_movie_(std::move(show_movie)),
        registry_({}, log_, &storage) {}

  /// The reference stays valid when the copies in use change.
  [[nodiscard]] importer::ContentRegistry& registry() { return registry_; }
  /// Uses the command line's copies, which must exist, or else the remembered ones. A remembered
  /// one may be a CD that is not in the drive, so its failure is only logged.
  void use_at_launch(const std::vector<std::string>& asked,
                     const std::vector<std::string>& remembered);

  [[nodiscard]] const std::vector<std::string>& paths() const override { return paths_; }
  [[nodiscard]] std::string titles() const override { return importer::GameImporters::titles(); }
  void use(const std::vector<std::string>& paths) override;
  [[nodiscard]] std::vector<std::string> search() const override;
  [[nodiscard]] std::string home_folder() const override;
  [[nodiscard]] Folder list_folder(const std::string& folder) const override;
  const ui::CheckReport& begin_check() override { return check_.emplace(paths_).results(); }
  std::string check_next_item() override;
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
