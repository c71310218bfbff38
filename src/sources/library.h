#pragma once

#include <filesystem>

#include "content/catalogue.h"
#include "sources/cmr2/disc.h"

namespace hairpin {

/// Every stage and car: our own, those of the user's copies, and recorded roads by their paths.
class Library : public Catalogue {
 public:
  static constexpr std::string_view cmr2_prefix = "cmr2:";

  /// `data` are folders and disc images; it throws an Error for one that holds no game that we
  /// read. `notice` is told of anything that a user should know but that stops nothing.
  explicit Library(const std::vector<std::string>& data = {}, Tell notice = {});

  [[nodiscard]] std::vector<Listing> stages() const override;
  [[nodiscard]] std::vector<Listing> cars() const override;
  [[nodiscard]] Stage load_stage(std::string_view id) const override;
  [[nodiscard]] Car load_car(std::string_view id) const override;
  [[nodiscard]] Outline outline(std::string_view stage_id) const override;
  [[nodiscard]] std::string stand_in_for(const std::string& own_id) const override;
  [[nodiscard]] bool is_file(std::string_view stage_id) const override;
  [[nodiscard]] Stage build(const RoadPlan& plan) const override;

  /// All of `data` that is Colin McRae Rally 2.0, as one copy.
  [[nodiscard]] const std::optional<cmr2::Disc>& cmr2_disc() const { return cmr2_; }

 private:
  [[nodiscard]] const cmr2::Disc& disc_for(std::string_view id) const;
  [[nodiscard]] Stage load_recorded(const std::filesystem::path& path) const;

  Tell notice_;
  std::optional<cmr2::Disc> cmr2_;
};

}  // namespace hairpin
