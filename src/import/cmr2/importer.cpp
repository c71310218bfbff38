#include "import/cmr2/importer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/io/toml_value.h"
#include "core/text.h"
#include "formats/cmr2/stage_members.h"
#include "import/cmr2/car_import.h"
#include "import/cmr2/centre_line.h"
#include "import/cmr2/collision.h"
#include "import/cmr2/disc_visuals.h"
#include "import/cmr2/game_text.h"
#include "import/cmr2/presentation_import.h"
#include "import/cmr2/rival_data.h"
#include "import/cmr2/sounds.h"
#include "import/cmr2/stage_table.h"
#include "import/cmr2/table_checks.h"
#include "import/mirror.h"

namespace hairpin::importer::cmr2 {
namespace {

/// Gathers the records of one stage that cannot be true, so that they make one warning.
class OddRecords {
 public:
  /// The sink throws an Error once there are so many that the file must be damaged.
  [[nodiscard]] LogSink sink() {
    return [this](const std::string& why) {
      constexpr int max_odd_records = 100;
      if (count_++ == 0) first_ = why;
      if (count_ > max_odd_records)
        throw Error("{}, and over {} more records cannot be true", first_, max_odd_records - 1);
    };
  }
  void report(const LogSink& warn) const {
    if (count_ == 1) warn(first_ + "; that record is left out");
    if (count_ > 1)
      warn(fmt::format("{}; that record and {} more are left out", first_, count_ - 1));
  }

 private:
  std::string first_;
  int count_ = 0;
};

/// Returns a function that calls `make` once, and then keeps its result.
template <class Value>
std::function<std::shared_ptr<const Value>()> memoised(const auto& make) {
  return [make, kept = std::make_shared<std::shared_ptr<const Value>>()] {
    return *kept ? *kept : *kept = make();
  };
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

void import_scenery(StageFiles& files, const LogSink& skip, content::Stage& stage) {
  for (const char* member : {"temp.obj", "temp.sht"}) {
    const auto file = files.archive.find(member);
    if (!file || file->size() == 0) continue;
    const formats::cmr2::ModelFile& model = files.scenery.emplace_back(*file, skip);
    for (const formats::cmr2::ModelFile::PlacementRecord& record : model.placements()) {
      const auto first = static_cast<std::uint32_t>(stage.obstacles.size());
      import_obstacles(model, record, stage.obstacles);
      const bool movable = record.movable && first < stage.obstacles.size();
      files.placed.push_back({&model, &record, movable ? std::optional(first) : std::nullopt});
    }
  }
}

void import_tunnel(std::pair<int, int> points, content::Stage& stage) {
  // An open route has one more point before those of the file.
  const std::vector<content::RoutePoint>& route = stage.route.points;
  if (points.second + 1 < std::ssize(route))
    stage.tunnels_m.emplace_back(route[points.first + 1].at_m, route[points.second + 1].at_m);
}

}  // namespace

Importer::Importer(Installation installation)
    : installation_(std::make_shared<const Installation>(std::move(installation))) {
  for (const StageEntry& stage : stage_entries()) {
    if (installation_->has(archive_of(*installation_, stage.archive, ".bfl")))
      stages_.push_back({.id = stage.id,
                         .name = stage.name,
                         .hour = stage.conditions.start_hour,
                         .replaces = stage.replaces,
                         .weather_pool = stage.weather_pool});
  }
  const std::vector<std::string> codes = TomlValue::from_asset("cmr2.toml")["cars"].keys();
  const std::vector<std::string> names = car_names(*installation_);
  for (std::size_t car = 0; car < codes.size(); ++car) {
    if (installation_->has(fmt::format("Game/Cars/{}.cin", codes[car])))
      cars_.push_back({codes[car], names.empty() ? "CMR2 " + codes[car] : names[car]});
  }
  sounds_ = memoised<content::SoundPack>([files = installation_] { return import_sounds(files); });
  presentation_ = memoised<content::Presentation>([files = installation_] {
    return std::make_shared<const content::Presentation>(import_presentation(*files, id_prefix));
  });
}

content::Roster Importer::roster() const {
  const TomlValue table = TomlValue::from_asset("cmr2.toml")["rivals"];
  const std::vector<TomlValue> cars = table["cars"].items();
  content::Roster roster;
  for (const TomlValue& name : table["names"].items()) {
    const std::string car = cars[roster.size() % cars.size()].text();
    const bool has_car = std::ranges::count(cars_, car, &content::Listing::id) > 0;
    roster.push_back({name.text(), has_car ? std::string(id_prefix) + car : ""});
  }
  return roster;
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
  const std::string class_name = table[id].items(2)[0].text();
  content::Car car{std::string(id), listing->name, content::car_class(class_name)};
  car.make_visuals = [installation = installation_, code = car.id, class_name] {
    return import_car(*installation, code, class_name);
  };
  car.make_engine_sounds = [installation = installation_, class_name] {
    return import_engine(*installation, class_name);
  };
  car.sounds = sounds_;
  return car;
}

std::string Importer::contents() const {
  compare_with_retail_disc(*this);
  return fmt::format("{}, stages {}, cars {}, movies {}", installation_->edition(), stages_.size(),
                     cars_.size(), movies().size());
}

std::vector<GameImporter::FileCheck> Importer::file_checks() const { return table_checks(*this); }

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
  const std::vector<StageEntry>& all = stage_entries();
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
                       .tyre = entry->tyre,
                       .presentation = presentation_,
                       .setup = entry->setup,
                       .opening_flight = true};
  import_ground(files->archive, files->stem, stage);
  stage.route = import_route(files->archive, files->stem, stage.ground, entry->layout);
  if (entry->tunnel) import_tunnel(*entry->tunnel, stage);
  OddRecords odd;
  stage.walls = import_walls(files->archive.require(files->stem + "fin.dat"), odd.sink());
  import_scenery(*files, odd.sink(), stage);
  odd.report(installation_->warn);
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
  stage.make_visuals = [files, installation = installation_, entry = &*entry,
                        textures = archive_of(*installation_, entry->textures, "t.bfl", low)](
                           const content::Stage& /*loaded*/) {
    return import_visuals(*installation, *files, textures, *entry);
  };
  return stage;
}

}  // namespace hairpin::importer::cmr2
