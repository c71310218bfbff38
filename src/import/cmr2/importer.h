#pragma once

#include "content/content_provider.h"
#include "content/sound_bank.h"
#include "import/cmr2/installation.h"
#include "import/game_importer.h"

namespace hairpin::importer::cmr2 {

/// Imports stages and cars from a user's copy of Colin McRae Rally 2.0. Ids are its files' names,
/// such as "fra02" and "205". What it loads may outlive it.
class Importer : public GameImporter {
 public:
  static constexpr std::string_view game_title = "Colin McRae Rally 2.0", id_prefix = "cmr2:";

  explicit Importer(Installation installation);

  [[nodiscard]] std::string_view title() const override { return game_title; }
  [[nodiscard]] std::string_view prefix() const override { return id_prefix; }
  [[nodiscard]] std::vector<content::Listing> stages() const override { return stages_; }
  [[nodiscard]] std::vector<content::Listing> cars() const override { return cars_; }
  [[nodiscard]] content::Stage load_stage(std::string_view id) const override;
  [[nodiscard]] content::Car load_car(std::string_view id) const override;
  [[nodiscard]] std::string contents() const override;
  /// Returns an id for each level of detail that is present, such as "fra02hi" and "fra02lo".
  [[nodiscard]] std::vector<std::string> stages_to_check() const override;
  [[nodiscard]] std::vector<FileCheck> file_checks() const override;

  [[nodiscard]] std::shared_ptr<const content::SoundPack> sounds() const { return sounds_(); }
  [[nodiscard]] std::shared_ptr<const content::Presentation> presentation() const {
    return presentation_();
  }
  /// The cars' ids have the game's prefix.
  [[nodiscard]] content::Roster roster() const;
  [[nodiscard]] content::MusicFile menu_music() const;
  /// Returns the names of the movie files.
  [[nodiscard]] std::vector<std::string> movies() const;
  [[nodiscard]] const Installation& installation() const { return *installation_; }

 private:
  std::shared_ptr<const Installation> installation_;
  std::vector<content::Listing> stages_, cars_;
  std::function<std::shared_ptr<const content::SoundPack>()> sounds_;
  std::function<std::shared_ptr<const content::Presentation>()> presentation_;
};

/// Warns of each way in which a copy differs from the figures published for the European CD.
void compare_with_retail_disc(const Importer& disc);

}  // namespace hairpin::importer::cmr2
