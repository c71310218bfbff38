#include "ui/pages/route_setup.h"

#include <algorithm>
#include <utility>

#include "ui/pages/pages.h"

namespace hairpin::ui {

bool RouteSetup::may_download() const {
  return importer_.can_download() && context_.settings.downloads == DownloadConsent::allowed;
}

void RouteSetup::open(const std::string& path) {
  importer_.open(path, [self = shared_from_this()](std::optional<RouteImporter::File> opened) {
    if (!opened) {
      open_main_menu(self->context_);
      return;
    }
    self->file = std::move(*opened);
    const std::vector<RouteImporter::Track>& tracks = self->file.tracks;
    self->choose_track(std::ranges::max_element(tracks, {}, &RouteImporter::Track::length_m) -
                       tracks.begin());
  });
}

void RouteSetup::choose_track(std::size_t index) {
  track_ = index;
  loaded_track_ = file.tracks.size();
  importer_.load_track(index, [self = shared_from_this()](std::optional<RoutePreview> loaded) {
    self->show_track(std::move(loaded));
  });
}

void RouteSetup::show_track(std::optional<RoutePreview> loaded) {
  if (!loaded) {
    open_main_menu(context_);
    return;
  }
  const bool is_first = !std::exchange(preview, std::move(loaded));
  loaded_track_ = track_;
  choice.part = {0, std::min(preview->length_m, RoutePart::max_length_m)};
  refresh_relief();
  if (is_first && context_.settings.downloads == DownloadConsent::ask && importer_.can_download() &&
      (sources.elevation_paths.empty() || sources.map_path.empty()))
    ask_for_download_consent(context_, [self = shared_from_this()] { self->refresh_relief(); });
}

void RouteSetup::refresh_relief() {
  // A track that is still loading gets its relief afterwards.
  if (!is_ready()) return;
  is_making_stage_ = has_relief_ = false;
  sources.may_download = may_download();
  importer_.add_relief(sources, [self = shared_from_this()](std::optional<RoutePreview> shaded) {
    self->has_relief_ = true;
    if (shaded) self->preview = std::move(shaded);
  });
}

void RouteSetup::make_stage() {
  is_making_stage_ = true;
  sources.may_download = may_download();
  importer_.make_stage(sources, choice,
                       [self = shared_from_this()](const std::optional<content::Listing>& stage) {
                         self->drive(stage);
                       });
}

void RouteSetup::cancel_stage() {
  importer_.cancel();
  is_making_stage_ = false;
  if (!has_relief_) refresh_relief();
}

void RouteSetup::drive(const std::optional<content::Listing>& stage) {
  is_making_stage_ = false;
  if (!stage) return;
  game::Session& session = context_.session;
  session.content_index.refresh();
  session.selection.stage = stage->id;
  session.selection.players = 1;
  context_.notices.show(tr("{} is saved among your own stages.", stage->name));
  begin_mode(context_, *game::find_mode(game::ModeGroup::rally, "single-stage"));
}

}  // namespace hairpin::ui
