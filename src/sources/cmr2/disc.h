#pragma once

#include "content/catalogue.h"
#include "content/sound_bank.h"
#include "sources/cmr2/copy.h"

namespace hairpin::cmr2 {

/// What a user's copy of Colin McRae Rally 2.0 has to offer. Ids are its files' names, such as
/// "fra02" and "205". What it makes may outlive it.
class Disc {
 public:
  explicit Disc(Copy copy);

  // Those that this copy has.
  [[nodiscard]] const std::vector<Listing>& stages() const { return stages_; }
  [[nodiscard]] const std::vector<Listing>& cars() const { return cars_; }

  /// The ids of the levels of detail that it has of a stage, such as "fra02hi" and "fra02lo".
  [[nodiscard]] std::vector<std::string> details_of(const std::string& stage_id) const;

  // These throw UsageError if the game has no such thing, and Error if this copy's cannot be used.
  [[nodiscard]] Stage load_stage(std::string_view id) const;
  [[nodiscard]] Car load_car(std::string_view id) const;

  [[nodiscard]] std::shared_ptr<const SoundPack> sounds() const { return sounds_(); }
  [[nodiscard]] MusicFile menu_music() const;
  /// The names of its movies' files.
  [[nodiscard]] std::vector<std::string> movies() const;
  [[nodiscard]] const Copy& copy() const { return *copy_; }

 private:
  std::shared_ptr<const Copy> copy_;
  std::vector<Listing> stages_, cars_;
  std::function<std::shared_ptr<const SoundPack>()> sounds_;
};

}  // namespace hairpin::cmr2
