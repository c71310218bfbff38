#pragma once

#include <map>

#include "content/content_provider.h"

namespace hairpin::game {

/// Caches a content provider's listings, cars and stage outlines, because the menus read them in
/// every frame. It borrows the provider.
class ContentIndex {
 public:
  explicit ContentIndex(const content::ContentProvider& source) : provider(source) { refresh(); }

  /// Call when the provider's content has changed.
  void refresh();

  /// Returns the default car if `id` is unknown.
  [[nodiscard]] const content::Car& car(const std::string& id);
  /// Returns the id itself for an unknown car, such as one from a disc that is not in use.
  [[nodiscard]] std::string car_name(const std::string& id) const;
  [[nodiscard]] std::string stage_name(const std::string& id) const;
  /// Returns the calendar id of a stage, or of the stage that it replaces.
  [[nodiscard]] std::string place_of(const std::string& id) const;
  /// Returns the ids of the stages whose calendar ids satisfy `wanted`.
  [[nodiscard]] std::vector<std::string> stages_at(
      const std::function<bool(std::string_view place)>& wanted) const;
  /// Returns the ids of the stages on which cars can race with contact.
  [[nodiscard]] std::vector<std::string> circuits() const;
  [[nodiscard]] std::vector<std::string> skill_tests() const;
  /// Returns a listing with only an id if the stage is not listed.
  [[nodiscard]] content::Listing listing_of(const std::string& stage_id) const;
  /// The route is empty if the stage cannot be loaded. Starting the stage reports the error.
  [[nodiscard]] const content::StagePreview& outline(const std::string& id);
  /// Returns the track ids of a route file that has several. The first call reads the file.
  [[nodiscard]] std::vector<std::string> track_ids(const std::string& id);
  /// Returns a track's name in its file. `id` must have come from `track_ids`.
  [[nodiscard]] std::string track_name(const std::string& id) const;
  /// Returns the stage ids that begin with `prefix`.
  [[nodiscard]] std::vector<std::string> stage_ids(std::string_view prefix) const;

  const content::ContentProvider& provider;
  std::vector<content::Listing> stages, cars;

 private:
  std::map<std::string, content::Car> loaded_cars_;
  std::map<std::string, content::StagePreview> outlines_;
  std::map<std::string, std::vector<std::string>> track_ids_;
  std::map<std::string, std::string> track_names_;
};

/// Returns the country of a calendar id, or nothing for a circuit or a test pad.
[[nodiscard]] inline std::optional<content::Country> country_of(std::string_view stage_id) {
  return content::Country::find(stage_id.substr(0, stage_id.find_first_of("-@")));
}

}  // namespace hairpin::game
