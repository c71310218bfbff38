#include "import/nfspu/importer.h"

#include <algorithm>

#include "core/text.h"
#include "formats/nfspu/content_counts.h"
#include "import/nfspu/car_model.h"
#include "import/nfspu/track_import.h"

namespace hairpin::importer::nfspu {
namespace {

constexpr std::string_view reverse_ending = "-reverse", model_ending = ".crp";

/// A track on the game's disc, with its published counts. A count of 0 has not been published.
struct RetailTrack {
  std::string_view file;
  const char* name;
  const char* region;
  std::string_view sky;  ///< The id of the country whose sky it gets.
  bool night;
  std::size_t articles, visibility_walls;
};

constexpr auto retail_tracks = std::to_array<RetailTrack>({
    {"alps", "Alps", "The Alps", "italy", false, 1752, 275},
    {"autobahn", "Autobahn", "Germany", "finland", false, 1312, 62},
    {"canyon", "Corsica", "France", "france", false, 1580, 185},
    {"castle", "Auvergne", "France", "france", false, 2671, 403},
    {"coastal", "Côte d'Azur", "France", "france", false, 768, 48},
    {"farmland", "Normandie", "France", "finland", false, 1139, 80},
    {"foothills", "Pyrénées", "France", "italy", false, 1332, 112},
    {"forest", "Schwarzwald", "Germany", "finland", false, 1172, 175},
    {"industrial", "Zone Industrielle", "France", "france", true, 1815, 160},
    {"monaco1", "Monaco 1", "Monaco", "france", true, 0, 97},
    {"monaco2", "Monaco 2", "Monaco", "france", true, 0, 97},
    {"monaco3", "Monaco 3", "Monaco", "france", true, 0, 97},
    {"monaco4", "Monaco 4", "Monaco", "france", true, 0, 97},
    {"monaco5", "Monaco 5", "Monaco", "france", true, 0, 97},
    {"skidpad", "Skid pad", "Germany", "finland", false, 276, 0},
});

const RetailTrack* retail_track(std::string_view file) {
  const auto found = std::ranges::find(retail_tracks, file, &RetailTrack::file);
  return found == retail_tracks.end() ? nullptr : &*found;
}

std::string track_title(const std::string& file, bool reversed) {
  const RetailTrack* known = retail_track(file);
  return (known == nullptr ? capitalised(file) : known->name) + (reversed ? ", reverse" : "");
}

/// Returns the names without their extensions.
std::vector<std::string> models_in(const formats::GameFolder& root, std::string_view folder) {
  std::vector<std::string> names;
  for (const std::string& name : root.list(folder)) {
    // macOS leaves a hidden metadata file beside each file that it copies.
    if (name.ends_with(model_ending) && !name.starts_with('.'))
      names.push_back(name.substr(0, name.size() - model_ending.size()));
  }
  return names;
}

formats::GameFolder folder_within(formats::GameFolder root, std::string_view name) {
  root.descend(name);
  return root;
}

}  // namespace

Importer::Importer(formats::GameFolder tracks, std::optional<formats::GameFolder> cars,
                   LogSink warn)
    : tracks_(std::move(tracks)),
      cars_(std::move(cars)),
      warn_(std::move(warn)),
      names_(models_in(tracks_, "")) {}

bool Importer::is_root(const formats::GameFolder& root, const std::string& inside) {
  return root.is_folder(inside + "gamedata/track");
}

std::unique_ptr<Importer> Importer::find(const formats::GameFolder& root, const LogSink& warn) {
  constexpr std::size_t max_folders_tried = 64;
  std::vector<std::string> places{"gamedata/", ""};
  for (const std::string& name : root.list("")) {
    if (places.size() < max_folders_tried && root.is_folder(name) && !name.starts_with('.') &&
        name != "lost+found")
      places.push_back(name + "/gamedata/");
  }
  for (const std::string& data : places) {
    if (!root.is_folder(data + "track") || (data.empty() && models_in(root, "track").empty()))
      continue;
    const bool has_cars = root.is_folder(data + "carmodel");
    return std::unique_ptr<Importer>(new Importer(
        folder_within(root, data + "track"),
        has_cars ? std::optional(folder_within(root, data + "carmodel")) : std::nullopt, warn));
  }
  return root.has("animdefs.txt") ? std::unique_ptr<Importer>(new Importer(root, {}, warn))
                                  : nullptr;
}

std::vector<content::Listing> Importer::stages() const {
  std::vector<content::Listing> listings;
  for (const std::string& name : names_) {
    const RetailTrack* known = retail_track(name);
    for (const bool reversed : {false, true})
      listings.push_back({.id = name + std::string(reversed ? reverse_ending : ""),
                          .name = track_title(name, reversed),
                          .hour = known != nullptr && known->night ? 23_fx : 13_fx,
                          .has_grid = true});
  }
  return listings;
}

content::Stage Importer::load_stage(std::string_view id) const {
  const bool reversed = id.ends_with(reverse_ending);
  const std::string name(id.substr(0, id.size() - (reversed ? reverse_ending.size() : 0)));
  const RetailTrack* known = retail_track(name);
  if (known == nullptr && std::ranges::count(names_, name) == 0)
    throw UsageError("{} has no track '{}'; they are named like alps and alps-reverse", game_title,
                     id);
  content::Stage stage = import_track(tracks_, name, reversed, warn_);
  stage.name = track_title(name, reversed);
  stage.country = content::Country::from_id(known == nullptr ? "france" : known->sky);
  stage.region = known == nullptr ? game_title : known->region;
  return stage;
}

content::Car Importer::load_car(std::string_view /*id*/) const {
  throw UsageError("the cars of {} cannot be driven, only its tracks", game_title);
}

std::string Importer::contents() const {
  if (names_.size() != retail_tracks.size())
    warn_(
        fmt::format("tracks: {}, where the game's CD has {}", names_.size(), retail_tracks.size()));
  return fmt::format("tracks {}, models {}", names_.size(),
                     cars_ ? models_in(*cars_, "").size() : 0);
}

std::vector<std::string> Importer::stages_to_check() const {
  std::vector<std::string> ids;
  std::ranges::transform(stages(), std::back_inserter(ids), &content::Listing::id);
  return ids;
}

std::vector<GameImporter::FileCheck> Importer::file_checks() const {
  std::vector<FileCheck> file_checks;
  file_checks.reserve(names_.size());
  for (const std::string& name : names_)
    file_checks.push_back({"world " + name, [this, name] {
                             const ModelFile file(tracks_.read(name + ".crp"));
                             formats::Counts counts = formats::nfspu::count_contents(file.tree);
                             const auto compare = [&](const char* what, std::size_t published) {
                               if (published != 0 && counts[what] != published)
                                 warn_(fmt::format("{}.crp, {}: {}, where the game's CD has {}",
                                                   name, what, counts[what], published));
                             };
                             if (const RetailTrack* known = retail_track(name)) {
                               compare("articles", known->articles);
                               compare("visibility_walls", known->visibility_walls);
                             }
                             return fmt::format(
                                 "{} articles: {} instances, {} animated, {} mid-ground, {} static",
                                 counts["articles"], counts["instances"], counts["animated"],
                                 counts["mid_ground"], counts["static"]);
                           }});
  for (const std::string& name : cars_ ? models_in(*cars_, "") : std::vector<std::string>())
    file_checks.push_back({"model " + name, [this, name] {
                             const ModelFile file(cars_->read(name + ".crp"));
                             return fmt::format(
                                 "{} parts, {} triangles", assemble_car(file).size(),
                                 formats::nfspu::count_contents(file.tree)["triangles"]);
                           }});
  return file_checks;
}

}  // namespace hairpin::importer::nfspu
