#pragma once

#include <map>

#include "content/content_provider.h"

namespace hairpin::game {

/// Caches a catalogue's listings, cars and outlines, because the menus read them in every frame.
/// It borrows the catalogue.
class ContentIndex {
 public:
  explicit ContentIndex(const content::ContentProvider& source) : provider(source) { refresh(); }

  /// Call when the catalogue has changed.
  void refresh();

  /// The default, for an id that is not a car's.
  [[nodiscard]] const content::Car& car(const std::string& id);
  /// The id itself, for a car of a disc that is not here.
  [[nodiscard]] std::string car_name(const std::string& id) const;
  [[nodiscard]] std::string stage_name(const std::string& id) const;
  /// The id in our calendar that a stage has, or stands for.
  [[nodiscard]] std::string place_of(const std::string& id) const;
  /// Of the stages whose places pass `wanted`.
  [[nodiscard]] std::vector<std::string> stages_at(
      const std::function<bool(std::string_view place)>& wanted) const;
  /// Whatever can be raced door to door.
  [[nodiscard]] std::vector<std::string> circuits() const;
  /// An empty one, for a stage that is not listed.
  [[nodiscard]] content::Listing listing_of(const std::string& stage_id) const;
  /// Its route is empty if the stage cannot be loaded, which is told when someone tries to drive
  /// it.
  [[nodiscard]] const content::StagePreview& outline(const std::string& id);
  /// The tracks of a route file that has several. It reads the file, the first time.
  [[nodiscard]] std::vector<std::string> track_ids(const std::string& id);
  /// The name that a track has in its file, once `track_ids` has given it.
  [[nodiscard]] std::string track_name(const std::string& id) const;
  /// Of the stages whose ids begin so.
  [[nodiscard]] std::vector<std::string> stage_ids(std::string_view prefix) const;

  const content::ContentProvider& provider;
  std::vector<content::Listing> stages, cars;

 private:
  std::map<std::string, content::Car> loaded_cars_;
  std::map<std::string, content::StagePreview> outlines_;
  std::map<std::string, std::vector<std::string>> track_ids_;
  std::map<std::string, std::string> track_names_;
};

/// By its place in the calendar; none for a circuit or a pad.
[[nodiscard]] inline std::optional<content::Country> country_of(std::string_view stage_id) {
  return content::Country::find(stage_id.substr(0, stage_id.find_first_of("-@")));
}

}  // namespace hairpin::game
