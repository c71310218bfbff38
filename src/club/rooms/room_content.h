#pragma once

#include <deque>
#include <memory>
#include <mutex>

#include "content/content_provider.h"

namespace hairpin::club {

/// What rooms may load: the built-in stages and cars, and never a file. Any thread may use it.
class RoomContent : public content::ContentProvider {
 public:
  /// Borrows the provider.
  explicit RoomContent(const content::ContentProvider& provider);

  [[nodiscard]] std::vector<content::Listing> stages() const override { return stages_; }
  [[nodiscard]] std::vector<content::Listing> cars() const override { return cars_; }
  /// Builds one stage at a time, so that many rooms that start together leave the processor to
  /// those that are racing. The last few are kept, because rooms often choose the same.
  [[nodiscard]] content::Stage load_stage(std::string_view id) const override;
  [[nodiscard]] content::Car load_car(std::string_view id) const override;
  [[nodiscard]] content::StagePreview outline(std::string_view stage_id) const override;
  [[nodiscard]] std::vector<content::Listing> tracks_of(
      const std::string& /*stage_id*/) const override {
    return {};
  }
  [[nodiscard]] bool is_file(std::string_view stage_id) const override {
    return provider_.is_file(stage_id);
  }
  [[nodiscard]] content::Stage build(const content::RoadPlan& plan) const override;
  [[nodiscard]] content::Car unpack_car(
      std::shared_ptr<const content::PackedCar> packed) const override;

 private:
  void require_room_stage(std::string_view id) const;
  [[nodiscard]] std::shared_ptr<const content::Stage> kept_stage(std::string_view id) const;

  const content::ContentProvider& provider_;
  std::vector<content::Listing> stages_, cars_;
  mutable std::mutex building_, keeping_;
  mutable std::deque<std::shared_ptr<const content::Stage>> kept_;
};

}  // namespace hairpin::club
