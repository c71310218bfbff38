#include "sources/cmr2/disc.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "content/table.h"
#include "core/text.h"
#include "formats/cmr2/sound_and_text.h"
#include "formats/cmr2/stage_members.h"
#include "sources/cmr2/car_import.h"
#include "sources/cmr2/centre_line.h"
#include "sources/cmr2/disc_look.h"
#include "sources/cmr2/retail.h"
#include "sources/cmr2/rival_data.h"
#include "sources/cmr2/solids.h"
#include "sources/cmr2/sounds.h"
#include "sources/mirror.h"

namespace hairpin::cmr2 {
namespace {

constexpr int super_special_number = 11;

/// One stage of the game, and where its files are.
struct Programme {
  std::string id, name, stands_for;
  std::string archive, textures;  ///< Their paths, without the suffix for the level of detail.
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
    const Country country = Country::read(rally["country"]);
    all.push_back({id, fmt::format("{} {}", circuit ? "Circuit" : country.short_name(), number),
                   fmt::format("{}-{:02}", circuit ? "circuit" : country.id(), number),
                   fmt::format("Game/Tracks/{}/{}", circuit ? "Chall" : folder, id),
                   fmt::format("Game/Tracks/{}/{}", folder, prefix), layout, country,
                   rally["tyre"].choice<Tyre>(), conditions});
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

/// Returns the archive for the wanted level of detail, or the other if only that was installed.
std::string archive_of(const Copy& copy, const std::string& path, std::string_view ending,
                       bool wants_low = false) {
  const std::string high = fmt::format("{}hi{}", path, ending);
  const std::string low = fmt::format("{}lo{}", path, ending);
  return (wants_low || !copy.has(high)) && copy.has(low) ? low : high;
}

/// Returns the names in the game's order of cars, or none if the copy has no text.
std::vector<std::string> car_names(const Copy& copy) {
  constexpr std::size_t earliest_name = 170, latest_name = 200;
  constexpr std::size_t names = 22;
  constexpr std::size_t place_of_205 = 19;
  const auto archives = copy.languages("text");
  if (archives.empty()) return {};
  const auto& chosen = archives.contains("english") ? *archives.find("english") : *archives.begin();
  std::vector<std::string> strings;
  copy.attempt("its cars are named by their codes", [&] {
    const std::string member = fmt::format("g{}.txt", chosen.first);
    strings = read_strings(Archive(copy.read(chosen.second)).require(member).bytes(), member);
  });
  // The index of the first name is not known, so it is found from the one car whose name has its
  // code.
  for (std::size_t first = earliest_name; first <= latest_name && first + names <= strings.size();
       ++first) {
    if (strings[first + place_of_205].find("205") != std::string::npos)
      return {&strings[first], &strings[first] + names};
  }
  constexpr std::size_t likeliest_name = 195;
  if (strings.size() < likeliest_name + names) return {};
  return {&strings[likeliest_name], &strings[likeliest_name] + names};
}

MusicFile music_of(const std::shared_ptr<const Copy>& copy, const std::string& track) {
  const std::string name = fmt::format("Sounds/Music/{}.adp", track);
  if (!copy->has(name)) return {};
  return {name, [copy, name] {
            std::string bytes;
            copy->attempt("our own music plays", [&] { bytes = copy->read(name).bytes; });
            return bytes;
          }};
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

Disc::Disc(Copy copy) : copy_(std::make_shared<const Copy>(std::move(copy))) {
  for (const Programme& stage : all_programmes()) {
    if (copy_->has(archive_of(*copy_, stage.archive, ".bfl")))
      stages_.push_back({stage.id, stage.name, stage.conditions.start_hour, stage.stands_for});
  }
  const std::vector<std::string> codes = Table::from_asset("cmr2.toml")["cars"].keys();
  const std::vector<std::string> names = car_names(*copy_);
  for (std::size_t car = 0; car < codes.size(); ++car) {
    if (copy_->has(fmt::format("Game/Cars/{}.cin", codes[car])))
      cars_.push_back({codes[car], names.empty() ? "CMR2 " + codes[car] : names[car]});
  }
  sounds_ = [files = copy_, pack = std::make_shared<std::shared_ptr<const SoundPack>>()] {
    return *pack ? *pack : *pack = import_sounds(files);
  };
}

MusicFile Disc::menu_music() const { return music_of(copy_, "select1"); }

std::vector<std::string> Disc::movies() const {
  std::vector<std::string> folders{"frontend/videos"};
  for (const std::string& region : copy_->list("CountrySpecific"))
    folders.push_back("countryspecific/" + region);
  std::vector<std::string> names;
  for (const std::string& folder : folders) {
    for (const std::string& name : copy_->list(folder)) {
      if (name.ends_with(".bik")) names.push_back(fmt::format("{}/{}", folder, name));
    }
  }
  return names;
}

Car Disc::load_car(std::string_view id) const {
  const Table table = Table::from_asset("cmr2.toml")["cars"];
  if (!table.has(id))
    throw UsageError("Colin McRae Rally 2.0 has no car '{}'; they are named like 205", id);
  const auto listing = std::ranges::find(cars_, id, &Listing::id);
  if (listing == cars_.end())
    throw Error("Game/Cars/{}.cin: this file is missing from your copy", id);
  const std::vector<Table> row = table[id].items(3);
  const std::string class_name = row[0].text();
  Car car{std::string(id), listing->name, car_class(class_name)};
  car.make_look = [copy = copy_, code = car.id, class_name] {
    return import_car(*copy, code, class_name);
  };
  car.make_engine_sounds = [copy = copy_, class_name, archive = row[1].text(),
                            suffix = row[2].text()] {
    return import_engine(*copy, archive, suffix, class_name);
  };
  car.sounds = sounds_;
  return car;
}

std::string Disc::contents() const {
  compare_with_retail_disc(*this);
  return fmt::format("stages {}, cars {}, movies {}", stages_.size(), cars_.size(),
                     movies().size());
}

std::vector<std::string> Disc::stages_to_check() const {
  std::vector<std::string> ids;
  for (const Programme& stage : all_programmes()) {
    for (const char* detail : {"hi", "lo"}) {
      if (copy_->has(fmt::format("{}{}.bfl", stage.archive, detail)))
        ids.push_back(stage.id + detail);
    }
  }
  return ids;
}

Stage Disc::load_stage(std::string_view id) const {
  const std::vector<Programme> all = all_programmes();
  const bool low = id.ends_with("lo");
  if (low || id.ends_with("hi")) id.remove_suffix(2);
  const auto programme = std::ranges::find(all, id, &Programme::id);
  if (programme == all.end())
    throw UsageError("Colin McRae Rally 2.0 has no stage '{}'; they are named like fra02", id);
  const auto files = std::make_shared<StageFiles>(
      Archive(copy_->read(archive_of(*copy_, programme->archive, ".bfl", low))));

  Stage stage{.name = programme->name,
              .country = programme->country,
              .conditions = programme->conditions,
              .tyre = programme->tyre};
  stage.ground = import_ground(files->archive, files->stem);
  stage.route = import_route(files->archive, files->stem, stage.ground, programme->layout);
  stage.walls = import_walls(files->archive.require(files->stem + "fin.dat"));
  import_scenery(*files, stage);
  stage.build_indexes();
  copy_->attempt("it has no trackside cameras", [&] {
    const auto file = files->archive.find_filled(files->stem + ".tsc");
    for (const CameraRecord& camera : file ? read_cameras(*file) : std::vector<CameraRecord>())
      stage.cameras.push_back(
          {mirrored(camera.position), mirrored(camera.anchor),
           TracksideCamera::Mount{camera.range_m, camera.far_zoom, camera.near_zoom, camera.shake_m,
                                  camera.dolly}});
  });
  if (programme->layout == Layout::rally)
    copy_->attempt("its rivals' times are our own",
                   [&] { stage.rival_runs = import_rival_runs(*files, stage.route); });
  if (programme->layout == Layout::circuit) {
    copy_->attempt("its rivals find their own line",
                   [&] { stage.racing_line_m = import_racing_line(*files, stage.route); });
    stage.music = music_of(copy_, fmt::format("arcade{}", id.back()));
  }
  if (!low && copy_->has(programme->archive + "hi.bfl") &&
      !copy_->has(programme->textures + "hit.bfl"))
    copy_->warn(programme->textures +
                "hit.bfl: this file is missing; the stage has coarser textures, or none");
  stage.sounds = sounds_;
  stage.make_look =
      [files, copy = copy_, code = programme->id,
       textures = archive_of(*copy_, programme->textures, "t.bfl", low)](const Stage& loaded) {
        return import_look(*copy, *files, textures, code, loaded.country);
      };
  return stage;
}

}  // namespace hairpin::cmr2
