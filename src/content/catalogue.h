#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "content/car.h"
#include "content/stage.h"
#include "core/files.h"

namespace hairpin {

struct Listing {
  enum class Origin : std::uint8_t { ours, other_game, player };
  std::string id;
  std::string name;
  Fixed hour = 12_fx;  ///< When a stage starts.
  /// The stage of our calendar whose place it can take, if it is another game's.
  std::string stands_for;
  bool has_grid = false;  ///< It is made for racing door to door, though it may be no circuit.
  Weather weather = Weather::clear;  ///< That it is meant for.
  Origin origin = Origin::ours;
  std::string game;  ///< The other game's title.

  [[nodiscard]] const std::string& place() const { return stands_for.empty() ? id : stands_for; }
};

/// A flat and empty place for trying a car.
[[nodiscard]] inline bool is_test_pad(std::string_view stage_id) {
  return stage_id.starts_with("pad-");
}

/// Whether the id is that of a car file, in the user's folder or elsewhere.
[[nodiscard]] inline bool is_users_car(std::string_view car_id) {
  return car_id.starts_with("my:") || lower_case(car_id).ends_with(".toml");
}

/// An id as others may see it. A path holds the user's name, so only its last part is kept.
[[nodiscard]] inline std::string without_folders(std::string_view id) {
  return std::string(id.starts_with("my:") ? id : id.substr(id.find_last_of("/\\") + 1));
}

/// What a menu says of a stage.
struct Outline {
  Route route;
  Tyre tyre = Tyre::dry_gravel;
};

/// Where stages and cars come from.
class Catalogue {
 public:
  virtual ~Catalogue() = default;

  [[nodiscard]] virtual std::vector<Listing> stages() const = 0;
  /// The first is the default.
  [[nodiscard]] virtual std::vector<Listing> cars() const = 0;

  // These throw UsageError for an unknown id, and Error for a file that cannot be used.
  [[nodiscard]] virtual Stage load_stage(std::string_view id) const = 0;
  [[nodiscard]] virtual Car load_car(std::string_view id) const = 0;
  /// Far quicker than loading it.
  [[nodiscard]] virtual Outline outline(std::string_view stage_id) const = 0;

  /// A stage for each track of a route file that has several; otherwise none.
  [[nodiscard]] virtual std::vector<Listing> tracks_of(const std::string& stage_id) const = 0;

  /// The stage of the user's disc that takes the place of one of ours; that one itself if the disc
  /// has none that loads.
  [[nodiscard]] virtual std::string stand_in_for(const std::string& own_id) const { return own_id; }

  /// Whether a stage's id is the name of a file of the user's. An id that was read from a replay
  /// must not be loaded if so: it could name anything.
  [[nodiscard]] virtual bool is_file(std::string_view stage_id) const = 0;
  /// A stage round a road that was planned elsewhere.
  [[nodiscard]] virtual Stage build(const RoadPlan& plan) const = 0;
  /// A car that a replay carries, with no id. It reads no file. Throws an Error if it is not one.
  [[nodiscard]] virtual Car unpack_car(std::shared_ptr<const PackedCar> packed) const = 0;
};

}  // namespace hairpin
