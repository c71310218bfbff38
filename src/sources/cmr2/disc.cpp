#include "sources/cmr2/disc.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "content/table.h"
#include "formats/cmr2/stage_members.h"
#include "sources/cmr2/centre_line.h"
#include "sources/cmr2/disc_look.h"
#include "sources/cmr2/mirror.h"
#include "sources/cmr2/solids.h"

namespace hairpin::cmr2 {
namespace {

constexpr int super_special_number = 11;

/// One stage of the game, and where its files are.
struct Programme {
  std::string id, name;
  std::string archive, textures;  ///< Their paths, up to the level of detail.
  Layout layout;
  Country country;
  Tyre tyre;
  Conditions conditions;
};

std::vector<Programme> all_programmes() {
  const Table file = Table::from_asset("cmr2.toml");
  std::vector<Programme> all;
  const auto add = [&](const std::string& prefix, int number, Layout layout,
                       Conditions conditions) {
    const Table rally = file["rallies"][prefix];
    const bool circuit = layout == Layout::circuit;
    const std::string folder = rally["folder"].text();
    const std::string id = fmt::format("{}{:02}", circuit ? "cha" : prefix, number);
    all.push_back({id, fmt::format("{} {}", circuit ? "Circuit" : folder, number),
                   fmt::format("Game/Tracks/{}/{}", circuit ? "Chall" : folder, id),
                   fmt::format("Game/Tracks/{}/{}", folder, prefix), layout,
                   rally["country"].choice<Country>(), rally["tyre"].choice<Tyre>(), conditions});
  };
  for (const std::string& prefix : file["rallies"].keys()) {
    const Table rally = file["rallies"][prefix];
    int number = rally.has("first") ? rally["first"].integer() : 1;
    for (const Table& hours : rally["hours"].items()) {
      const Layout layout = number >= super_special_number ? Layout::super_special : Layout::rally;
      add(prefix, number++, layout, {hours.items(2)[0].fixed(), hours.items(2)[1].fixed()});
    }
  }
  const std::vector<Table> hours = file["circuits"]["hours"].items();
  int number = 0;
  for (const Table& rally : file["circuits"]["rallies"].items(hours.size())) {
    const Fixed hour = hours[number].fixed();
    add(rally.text(), ++number, Layout::circuit, {hour, hour});
  }
  return all;
}

/// The high level of detail, unless only the low one was installed.
std::string_view detail_of(const GameFolder& folder, const Programme& stage) {
  return !folder.find(stage.archive + "hi.bfl") && folder.find(stage.archive + "lo.bfl") ? "lo"
                                                                                         : "hi";
}

bool is_installed(const GameFolder& folder, const Programme& stage) {
  return folder.find(fmt::format("{}{}.bfl", stage.archive, detail_of(folder, stage))).has_value();
}

void import_scenery(StageFiles& files, Stage& stage) {
  for (const char* member : {"temp.obj", "temp.sht"}) {
    const auto file = files.archive.find(member);
    if (!file || file->size() == 0) continue;
    const ModelFile& model = files.scenery.emplace_back(*file);
    for (const ModelFile::PlacementRecord& record : model.placements()) {
      const auto first = static_cast<std::uint32_t>(stage.obstacles.size());
      import_obstacles(model, record, stage.obstacles);
      const bool movable = record.movable && first < stage.obstacles.size();
      files.placed.push_back({&model, &record, movable ? std::optional(first) : std::nullopt});
    }
  }
}

}  // namespace

Disc::Disc(const std::filesystem::path& root) : folder_(root) {
  if (!folder_.find("Game/Tracks")) {
    throw Error("{}: this is not a copy of Colin McRae Rally 2.0: it has no Game/Tracks folder",
                root.string());
  }
}

std::vector<Listing> Disc::stages() const {
  std::vector<Listing> listings;
  for (const Programme& stage : all_programmes()) {
    if (is_installed(folder_, stage)) listings.push_back({stage.id, stage.name});
  }
  return listings;
}

bool Disc::has(std::string_view id) const {
  return std::ranges::any_of(stages(), [id](const Listing& listing) { return listing.id == id; });
}

Stage Disc::load_stage(std::string_view id) const {
  const std::vector<Programme> all = all_programmes();
  const auto programme = std::ranges::find(all, id, &Programme::id);
  if (programme == all.end())
    throw UsageError("Colin McRae Rally 2.0 has no stage '{}'; they are named like fra02", id);
  const std::string_view detail = detail_of(folder_, *programme);
  const auto files = std::make_shared<StageFiles>(
      Archive::open(folder_.require(fmt::format("{}{}.bfl", programme->archive, detail))));

  Stage stage{.name = programme->name,
              .country = programme->country,
              .conditions = programme->conditions,
              .tyre = programme->tyre};
  stage.ground = import_ground(files->archive, files->stem);
  stage.route = import_route(files->archive, files->stem, stage.ground, programme->layout);
  stage.walls = import_walls(files->archive.require(files->stem + "fin.dat"));
  import_scenery(*files, stage);
  stage.build_indexes();
  if (const auto cameras = files->archive.find(files->stem + ".tsc");
      cameras && cameras->size() > 0) {
    for (const CameraRecord& camera : read_cameras(*cameras))
      stage.cameras.push_back({mirrored(camera.position), mirrored(camera.anchor)});
  }
  stage.make_look =
      [files, folder = folder_,
       textures = fmt::format("{}{}t.bfl", programme->textures, detail)](const Stage& loaded) {
        return import_look(*files, Archive::open(folder.require(textures)), loaded.country);
      };
  return stage;
}

}  // namespace hairpin::cmr2
