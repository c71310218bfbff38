#pragma once

#include <map>
#include <optional>

#include "content/content_provider.h"
#include "core/synchronised.h"
#include "import/nfspu/side_files.h"

namespace hairpin::importer::nfspu {

/// The cars of a copy of the game. Their ids are the names of their models' files.
class Garage {
 public:
  /// A replay's packed car has this as its class, and its figures as its modifications.
  static constexpr std::string_view packed_class = "nfspu:";

  /// `handling` is the folder of the .sim files.
  Garage(SideFiles model_files, SideFiles handling_files);

  [[nodiscard]] const std::vector<content::Listing>& listings() const { return listings_; }
  /// Throws a UsageError if there is no such car. One whose model cannot be read gets one of ours,
  /// with a warning.
  [[nodiscard]] content::Car load(const std::string& id) const;
  /// Returns the name of the car's .sim file, if it has one.
  [[nodiscard]] std::optional<std::string> handling_file_of(const std::string& id) const;

  /// Rebuilds a car from a replay. It drives as it did, but looks like one of ours.
  [[nodiscard]] static content::Car unpack(std::shared_ptr<const content::PackedCar> packed);

  SideFiles models, handling;

 private:
  [[nodiscard]] content::Car import_car(const content::Listing& listing) const;

  std::vector<std::string> handling_names_;
  std::vector<content::Listing> listings_;
  /// A car's size comes from its model, which takes too long to read each time that cars are
  /// compared.
  mutable Synchronised<std::map<std::string, content::Car>> loaded_;
};

}  // namespace hairpin::importer::nfspu
