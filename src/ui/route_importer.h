#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "content/content_provider.h"
#include "ui/import_progress.h"
#include "ui/route_preview.h"

namespace hairpin::ui {

/// The pages' interface to the import of a real road. The work runs on another thread, one job at a
/// time, and starting a job cancels the one before.
class RouteImporter {
 public:
  struct Track {
    std::string name;
    double length_m = 0;
  };
  struct File {
    std::string name;
    std::vector<Track> tracks;  ///< There is at least one.
    bool is_ride = false;       ///< Its ends may be someone's home.
  };
  /// Where the land comes from.
  struct Sources {
    std::vector<std::string> elevation_paths;
    std::string map_path;
    bool may_download = false;
  };
  /// What is not given follows the place.
  struct Choice {
    RoutePart part;
    std::optional<content::Country> country;
    std::optional<content::Surface> surface;
    std::optional<int> width_m;
  };
  /// `poll` calls it. It is given nothing if the job has failed, and the player has been told why.
  template <class Result>
  using Done = std::function<void(std::optional<Result>)>;

  virtual ~RouteImporter() = default;

  [[nodiscard]] virtual bool can_download() const = 0;
  /// Returns the surfaces that a road may be given.
  [[nodiscard]] virtual std::vector<content::Surface> surfaces() const = 0;

  // Each of these starts a job, which needs the one above it to have succeeded.
  virtual void open(const std::string& path, Done<File> done) = 0;
  /// The preview has no relief yet.
  virtual void load_track(std::size_t index, Done<RoutePreview> done) = 0;
  virtual void add_relief(const Sources& sources, Done<RoutePreview> done) = 0;
  /// Saves the stage in the user's folder under a new name. It does not need the relief.
  virtual void make_stage(const Sources& sources, const Choice& choice,
                          Done<content::Listing> done) = 0;

  /// Returns at once. The job's `done` is never called.
  virtual void cancel() = 0;
  /// Returns nothing if there is no job.
  [[nodiscard]] virtual std::optional<ImportProgress> progress() const = 0;
  /// Call this once a frame.
  virtual void poll() = 0;
  /// Blocks until the job, and any that its `done` starts, has ended.
  virtual void finish() = 0;
};

}  // namespace hairpin::ui
