#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "app/places/make_route_importer.h"
#include "app/places/native/background_job.h"
#include "app/places/native/place_sources.h"
#include "app/places/native/relief_map.h"
#include "app/places/place_files.h"
#include "core/io/files.h"
#include "core/text.h"
#include "formats/charset.h"
#include "import/places/track_choice.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_file.h"

namespace hairpin::app {
namespace {

static_assert(ui::RoutePart::max_length_m == importer::longest_stage_m);

struct OpenedRoute {
  std::string file_name, bytes;
  ui::RouteImporter::File listing;
  std::vector<std::size_t> track_numbers;  ///< Those in the file, of the tracks that are listed.

  explicit OpenedRoute(const std::string& path)
      : file_name(std::filesystem::path(path).filename().string()), bytes(read_file(path)) {
    listing.name = formats::to_utf8(importer::stem_of(path), "UTF-8");
    const importer::TrackList list(bytes, file_name);
    for (std::size_t index = 0; index < list.tracks.size(); ++index) {
      if (list.tracks[index].is_drivable()) track_numbers.push_back(index + 1);
    }
    if (track_numbers.empty())
      throw Error("{}: it has less than {} m of road", file_name, importer::min_road_m);
    for (const std::size_t number : track_numbers) {
      const importer::TrackList::Entry& track = list.tracks[number - 1];
      const std::string unnamed =
          track_numbers.size() == 1 ? listing.name : fmt::format("{} {}", listing.name, number);
      listing.tracks.push_back({track.name.empty() ? unnamed : track.name, track.trace.length_m});
    }
    listing.is_ride = has_ride_extension(path) || is_recorded_ride(bytes, file_name);
  }
};

/// Turns "Col d'Ordino (2)" into "col-d-ordino-2.toml".
std::string stage_file_name_for(const std::string& title) {
  std::string name;
  for (const char letter : lower_case(title)) {
    const bool is_ascii = static_cast<unsigned char>(letter) < 0x80;
    if (!is_ascii || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      name += letter;
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  // Windows reserves short names such as "con" and "com1".
  constexpr std::size_t longest_reserved = 4;
  if (name.size() <= longest_reserved) name = name.empty() ? "road" : "road-" + name;
  return name + ".toml";
}

class ThreadedRouteImporter : public ui::RouteImporter {
 public:
  ThreadedRouteImporter(Storage& storage, importer::ContentRegistry& registry,
                        platform::HttpClient* client, const ui::Settings& settings, LogSink log)
      : storage_(storage), registry_(registry), log_(std::move(log)) {
    if (client != nullptr) services_.emplace(*client, settings, storage);
  }

  [[nodiscard]] bool can_download() const override {
    return services_ && (services_->tiles || services_->maps);
  }

  [[nodiscard]] std::vector<content::Surface> surfaces() const override {
    std::vector<content::Surface> all(importer::road_surfaces.size());
    std::ranges::transform(importer::road_surfaces, all.begin(),
                           [](const char* name) { return named<content::Surface>(name).value(); });
    return all;
  }

  void open(const std::string& path, Done<File> done) override {
    start({}, std::move(done), [this, path](const PlaceSources&) {
      return [this, opened = std::make_shared<const OpenedRoute>(path)] {
        opened_ = opened;
        return opened->listing;
      };
    });
  }

  void load_track(std::size_t index, Done<ui::RoutePreview> done) override {
    start({}, std::move(done), [this, opened = opened_, index](const PlaceSources&) {
      auto route = std::make_shared<importer::GeoRoute>(importer::read_geo_route(
          opened->bytes, opened->file_name, {std::to_string(opened->track_numbers[index])}));
      route->name = opened->listing.tracks[index].name;
      return [this, route, preview = ReliefMap(*route).plain()] {
        route_ = route;
        return preview;
      };
    });
  }

  void add_relief(const Sources& sources, Done<ui::RoutePreview> done) override {
    start(sources, std::move(done), [route = route_](const PlaceSources& land) {
      const ReliefMap map(*route);
      // Tiles of half the picture's resolution are a quarter as many, and look little worse.
      return [preview = map.shaded(land.overview_of(map.area(), 2 * map.pixel_m()))] {
        return preview;
      };
    });
  }

  void make_stage(const Sources& sources, const Choice& choice,
                  Done<content::Listing> done) override {
    start(sources, std::move(done),
          [this, whole = route_, choice,
           title = unused_title(route_->name)](const PlaceSources& land) {
            importer::GeoRoute route = (choice.part.reversed ? whole->reversed() : *whole)
                                           .part(choice.part.start_m, choice.part.finish_m);
            route.name = title;
            return
                [this, title, text = stage_text(route, land, choice)] { return save(title, text); };
          });
  }

  void cancel() override { job_.cancel(); }
  [[nodiscard]] std::optional<ui::ImportProgress> progress() const override {
    return job_.progress();
  }
  void poll() override { job_.poll(); }
  void finish() override {
    while (job_.progress()) job_.finish();
  }

 private:
  /// `work` runs on the other thread, and returns a function that gives the result on this one.
  template <class Result>
  void start(const Sources& sources, Done<Result> done, const auto& work) {
    PlaceSources land{sources.elevation_paths, sources.map_path,
                      sources.may_download && services_ ? &*services_ : nullptr};
    job_.start([this, land, work, done = std::move(done)](const ProgressSink& progress) mutable {
      std::vector<std::string> notices;
      land.progress = progress;
      land.notice = [&notices](const std::string& text) { notices.push_back(text); };
      std::function<Result()> conclude;
      try {
        conclude = work(land);
      } catch (const Error& error) {
        notices.emplace_back(error.what());
      }
      return [this, notices, conclude, done = std::move(done)] {
        std::ranges::for_each(notices, log_);
        done(result_of(conclude));
      };
    });
  }

  template <class Result>
  [[nodiscard]] std::optional<Result> result_of(const std::function<Result()>& conclude) const try {
    return conclude ? std::optional(conclude()) : std::nullopt;
  } catch (const Error& error) {
    log_(error.what());
    return std::nullopt;
  }

  static std::string stage_text(const importer::GeoRoute& route, const PlaceSources& land,
                                const Choice& choice) {
    const importer::PlaceData data = land.data_for(route);
    land.progress({ui::ImportProgress::Step::building});
    importer::PlaceOverrides overrides{.country = choice.country, .surface = choice.surface};
    if (choice.width_m) overrides.width_m = 1_fx * *choice.width_m;
    importer::ImportedPlace place = importer::import_place(route, data, overrides);
    std::ranges::for_each(place.notices, land.notice);
    return std::move(place.stage_file);
  }

  /// Numbers a title that one of the user's stages, or its file, already has.
  [[nodiscard]] std::string unused_title(const std::string& wanted) const {
    constexpr std::size_t max_letters = 50;
    std::set<std::string> taken;
    for (const std::string folder : {"stages", "roads", ""}) {
      for (const std::string& file : storage_.list(folder))
        taken.insert(lower_case(file.substr(file.find('/') + 1)));
    }
    const std::string plain(first_code_points(wanted, max_letters));
    std::string title = plain;
    for (int number = 2; taken.contains(stage_file_name_for(title)); ++number)
      title = fmt::format("{} ({})", plain, number);
    return title;
  }

  content::Listing save(const std::string& title, const std::string& text) {
    // A file of that name may have appeared during the import.
    const std::string file = stage_file_name_for(unused_title(title));
    storage_.replace("stages/" + file, text);
    registry_.user_files()->rescan();
    return {.id = std::string(importer::UserFolder::id_prefix) + file, .name = title};
  }

  Storage& storage_;
  importer::ContentRegistry& registry_;
  LogSink log_;
  std::optional<PlaceServices> services_;  ///< Only the job's thread calls them.
  std::shared_ptr<const OpenedRoute> opened_;
  std::shared_ptr<const importer::GeoRoute> route_;
  BackgroundJob job_;  ///< It is last, so that its thread ends before the rest is destroyed.
};

}  // namespace

std::unique_ptr<ui::RouteImporter> make_route_importer(Storage& storage,
                                                       importer::ContentRegistry& registry,
                                                       platform::HttpClient* client,
                                                       const ui::Settings& settings,
                                                       const LogSink& log) {
  return std::make_unique<ThreadedRouteImporter>(storage, registry, client, settings, log);
}

}  // namespace hairpin::app
