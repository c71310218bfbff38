#include "import/cmr2/table_checks.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "content/visuals/sky.h"
#include "core/io/toml_value.h"
#include "core/math/floats.h"
#include "formats/cmr2/stage_members.h"
#include "import/cmr2/collision.h"
#include "import/cmr2/effect_art.h"
#include "import/cmr2/game_text.h"
#include "import/cmr2/presentation_import.h"
#include "import/cmr2/sounds.h"
#include "import/cmr2/stage_files.h"
#include "import/cmr2/stage_table.h"

namespace hairpin::importer::cmr2 {
namespace {

/// Counts the expectations of one check, and warns of those that are not met.
class Expectations {
 public:
  explicit Expectations(const Installation& installation) : warn_(installation.warn) {}

  void expect(bool met, std::string_view what, const auto& expected, const auto& found) {
    ++count_;
    if (met) {
      ++met_;
    } else {
      warn_(fmt::format("{}: expected {}, found {}", what, expected, found));
    }
  }
  [[nodiscard]] std::string summary() const {
    return fmt::format("{} of {} as expected", met_, count_);
  }

 private:
  LogSink warn_;
  int count_ = 0, met_ = 0;
};

/// Returns the game's word for a surface, as its menus show it.
std::string menu_word_for(content::Surface surface) {
  if (surface == content::Surface::ice) return "ice";
  if (surface == content::Surface::dirt) return "mud";
  return std::array{"tarmac", "gravel", "mud", "snow",
                    "water"}[index_of(content::surface_sound_of(surface))];
}

std::string mix_text(const std::map<std::string, int>& percents) {
  std::vector<std::string> parts;
  for (const auto& [kind, percent] : percents) {
    if (percent > 0) parts.push_back(fmt::format("{} {}%", kind, percent));
  }
  return fmt::to_string(fmt::join(parts, " and "));
}

/// The menus' figures are rough, so these find only a wrong table or a wrong reading.
void expect_menu_figures(const StageEntry& entry, float km, const content::Route& route,
                         Expectations& check) {
  constexpr float length_tolerance = 0.25F;
  constexpr int percent_tolerance = 35;
  const float found_km = to_float(route.length_m) / 1000;
  check.expect(std::abs(found_km / km - 1) < length_tolerance, entry.id + " length",
               fmt::format("{:.1f} km", km), fmt::format("{:.1f} km", found_km));
  std::map<std::string, int> found;
  for (const content::RoutePoint& point : route.points) found[menu_word_for(point.surface)] += 100;
  for (auto& [kind, percent] : found) percent /= static_cast<int>(route.points.size());
  const bool alike = std::ranges::all_of(entry.surface_percents, [&](const auto& expected) {
    return std::abs(found[expected.first] - expected.second) <= percent_tolerance;
  });
  check.expect(alike, entry.id + " surfaces", mix_text(entry.surface_percents), mix_text(found));
}

void expect_stage_members(const StageEntry& entry, const StageFiles& files, Expectations& check) {
  constexpr int last_surface_id = 95;
  constexpr std::ptrdiff_t sky_records = 4 * content::sky_hours.size();
  int highest_id = 0;
  for (const formats::cmr2::GroundFile::Triangle& triangle :
       formats::cmr2::read_ground(files.archive.require(files.stem + ".hpc")).triangles)
    highest_id = std::max<int>(highest_id, triangle.surface_id);
  check.expect(highest_id <= last_surface_id, entry.id + " surface ids", "0 to 95", highest_id);
  const auto skies = std::ranges::count_if(
      files.archive.names(), [](const std::string& name) { return name.ends_with(".hor"); });
  check.expect(skies == sky_records, entry.id + " sky records", sky_records, skies);
}

void expect_stage(const Installation& installation, const StageEntry& entry, Expectations& check) {
  const StageFiles files(
      formats::cmr2::Archive(installation.read(archive_of(installation, entry.archive, ".bfl"))));
  content::Stage stage;
  import_ground(files.archive, files.stem, stage);
  const content::Route route = import_route(files.archive, files.stem, stage.ground, entry.layout);
  expect_stage_members(entry, files, check);
  if (entry.km) expect_menu_figures(entry, *entry.km, route, check);
  const auto shape = [](bool loop) { return loop ? "a loop" : "an open road"; };
  check.expect(route.loop == (entry.layout != Layout::rally), entry.id + " shape",
               shape(!route.loop), shape(route.loop));
  const content::Start& start = route.starts.front();
  const float cosine = to_float(dot(direction_of(start.heading), route.sample(0_fx).direction));
  check.expect(
      cosine > 0.7F, entry.id + " start", "a car that faces along the road",
      fmt::format("{:.0f} degrees off", glm::degrees(std::acos(std::clamp(cosine, -1.0F, 1.0F)))));
  if (entry.tunnel)
    check.expect(entry.tunnel->second + 1 < std::ssize(route.points), entry.id + " tunnel",
                 fmt::format("a point {}", entry.tunnel->second),
                 fmt::format("{} points", route.points.size() - 1));
}

std::string check_stage_tables(const Installation& installation,
                               const std::vector<const StageEntry*>& entries) {
  Expectations check(installation);
  for (const StageEntry* entry : entries)
    installation.attempt("it cannot be compared",
                         [&] { expect_stage(installation, *entry, check); });
  return check.summary();
}

std::string check_tyre_sound_table(const Installation& installation) {
  Expectations check(installation);
  const formats::cmr2::Archive archive(installation.read(surface_sounds_path));
  for (const TomlValue& row : TomlValue::from_asset("cmr2.toml")["tyre_sounds"].items()) {
    const int set = row["set"].integer();
    std::vector<int> expected, found;
    for (const TomlValue& variants : row["variants"].items(tyre_sound_kinds.size())) {
      const char* kind = tyre_sound_kinds[expected.size()];
      expected.push_back(variants.integer());
      // The archive may hold variants that the game never asks for.
      int count = 0;
      while (count < expected.back() && archive.find_filled(tyre_sound_member(set, kind, count)))
        ++count;
      found.push_back(count);
    }
    check.expect(found == expected, fmt::format("variants of tyre sound set {}", set),
                 fmt::to_string(fmt::join(expected, "+")), fmt::to_string(fmt::join(found, "+")));
  }
  return check.summary();
}

std::string check_engine_table(const Installation& installation) {
  Expectations check(installation);
  const TomlValue classes = TomlValue::from_asset("cmr2.toml")["classes"];
  for (const std::string& name : classes.keys()) {
    const std::string archive =
        fmt::format("Sounds/Car/{}.bfl", classes[name]["engine"].items(2)[0].text());
    const auto engine = installation.has(archive) ? import_engine(installation, name) : nullptr;
    if (!engine || !engine->recorded) continue;
    for (const int front : {0, 1}) {
      const AudioClip& loop = engine->recorded->pulling[front];
      const int start = classes[name]["loops_from"].items(2)[1 - front].integer();
      check.expect(std::cmp_equal(loop.loop_start, start),
                   fmt::format("{} {} throttle loop", archive, front == 1 ? "front" : "rear"),
                   fmt::format("a loop from sample {}", start),
                   fmt::format("{} samples", loop.samples.size()));
    }
  }
  return check.summary();
}

std::string check_text_tables(const Installation& installation) {
  Expectations check(installation);
  for (const auto& [language, archive] : installation.languages("text")) {
    GameText text = read_game_text(installation, language);
    for (const auto& [file, count] : {std::pair{'f', 533U}, {'g', 260U}, {'s', 326U}})
      check.expect(text[file].size() == count, fmt::format("strings in {}{}.txt", file, language),
                   count, text[file].size());
  }
  GameText english = read_english_text(installation);
  if (english.empty()) return check.summary();
  for (const KnownStrings& run : known_strings()) {
    const std::vector<std::string>& strings = english[run.file];
    check.expect(run.are_found_in(english),
                 fmt::format("English string {} of file {}", run.first, run.file),
                 fmt::format("'{}'", run.phrases.front()),
                 run.first < strings.size() ? fmt::format("'{:.40}'", strings[run.first]) : "none");
  }
  return check.summary();
}

std::string check_presentation(const Installation& installation) {
  const content::Presentation art =
      import_presentation(installation, Importer::id_prefix, installation.warn);
  return fmt::format("fonts {}, car pictures {}, flags {}, maps {}, languages {}",
                     art.text.size() + art.numerals.size() + art.instruments.size(),
                     art.car_pictures.size(), art.flags.size(), art.maps.size(),
                     art.languages.size());
}

std::string check_effect_art(const Installation& installation) {
  constexpr std::size_t particle_kinds = 10;
  Expectations check(installation);
  EffectArt art(installation);
  std::vector<const char*> lacking;
  for (const char* name : {"sunglow", "lgt_red", "lgt_gre", "brkelite", "revlite", "hazdlite",
                           "headlite", "rain", "splat", "snow1", "skids_mark", "skids_1"}) {
    if (!art.glow(name)) lacking.push_back(name);
  }
  check.expect(lacking.empty(), "pictures in Game/Bigfiles/common.bfl",
               fmt::to_string(fmt::join(lacking, ", ")), "none of them");
  const std::size_t particles = art.effect_textures().particles.size();
  check.expect(particles == particle_kinds, "kinds of particle with a picture", particle_kinds,
               particles);
  return check.summary();
}

}  // namespace

std::vector<GameImporter::FileCheck> table_checks(const Importer& disc) {
  const Installation& installation = disc.installation();
  std::map<std::string, std::vector<const StageEntry*>> rallies;
  for (const StageEntry& entry : stage_entries()) {
    if (installation.has(archive_of(installation, entry.archive, ".bfl")))
      rallies[entry.id.substr(0, entry.id.size() - 2)].push_back(&entry);
  }
  std::vector<GameImporter::FileCheck> checks;
  const auto add = [&](const std::string& item,
                       const std::function<std::string(const Installation&)>& run) {
    checks.push_back({item, [&installation, run] { return run(installation); }});
  };
  for (const auto& rally : rallies)
    add("tables " + rally.first, [entries = rally.second](const Installation& files) {
      return check_stage_tables(files, entries);
    });
  if (!installation.list("Sounds/Car").empty()) add("tables engines", check_engine_table);
  if (installation.has(surface_sounds_path)) add("tables tyre sounds", check_tyre_sound_table);
  if (!installation.languages("text").empty()) add("tables text", check_text_tables);
  add("effects", check_effect_art);
  add("presentation", check_presentation);
  return checks;
}

}  // namespace hairpin::importer::cmr2
