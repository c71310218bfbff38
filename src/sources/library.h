#pragma once

#include "content/catalogue.h"
#include "sources/other_games.h"
#include "sources/written/own_files.h"

namespace hairpin {

/// Every stage and car: our own, those of the user's copies and folder, and files by their paths.
class Library : public Catalogue {
 public:
  /// `data` are folders and disc images; it throws an Error for one that holds no game that we
  /// read. `notice` is told of anything that a user should know but that stops nothing. It borrows
  /// the user's folder, if it is given one.
  explicit Library(const std::vector<std::string>& data = {}, Tell notice = {},
                   Storage* folder = nullptr);

  [[nodiscard]] std::vector<Listing> stages() const override;
  [[nodiscard]] std::vector<Listing> cars() const override;
  [[nodiscard]] Stage load_stage(std::string_view id) const override;
  [[nodiscard]] Car load_car(std::string_view id) const override;
  [[nodiscard]] Outline outline(std::string_view stage_id) const override;
  [[nodiscard]] std::vector<Listing> tracks_of(const std::string& stage_id) const override;
  [[nodiscard]] std::string stand_in_for(const std::string& own_id) const override;
  [[nodiscard]] bool is_file(std::string_view stage_id) const override;
  [[nodiscard]] Stage build(const RoadPlan& plan) const override;
  [[nodiscard]] Car unpack_car(std::shared_ptr<const PackedCar> packed) const override;

  /// The file that a stage is made from, if it is the user's. Throws an Error if that has gone.
  [[nodiscard]] std::optional<GameFile> file_of(std::string_view stage_id) const;
  /// Of a stage, a car, or a file of either or of another game's model.
  [[nodiscard]] Assembly assemble(const std::string& name) const;

  [[nodiscard]] const OtherGames& other_games() const { return games_; }
  /// None without the user's folder.
  [[nodiscard]] std::optional<OwnFiles>& own_files() { return own_files_; }

 private:
  [[nodiscard]] std::vector<Listing> with_the_users(std::vector<Listing> ours, bool of_cars) const;

  Tell notice_;
  OtherGames games_;
  std::optional<OwnFiles> own_files_;
};

}  // namespace hairpin
