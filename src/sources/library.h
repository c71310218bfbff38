#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "content/catalogue.h"
#include "sources/cmr2/disc.h"

namespace hairpin {

/// Every stage and car: our own, those of the user's copies, and recorded roads by their paths.
class Library : public Catalogue {
 public:
  /// `notice` is told of anything that a user should know but that stops nothing.
  explicit Library(const std::vector<std::string>& data_folders = {},
                   std::function<void(const std::string&)> notice = {});

  [[nodiscard]] std::vector<Listing> stages() const override;
  [[nodiscard]] std::vector<Listing> cars() const override;
  [[nodiscard]] Stage load_stage(std::string_view id) const override;
  [[nodiscard]] Car load_car(std::string_view id) const override;
  [[nodiscard]] Outline outline(std::string_view stage_id) const override;

  [[nodiscard]] bool is_file(std::string_view stage_id) const override;
  [[nodiscard]] Stage build(const RoadPlan& plan) const override;

 private:
  [[nodiscard]] Stage load_from_disc(std::string_view id) const;
  [[nodiscard]] Stage load_recorded(const std::filesystem::path& path) const;

  std::vector<cmr2::Disc> discs_;
  std::function<void(const std::string&)> notice_;
};

}  // namespace hairpin
