#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "ui/menu_context.h"
#include "ui/route_importer.h"

namespace hairpin::ui {

/// The state of the pages that make a route file into a stage. It starts the importer's jobs.
class RouteSetup : public std::enable_shared_from_this<RouteSetup> {
 public:
  /// Borrows the context, which must have a route importer.
  explicit RouteSetup(MenuContext& context) : context_(context) {}

  /// Reads the file and its longest track. If that fails, it opens the main menu.
  void open(const std::string& path);
  void choose_track(std::size_t index);
  /// Call this when the sources or the consent to downloads have changed.
  void refresh_relief();
  /// Makes the stage, and goes to its start line.
  void make_stage();
  /// Stops making the stage.
  void cancel_stage();

  [[nodiscard]] std::size_t track() const { return track_; }
  /// Returns whether `preview` is of `track`, so that a stage can be made.
  [[nodiscard]] bool is_ready() const { return preview && loaded_track_ == track_; }
  [[nodiscard]] bool is_making_stage() const { return is_making_stage_; }
  [[nodiscard]] bool may_download() const;

  RouteImporter::File file;
  std::optional<RoutePreview> preview;
  RouteImporter::Sources sources;
  RouteImporter::Choice choice;

 private:
  void show_track(std::optional<RoutePreview> loaded);
  void drive(const std::optional<content::Listing>& stage);

  MenuContext& context_;
  RouteImporter& importer_ = *context_.route_importer;
  std::size_t track_ = 0, loaded_track_ = 0;
  bool is_making_stage_ = false, has_relief_ = false;
};

}  // namespace hairpin::ui
