#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "content/car/car.h"
#include "content/stage/stage.h"
#include "core/io/files.h"

namespace hairpin::content {

struct Listing {
  enum class Origin : std::uint8_t { ours, other_game, player };
  std::string id;
  std::string name;
  Fixed hour = 12_fx;  ///< The time of day at which a stage starts.
  /// For another game's stage, the id of the calendar stage that it can replace.
  std::string replaces;
  bool has_grid = false;  ///< The stage suits side-by-side racing, even if it is no circuit.
  Weather weather = Weather::clear;  ///< The weather that the stage is designed for.
  Origin origin = Origin::ours;
  std::string game;            ///< The other game's title.
  bool is_skill_test = false;  ///< The stage is a course of gates.
  bool is_traffic = false;     ///< The car can be driven, but the computer does not race it.
  /// Random weather is drawn from this list. If it is empty, the country's odds are used.
  std::vector<Weather> weather_pool;

  [[nodiscard]] const std::string& place() const { return replaces.empty() ? id : replaces; }
};

/// A country's long stage is in no rally.
[[nodiscard]] inline bool is_long_stage(std::string_view stage_id) {
  return stage_id.ends_with("-long");
}

/// A test pad is a flat, empty area for trying out a car.
[[nodiscard]] inline bool is_test_pad(std::string_view stage_id) {
  return stage_id.starts_with("pad-");
}

/// Returns whether the id is that of a car file, in the user's folder or elsewhere.
[[nodiscard]] inline bool is_users_car(std::string_view car_id) {
  return car_id.starts_with("my:") || lower_case(car_id).ends_with(".toml");
}

/// Returns an id that is safe to share. A path contains the user's name, so only its last part is
/// kept.
[[nodiscard]] inline std::string public_id(std::string_view id) {
  return std::string(id.starts_with("my:") ? id : id.substr(id.find_last_of("/\\") + 1));
}

/// The id of a stage that is driven from its finish to its start ends in this.
inline constexpr std::string_view reverse_suffix = "#reverse";

[[nodiscard]] inline bool is_reversed(std::string_view stage_id) {
  return stage_id.ends_with(reverse_suffix);
}
/// Returns the id of the same road in the given direction.
[[nodiscard]] inline std::string with_direction(std::string_view stage_id, bool reversed) {
  if (is_reversed(stage_id)) stage_id.remove_suffix(reverse_suffix.size());
  return std::string(stage_id).append(reversed ? reverse_suffix : "");
}
[[nodiscard]] inline std::string forward_id(std::string_view stage_id) {
  return with_direction(stage_id, false);
}
[[nodiscard]] inline std::string reversed_name(const std::string& name) {
  return name + " reverse";
}

/// The part of a stage that menus show.
struct StagePreview {
  Route route;
  Tyre tyre = Tyre::dry_gravel;
  std::string character;
  std::vector<Landmark> landmarks;
  std::optional<DefaultSetup> setup;
};

/// A computer driver of another game.
struct RosterEntry {
  std::string name;
  std::string car;  ///< It is empty if the user's copy lacks the car.

  friend bool operator==(const RosterEntry&, const RosterEntry&) = default;
};
/// The drivers who take the places of our rivals, in the same order. It is empty for our own.
using Roster = std::vector<RosterEntry>;

/// The interface through which stages and cars are listed and loaded.
class ContentProvider {
 public:
  virtual ~ContentProvider() = default;

  [[nodiscard]] virtual std::vector<Listing> stages() const = 0;
  /// The first car is the default.
  [[nodiscard]] virtual std::vector<Listing> cars() const = 0;

  // These throw UsageError for an unknown id, and Error for a file that cannot be used.
  [[nodiscard]] virtual Stage load_stage(std::string_view id) const = 0;
  [[nodiscard]] virtual Car load_car(std::string_view id) const = 0;
  /// This is much faster than loading the stage.
  [[nodiscard]] virtual StagePreview outline(std::string_view stage_id) const = 0;

  /// Lists a stage for each track of a route file that has several. Otherwise it returns none.
  [[nodiscard]] virtual std::vector<Listing> tracks_of(const std::string& stage_id) const = 0;

  /// Returns the id of the disc's stage that replaces a built-in one, or `own_id` if the disc has
  /// none that loads.
  [[nodiscard]] virtual std::string replacement_for(const std::string& own_id) const {
    return own_id;
  }

  /// Returns the computer drivers of the game that a stage is from.
  [[nodiscard]] virtual Roster roster_for(std::string_view /*stage_id*/) const { return {}; }
  /// Returns the classic presentation of the user's disc, or null if there is no disc.
  [[nodiscard]] virtual std::shared_ptr<const Presentation> presentation() const { return {}; }

  /// Returns whether a stage id names a user's file. Such an id must not be loaded if it came from
  /// a replay, because it could name any file.
  [[nodiscard]] virtual bool is_file(std::string_view stage_id) const = 0;
  /// Builds a stage round a road that has already been planned.
  [[nodiscard]] virtual Stage build(const RoadPlan& plan) const = 0;
  /// Loads the car that is embedded in a replay, without reading any file. The car has no id.
  /// Throws an Error if the data is invalid.
  [[nodiscard]] virtual Car unpack_car(std::shared_ptr<const PackedCar> packed) const = 0;
};

}  // namespace hairpin::content
