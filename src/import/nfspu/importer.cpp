#include "import/nfspu/importer.h"

#include <algorithm>

#include "core/text.h"
#include "formats/nfspu/chunk_tree.h"
#include "formats/nfspu/refpack.h"
#include "import/nfspu/retail.h"
#include "import/nfspu/track_import.h"
#include "import/nfspu/track_sky.h"

namespace hairpin::importer::nfspu {
namespace {

constexpr std::string_view reverse_ending = "-reverse", test_ending = "-test";

TrackEvent event_of(std::string_view id) {
  if (id.ends_with(reverse_ending))
    return {std::string(id.substr(0, id.size() - reverse_ending.size())), true};
  const std::size_t test = id.rfind(test_ending);
  if (test == std::string_view::npos || id.ends_with(test_ending)) return {std::string(id)};
  return {std::string(id.substr(0, test)), false,
          std::string(id.substr(test + test_ending.size()))};
}

std::string title_of(const TrackEvent& event) {
  const std::optional<TomlValue> known = retail_track(event.track);
  const std::string name = known ? (*known)["name"].text() : capitalised(event.track);
  if (!event.skill_test.empty()) return fmt::format("{}, test {}", name, event.skill_test);
  return name + (event.reversed ? ", reverse" : "");
}

/// Returns the numbers of a track's skill tests, in rising order.
std::vector<std::string> skill_tests_of(const SideFiles& tracks, const std::string& track) {
  const std::string stem = track + "_st";
  std::vector<std::string> numbers;
  for (const std::string& scene : tracks.stems(".scn")) {
    if (scene.starts_with(stem) && scene.size() > stem.size() &&
        scene.find_first_not_of("0123456789", stem.size()) == std::string::npos)
      numbers.push_back(scene.substr(stem.size()));
  }
  std::ranges::stable_sort(numbers, {}, [](const std::string& number) { return number.size(); });
  return numbers;
}

formats::GameFolder folder_within(formats::GameFolder root, std::string_view name) {
  root.descend(name);
  return root;
}

/// Returns whether the first model in a folder is a car's.
bool holds_cars(const SideFiles& files) try {
  const std::vector<std::string> names = files.stems(".crp");
  if (names.empty()) return false;
  const formats::GameFile file = files.folder.read(names.front() + ".crp");
  return formats::nfspu::unpack({file.bytes, file.path})
      .starts_with(formats::nfspu::ChunkTree::car_signature);
} catch (const Error&) {
  return false;
}

}  // namespace

bool Importer::is_root(const formats::GameFolder& root) {
  return root.is_folder("gamedata/track") || root.is_folder("gamedata/carmodel");
}

bool Importer::add(const formats::GameFolder& root) {
  constexpr std::size_t max_folders_tried = 64;
  const SideFiles files{root, warn_};
  std::vector<std::string> places{"gamedata/", ""};
  for (const std::string& name : root.list("")) {
    if (places.size() < max_folders_tried && root.is_folder(name) && !name.starts_with('.') &&
        name != "lost+found")
      places.push_back(name + "/gamedata/");
  }
  for (const std::string& data : places) {
    const auto holds = [&](const char* name) {
      return root.is_folder(data + name) && !(data.empty() && files.stems(".crp", name).empty());
    };
    if (holds("track")) add_tracks(folder_within(root, data + "track"));
    if (holds("carmodel")) {
      const std::string handling = data + "simulation/cardata";
      add_cars(folder_within(root, data + "carmodel"),
               folder_within(root, root.is_folder(handling) ? handling : data + "carmodel"));
    }
    if (holds("track") || holds("carmodel")) return true;
  }
  if (root.has("animdefs.txt")) {
    add_tracks(root);
    return true;
  }
  const bool has_cars = holds_cars(files);
  if (has_cars) add_cars(root, root);
  return has_cars;
}

void Importer::add_tracks(const formats::GameFolder& folder) {
  if (!stages_.empty()) return;
  const SideFiles& tracks = tracks_.emplace(SideFiles{folder, warn_});
  for (const std::string& name : tracks.stems(".crp")) {
    const std::optional<TomlValue> known = retail_track(name);
    // A damaged file is reported when its track is loaded.
    const content::Weather weather = TrackSky({folder, [](const std::string&) {}}, name).weather();
    std::vector<std::string> ids{name, name + std::string(reverse_ending)};
    for (const std::string& number : skill_tests_of(tracks, name))
      ids.push_back(fmt::format("{}{}{}", name, test_ending, number));
    for (const std::string& id : ids) {
      const TrackEvent event = event_of(id);
      stages_.push_back({.id = id,
                         .name = title_of(event),
                         .hour = known && known->has("night") ? 23_fx : 13_fx,
                         .has_grid = event.skill_test.empty(),
                         .weather = weather,
                         .is_skill_test = !event.skill_test.empty()});
    }
  }
}

void Importer::add_cars(const formats::GameFolder& models, const formats::GameFolder& handling) {
  if (cars().empty()) garage_.emplace(SideFiles{models, warn_}, SideFiles{handling, warn_});
}

std::vector<content::Listing> Importer::cars() const {
  return garage_ ? garage_->listings() : std::vector<content::Listing>();
}

content::Stage Importer::load_stage(std::string_view id) const {
  const TrackEvent event = event_of(id);
  const std::optional<TomlValue> known = retail_track(event.track);
  const bool is_listed = std::ranges::count(stages_, id, &content::Listing::id) > 0;
  if (!tracks_) throw UsageError("this copy of {} has no GameData/Track folder", game_title);
  if (!is_listed && !(known && event.skill_test.empty()))
    throw UsageError("{} has no track '{}'; they are named like alps and alps-reverse", game_title,
                     id);
  content::Stage stage = import_track(*tracks_, event);
  stage.name = title_of(event);
  stage.country = content::Country::from_id(known ? (*known)["sky"].text() : "france");
  stage.region = known ? (*known)["region"].text() : std::string(game_title);
  return stage;
}

content::Car Importer::load_car(std::string_view id) const {
  if (!garage_) throw UsageError("this copy of {} has no GameData/CarModel folder", game_title);
  return garage_->load(std::string(id));
}

std::string Importer::contents() const {
  return check_contents(tracks_ ? &*tracks_ : nullptr, garage_ ? &*garage_ : nullptr, warn_);
}

std::vector<std::string> Importer::stages_to_check() const {
  std::vector<std::string> ids;
  std::ranges::transform(stages_, std::back_inserter(ids), &content::Listing::id);
  return ids;
}

std::vector<GameImporter::FileCheck> Importer::file_checks() const {
  std::vector<FileCheck> checks;
  if (tracks_) {
    for (const std::string& name : tracks_->stems(".crp"))
      checks.push_back(
          {"world " + name, [tracks = &*tracks_, name] { return check_track(*tracks, name); }});
  }
  if (garage_) {
    for (const std::string& name : garage_->models.stems(".crp"))
      checks.push_back(
          {"model " + name, [garage = &*garage_, name] { return check_model(*garage, name); }});
  }
  return checks;
}

}  // namespace hairpin::importer::nfspu
