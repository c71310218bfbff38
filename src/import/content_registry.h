#pragma once

#include "content/content_provider.h"
#include "import/game_importers.h"
#include "import/sharing/share.h"
#include "import/user_files/user_folder.h"

namespace hairpin::importer {

/// The registry of every stage and car: built in, imported from the user's games, in the user's
/// folder, or named by a path.
class ContentRegistry : public content::ContentProvider {
 public:
  /// `data` lists folders and disc images. One that holds no supported game throws an Error.
  /// `notice` receives warnings for the user. It keeps a pointer to the user's `folder`, if there
  /// is one.
  explicit ContentRegistry(const std::vector<std::string>& data = {}, LogSink notice = {},
                           Storage* folder = nullptr);

  [[nodiscard]] std::vector<content::Listing> stages() const override;
  [[nodiscard]] std::vector<content::Listing> cars() const override;
  [[nodiscard]] content::Stage load_stage(std::string_view id) const override;
  [[nodiscard]] content::Car load_car(std::string_view id) const override;
  [[nodiscard]] content::StagePreview outline(std::string_view stage_id) const override;
  [[nodiscard]] std::vector<content::Listing> tracks_of(const std::string& stage_id) const override;
  [[nodiscard]] std::string replacement_for(const std::string& own_id) const override;
  [[nodiscard]] content::Roster roster_for(std::string_view stage_id) const override;
  [[nodiscard]] std::shared_ptr<const content::Presentation> presentation() const override;
  [[nodiscard]] bool is_file(std::string_view stage_id) const override;
  [[nodiscard]] content::Stage build(const content::RoadPlan& plan) const override;
  [[nodiscard]] content::Car unpack_car(
      std::shared_ptr<const content::PackedCar> packed) const override;

  /// Returns the user's file that a stage is made from, if any. Throws an Error if the file is
  /// gone.
  [[nodiscard]] std::optional<formats::GameFile> file_of(std::string_view stage_id) const;
  /// Makes a received stage loadable by its `stage_id`, without storing it. Throws an Error if the
  /// share names a file instead of holding one.
  void hold(const Share& share);
  /// Returns the models of a stage or a car. `name` is an id, or the path of a stage, a car or
  /// another game's model.
  [[nodiscard]] gfx::Assembly assemble(const std::string& name) const;

  [[nodiscard]] const GameImporters& importers() const { return games_; }
  /// It is empty if there is no user's folder.
  [[nodiscard]] std::optional<UserFolder>& user_files() { return user_files_; }

 private:
  [[nodiscard]] std::vector<content::Listing> with_the_users(std::vector<content::Listing> ours,
                                                             bool of_cars) const;

  LogSink notice_;
  GameImporters games_;
  std::optional<UserFolder> user_files_;
  std::map<std::string, formats::GameFile> shared_files_;
};

}  // namespace hairpin::importer
