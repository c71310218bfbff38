#pragma once

#include <optional>

#include "content/stage/stage.h"
#include "content/visuals/stage_visuals.h"
#include "formats/nfspu/sky_file.h"
#include "import/nfspu/side_files.h"
#include "import/nfspu/track_route.h"

namespace hairpin::importer::nfspu {

/// A track's horizon and weather, from its files in the folder Sky or else from the default ones.
class TrackSky {
 public:
  /// `files` is the folder of the tracks.
  TrackSky(SideFiles files, const std::string& track);

  /// Returns the weather that sets the grip. It is wet only if it rains along much of the road.
  [[nodiscard]] content::Weather weather() const;
  [[nodiscard]] std::vector<content::WeatherKey> keys_along(const TrackRoute& road) const;
  /// Adds the horizon ring, if there is one. Its picture was painted for `hour`.
  void add_horizon(Fixed hour, content::Surroundings& surroundings) const;

 private:
  SideFiles files_;
  std::string archive_;
  std::optional<formats::nfspu::SkyFile> file_;
};

}  // namespace hairpin::importer::nfspu
