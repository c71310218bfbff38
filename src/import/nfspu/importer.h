#pragma once

#include "core/error.h"
#include "formats/disc/game_folder.h"
#include "import/game_importer.h"

namespace hairpin::importer::nfspu {

/// Imports tracks from a user's copy of Need for Speed: Porsche Unleashed. Ids are its tracks' file
/// names, such as "alps", optionally followed by "-reverse".
class Importer : public GameImporter {
 public:
  static constexpr std::string_view game_title = "Need for Speed: Porsche Unleashed",
                                    id_prefix = "nfspu:";

  /// Returns whether the folder `inside` of `root` is the game's folder. `inside` is empty or ends
  /// in a slash.
  [[nodiscard]] static bool is_root(const formats::GameFolder& root,
                                    const std::string& inside = {});
  /// Finds the game in `root`, which may be its folder, its GameData or Track folder, or its
  /// parent. Returns null if it is not there. `warn` receives a warning for everything that is
  /// missing or unusable.
  [[nodiscard]] static std::unique_ptr<Importer> find(const formats::GameFolder& root,
                                                      const LogSink& warn);

  [[nodiscard]] std::string_view title() const override { return game_title; }
  [[nodiscard]] std::string_view prefix() const override { return id_prefix; }
  [[nodiscard]] std::vector<content::Listing> stages() const override;
  [[nodiscard]] content::Stage load_stage(std::string_view id) const override;
  [[nodiscard]] content::Car load_car(std::string_view id) const override;
  [[nodiscard]] std::string contents() const override;
  [[nodiscard]] std::vector<std::string> stages_to_check() const override;
  [[nodiscard]] std::vector<FileCheck> file_checks() const override;

 private:
  Importer(formats::GameFolder tracks, std::optional<formats::GameFolder> cars, LogSink warn);

  formats::GameFolder tracks_;
  std::optional<formats::GameFolder> cars_;
  LogSink warn_;
  std::vector<std::string> names_;
};

}  // namespace hairpin::importer::nfspu
