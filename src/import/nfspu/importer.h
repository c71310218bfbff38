#pragma once

#include "core/error.h"
#include "formats/disc/game_folder.h"
#include "import/game_importer.h"
#include "import/nfspu/garage.h"

namespace hairpin::importer::nfspu {

/// Imports tracks and cars from a user's copy of Need for Speed: Porsche Unleashed. Ids are its
/// files' names, such as "alps" and "356b". A track's may be followed by "-reverse", or by "-test"
/// and the number of a skill test.
class Importer : public GameImporter {
 public:
  static constexpr std::string_view game_title = "Need for Speed: Porsche Unleashed",
                                    id_prefix = "nfspu:";

  /// `warn` receives a warning for everything that is missing or unusable.
  explicit Importer(LogSink warn) : warn_(std::move(warn)) {}

  /// Returns whether `root` is the game's folder.
  [[nodiscard]] static bool is_root(const formats::GameFolder& root);
  /// Looks for the game in `root`, which may be its folder, its parent, or its GameData, Track or
  /// CarModel folder. Returns whether it is there. The first tracks and the first cars that are
  /// found are used.
  bool add(const formats::GameFolder& root);

  [[nodiscard]] std::string_view title() const override { return game_title; }
  [[nodiscard]] std::string_view prefix() const override { return id_prefix; }
  [[nodiscard]] std::vector<content::Listing> stages() const override { return stages_; }
  [[nodiscard]] std::vector<content::Listing> cars() const override;
  [[nodiscard]] content::Stage load_stage(std::string_view id) const override;
  [[nodiscard]] content::Car load_car(std::string_view id) const override;
  [[nodiscard]] std::string contents() const override;
  [[nodiscard]] std::vector<std::string> stages_to_check() const override;
  [[nodiscard]] std::vector<FileCheck> file_checks() const override;

 private:
  void add_tracks(const formats::GameFolder& folder);
  void add_cars(const formats::GameFolder& models, const formats::GameFolder& handling);

  LogSink warn_;
  std::optional<SideFiles> tracks_;
  std::optional<Garage> garage_;
  std::vector<content::Listing> stages_;
};

}  // namespace hairpin::importer::nfspu
