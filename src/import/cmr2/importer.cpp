#include "import/cmr2/importer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/io/toml_value.h"
#include "core/text.h"
#include "formats/cmr2/media.h"
#include "formats/cmr2/stage_members.h"
#include "import/cmr2/car_import.h"
#include "import/cmr2/centre_line.h"
#include "import/cmr2/collision.h"
#include "import/cmr2/disc_visuals.h"
#include "import/cmr2/rival_data.h"
#include "import/cmr2/sounds.h"
#include "import/mirror.h"

namespace hairpin::importer::cmr2 {
namespace {

constexpr int super_special_number = 11;

/// One stage of the game, and where its files are.
struct StageEntry {
  std::string id, name, replaces;
  std::string archive, textures;  ///< Their paths, without the suffix for the level of detail.
  Layout layout;
  content::Country country;
  content::Tyre tyre;
  content::Conditions conditions;
};

std::vector<StageEntry> stage_entries() {
  const TomlValue file = TomlValue::from_asset("cmr2.toml");
  std::vector<StageEntry> all;
  const auto add = [&](const std::string& prefix, int number, Layout layout,
                       content::Conditions conditions) {
    const TomlValue rally = file["rallies"][prefix];
    const bool circuit = layout == Layout::circuit;
    const std::string folder = rally["folder"].text();
    const std::string id = fmt::format("{}{:02}", circuit ? "cha" : prefix, number);
    const content::Country country = content::Country::read(rally["country"]);
    all.push_back({id, fmt::format("{} {}", circuit ? "Circuit" : country.short_name(), number),
                   fmt::format("{}-{:02}", circuit ? "circuit" : country.id(), number),
                   fmt::format("Game/Tracks/{}/{}", circuit ? "Chall" : folder, id),
                   fmt::format("Game/Tracks/{}/{}", folder, prefix), layout, country,
                   rally["tyre"].choice<content::Tyre>(), conditions});
  };
  for (const std::string& prefix : file["rallies"].keys()) {
    const TomlValue rally = file["rallies"][prefix];
    int number = rally.has("first") ? rally["first"].integer() : 1;
    for (const TomlValue& hours : rally["hours"].items()) {
      const Layout layout = number >= super_special_number ? Layout::super_special : Layout::rally;
      add(prefix, number++, layout, {hours.items(2)[0].fixed(), hours.items(2)[1].fixed()});
    }
  }
  const std::vector<TomlValue> hours = file["circuits"]["hours"].items();
  int number = 0;
  for (const TomlValue& rally : file["circuits"]["rallies"].items(hours.size())) {
    const Fixed hour = hours[number].fixed();
    add(rally.text(), ++number, Layout::circuit, {hour, hour});
  }
  return all;
}

/// Returns the archive for the wanted level of detail, or the other if only that was installed.
std::string archive_of(const Installation& installation, const std::string& path,
                       std::string_view ending, bool wants_low = false) {
  const std::string high = fmt::format("{}hi{}", path, ending);
  const std::string low = fmt::format("{}lo{}", path, ending);
  return (wants_low || !installation.has(high)) && installation.has(low) ? low : high;
}

/// Returns the names in the game's order of cars, or none if the copy has no text.
std::vector<std::string> car_names(const Installation& installation) {
  constexpr std::size_t earliest_name = 170, latest_name = 200;
  constexpr std::size_t names = 22;
  constexpr std::size_t place_of_205 = 19;
  const auto archives = installation.languages("text");
  if (archives.empty()) return {};
  const auto& chosen = archives.contains("english") ? *archives.find("english") : *archives.begin();
  std::vector<std::string> strings;
  installation.attempt("its cars are named by their codes", [&] {
    const std::string member = fmt::format("g{}.txt", chosen.first);
    strings = formats::cmr2::read_strings(
        formats::cmr2::Archive(installation.read(chosen.second)).require(member).bytes(), member);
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

content::MusicFile music_of(const std::shared_ptr<const Installation>& installation,
                            const std::string& track) {
  const std::string name = fmt::format("Sounds/Music/{}.adp", track);
  if (!installation->has(name)) return {};
  return {name, [installation, name] {
            std::string bytes;
            installation->attempt("our own music plays",
                                  [&] { bytes = installation->read(name).bytes; });
            return bytes;
          }};
}

void import_scenery(StageFiles& files, content::Stage& stage) {
  for (const char* member : {"temp.obj", "temp.sht"}) {
    const auto file = files.archive.find(member);
    if (!file || file->size() == 0) continue;
    const formats::cmr2::ModelFile& model = files.scenery.emplace_back(*file);
    for (const formats::cmr2::ModelFile::PlacementRecord& record : model.placements()) {
      const auto first = static_cast<std::uint32_t>(stage.obstacles.size());
      import_obstacles(model, record, stage.obstacles);
      const bool movable = record.movable && first < stage.obstacles.size();
      files.placed.push_back({&model, &record, movable ? std::optional(first) : std::nullopt});
    }
  }
}

}  // namespace

Importer::Importer(Installation installation)
    : installation_(std::make_shared<const Installation>(std::move(installation))) {
  for (const StageEntry& stage : stage_entries()) {
    if (installation_->has(archive_of(*installation_, stage.archive, ".bfl")))
      stages_.push_back({stage.id, stage.name, stage.conditions.start_hour, stage.replaces});
  }
  const std::vector<std::string> codes = TomlValue::from_asset("cmr2.toml")["cars"].keys();
  const std::vector<std::string> names = car_names(*installation_);
  for (std::size_t car = 0; car < codes.size(); ++car) {
    if (installation_->has(fmt::format("Game/Cars/{}.cin", codes[car])))
      cars_.push_back({codes[car], names.empty() ? "CMR2 " + codes[car] : names[car]});
  }
  sounds_ = [files = installation_,
             pack = std::make_shared<std::shared_ptr<const content::SoundPack>>()] {
    return *pack ? *pack : *pack = import_sounds(files);
  };
}

content::MusicFile Importer::menu_music() const { return music_of(installation_, "select1"); }

std::vector<std::string> Importer::movies() const {
  std::vector<std::string> folders{"frontend/videos"};
  for (const std::string& region : installation_->list("CountrySpecific"))
    folders.push_back("countryspecific/" + region);
  std::vector<std::string> names;
  for (const std::string& folder : folders) {
    for (const std::string& name : installation_->list(folder)) {
      if (name.ends_with(".bik")) names.push_back(fmt::format("{}/{}", folder, name));
    }
  }
  return names;
}

content::Car Importer::load_car(std::string_view id) const {
  const TomlValue table = TomlValue::from_asset("cmr2.toml")["cars"];
  if (!table.has(id))
    throw UsageError("Colin McRae Rally 2.0 has no car '{}'; they are named like 205", id);
  const auto listing = std::ranges::find(cars_, id, &content::Listing::id);
  if (listing == cars_.end())
    throw Error("Game/Cars/{}.cin: this file is missing from your copy", id);
  const std::vector<TomlValue> row = table[id].items(3);
  const std::string class_name = row[0].text();
  content::Car car{std::string(id), listing->name, content::car_class(class_name)};
  car.make_visuals = [installation = installation_, code = car.id, class_name] {
    return import_car(*installation, code, class_name);
  };
  car.make_engine_sounds = [installation = installation_, class_name, archive = row[1].text(),
                            suffix = row[2].text()] {
    return import_engine(*installation, archive, suffix, class_name);
  };
  car.sounds = sounds_;
  return car;
}

std::string Importer::contents() const {
  compare_with_retail_disc(*this);
  return fmt::format("stages {}, cars {}, movies {}", stages_.size(), cars_.size(),
                     movies().size());
}

std::vector<std::string> Importer::stages_to_check() const {
  std::vector<std::string> ids;
  for (const StageEntry& stage : stage_entries()) {
    for (const char* detail : {"hi", "lo"}) {
      if (installation_->has(fmt::format("{}{}.bfl", stage.archive, detail)))
        ids.push_back(stage.id + detail);
    }
  }
  return ids;
}

content::Stage Importer::load_stage(std::string_view id) const {
  const std::vector<StageEntry> all = stage_entries();
  const bool low = id.ends_with("lo");
  if (low || id.ends_with("hi")) id.remove_suffix(2);
  const auto entry = std::ranges::find(all, id, &StageEntry::id);
  if (entry == all.end())
    throw UsageError("Colin McRae Rally 2.0 has no stage '{}'; they are named like fra02", id);
  const auto files = std::make_shared<StageFiles>(formats::cmr2::Archive(
      installation_->read(archive_of(*installation_, entry->archive, ".bfl", low))));

  content::Stage stage{.name = entry->name,
                       .country = entry->country,
                       .conditions = entry->conditions,
                       .tyre = entry->tyre};
  stage.ground = import_ground(files->archive, files->stem);
  stage.route = import_route(files->archive, files->stem, stage.ground, entry->layout);
  stage.walls = import_walls(files->archive.require(files->stem + "fin.dat"));
  import_scenery(*files, stage);
  stage.build_indexes();
  installation_->attempt("it has no trackside cameras", [&] {
    const auto file = files->archive.find_filled(files->stem + ".tsc");
    for (const formats::cmr2::CameraRecord& camera :
         file ? formats::cmr2::read_cameras(*file) : std::vector<formats::cmr2::CameraRecord>())
      stage.cameras.push_back(
          {mirrored(camera.position), mirrored(camera.anchor),
           content::TracksideCamera::Mount{camera.range_m, camera.far_zoom, camera.near_zoom,
                                           camera.shake_m, camera.dolly}});
  });
  if (entry->layout == Layout::rally)
    installation_->attempt("its rivals' times are our own",
                           [&] { stage.rival_runs = import_rival_runs(*files, stage.route); });
  if (entry->layout == Layout::circuit) {
    installation_->attempt("its rivals find their own line",
                           [&] { stage.racing_line_m = import_racing_line(*files, stage.route); });
    stage.music = music_of(installation_, fmt::format("arcade{}", id.back()));
  }
  if (!low && installation_->has(entry->archive + "hi.bfl") &&
      !installation_->has(entry->textures + "hit.bfl"))
    installation_->warn(entry->textures +
                        "hit.bfl: this file is missing; the stage has coarser textures, or none");
  stage.sounds = sounds_;
  stage.make_visuals = [files, installation = installation_, code = entry->id,
                        textures = archive_of(*installation_, entry->textures, "t.bfl", low)](
                           const content::Stage& loaded) {
    return import_visuals(*installation, *files, textures, code, loaded.country);
  };
  return stage;
}

}  // namespace hairpin::importer::cmr2
