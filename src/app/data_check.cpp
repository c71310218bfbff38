#include "app/data_check.h"

#include "app/console.h"
#include "content/car_look.h"
#include "content/stage_look.h"
#include "formats/contents.h"
#include "game/modes/meeting.h"
#include "platform/movie.h"
#include "platform/sound_files.h"
#include "sources/cmr2/sounds.h"
#include "sources/sounds/own_bank.h"
#include "ui/words.h"

namespace hairpin {
namespace {

/// Figures that have been published for the European CD.
struct RetailFigure {
  const char* file;
  const char* member;  ///< Empty for the file itself.
  const char* what;
  std::size_t count;
};
constexpr const char* retail_stage = "Game/Tracks/France/Fra02Hi.bfl";
constexpr auto retail_figures =
    std::to_array<RetailFigure>({{retail_stage, "fra02.hpc", "ground_triangles", 12'768},
                                 {retail_stage, "fra02.hpc", "ground_vertices", 6954},
                                 {retail_stage, "fra02fin.dat", "wall_records", 2213},
                                 {retail_stage, "fra02.cat", "points", 492},
                                 {"Game/Cars/205a1N.c3d", "", "triangles", 888},
                                 {"Game/Cars/205a1N.c3d", "", "vertices", 1204}});
constexpr std::size_t retail_stages = 94, retail_cars = 22, retail_music_tracks = 10;

std::string drive_for_check(const Library& library, const std::string& stage_id,
                            const std::string& car) {
  constexpr int longest_drive_steps = 900 * steps_per_second;
  const auto stage = std::make_shared<const Stage>(library.load_stage(stage_id));
  static_cast<void>(stage->make_look(*stage));
  Meeting meeting(library, stage, {.starters{{"Check", car, true}}}, make_autopilot);
  meeting.race.start();
  const CarState& driven = meeting.race.state().cars[0];
  while (!driven.progress.finished && meeting.race.state().step < longest_drive_steps)
    meeting.race.step();
  if (!driven.progress.finished)
    throw Error("it loads, but the autopilot got only {} m of {}", driven.progress.best_m.round(),
                stage->route.length_m.round());
  return fmt::format("{} m in {}, {} recoveries", stage->route.length_m.round(),
                     clock_text(seconds_of(meeting.race.state().step)), driven.recovery.count);
}

std::string check_car(const Car& car) {
  std::size_t triangles = 0;
  const std::shared_ptr<const CarLook> look = car.make_look();
  for (const Part& part : look->distant) triangles += part.mesh->indices.size() / 3;
  static_cast<void>(car.make_engine_sounds());
  return fmt::format("{}, {} triangles", car.name, triangles);
}

std::string check_music(const GameFile& file) {
  const Music music = decode_music(file.bytes);
  if (music.empty()) throw Error("{}: this is not a WAV sound of at most 32 MB", file.path);
  return clock_text(music.front().seconds());
}

std::string check_movie(GameFile file) {
  Movie movie(file.bytes, file.path);
  if (!movie.frame_at(0)) throw Error("{}: its first picture cannot be decoded", file.path);
  return clock_text(movie.seconds());
}

}  // namespace

DataCheck::DataCheck(const std::vector<std::string>& data)
    : data_(data), library_(data, [this](const std::string& warning) {
        if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
      }) {
  if (!library_.cmr2_disc()) throw UsageError("there is no copy to check; give one with --data");
  const cmr2::Disc& disc = *library_.cmr2_disc();
  tests_.emplace_back("contents", [this, &disc] { return compare_with_retail_disc(disc); });
  add_stages(disc);
  for (const Listing& car : disc.cars())
    tests_.emplace_back("car " + car.id,
                        [&disc, id = car.id] { return check_car(disc.load_car(id)); });
  add_sounds_and_movies(disc);
  sheet_.items = tests_.size();
}

void DataCheck::add_stages(const cmr2::Disc& disc) {
  for (const Listing& stage : disc.stages()) {
    for (const std::string& id : disc.details_of(stage.id))
      tests_.emplace_back("stage " + id, [this, id] {
        return drive_for_check(library_, fmt::format("{}{}", Library::cmr2_prefix, id),
                               library_.cars().front().id);
      });
  }
}

void DataCheck::add_sounds_and_movies(const cmr2::Disc& disc) {
  const cmr2::Copy& copy = disc.copy();
  tests_.emplace_back("sounds", [&disc] {
    SoundBank bank = synthesise_bank();
    disc.sounds()->furnish(bank);
    return "crashes and surfaces";
  });
  for (const auto& speech : copy.languages("speech"))
    tests_.emplace_back("co-driver " + speech.first, [&copy, language = speech.first] {
      return fmt::format("{} words", cmr2::import_voice(copy, language).size());
    });
  for (const std::string& name : copy.list("Sounds/Music")) {
    if (name.ends_with(".adp"))
      tests_.emplace_back("music " + name,
                          [&copy, name] { return check_music(copy.read("Sounds/Music/" + name)); });
  }
  for (const std::string& name : disc.movies()) {
    if (Movie::can_play()) {
      tests_.emplace_back("movie " + name.substr(name.rfind('/') + 1),
                          [&copy, name] { return check_movie(copy.read(name)); });
    } else {
      copy.warn("its movies cannot be played without FFmpeg");
    }
  }
}

void DataCheck::compare(std::string_view what, std::size_t found, std::size_t on_retail_disc) {
  if (found != on_retail_disc)
    warnings_.push_back(
        fmt::format("{}: {}, where the European CD has {}", what, found, on_retail_disc));
}

std::string DataCheck::compare_with_retail_disc(const cmr2::Disc& disc) {
  const cmr2::Copy& copy = disc.copy();
  compare("stages", disc.stages().size(), retail_stages);
  compare("cars", disc.cars().size(), retail_cars);
  compare("music tracks", copy.list("Sounds/Music").size(), retail_music_tracks);
  for (const RetailFigure& figure : retail_figures) {
    if (!copy.has(figure.file)) continue;
    copy.attempt("it cannot be compared", [&] {
      const GameFile file = copy.read_unwrapped(figure.file);
      const bool whole = *figure.member == '\0';
      Contents contents =
          whole ? contents_of(figure.file, {file.bytes, file.path})
                : contents_of(figure.member, cmr2::Archive(file).require(figure.member));
      compare(fmt::format("{}, {}", contents.name, figure.what), contents.counts[figure.what],
              figure.count);
    });
  }
  return fmt::format("stages {}, cars {}, movies {}", disc.stages().size(), disc.cars().size(),
                     disc.movies().size());
}

const Finding& DataCheck::check_next() {
  const std::size_t told = sheet_.warnings();
  Finding& finding = sheet_.findings.emplace_back(Finding{tests_.front().first});
  try {
    finding.text = tests_.front().second();
  } catch (const Error& error) {
    finding.ok = false;
    finding.text = error.what();
  }
  tests_.pop_front();
  finding.warnings.assign(warnings_.begin() + static_cast<std::ptrdiff_t>(told), warnings_.end());
  return finding;
}

std::string DataCheck::report() const {
  constexpr std::size_t most_lines = 40;
  std::vector<std::string> lines;
  const auto add = [&](std::string line) {
    for (const std::string& path : data_) {
      std::error_code unknown;
      const std::filesystem::path given = path;
      const std::string folder =
          ((std::filesystem::is_directory(given, unknown) ? given : given.parent_path()) / "")
              .string();
      if (const std::size_t at = line.find(folder); at != std::string::npos)
        line.erase(at, folder.size());
    }
    lines.push_back(printable(line) + "\n");
  };
  for (const Finding& finding : sheet_.findings) {
    if (!finding.ok) add(line_of(finding));
  }
  for (const Finding& finding : sheet_.findings) {
    for (const std::string& warning : finding.warnings)
      add(fmt::format("warning {}: {}", finding.item, warning));
  }
  if (lines.size() > most_lines) {
    lines[most_lines] = fmt::format("and {} more\n", lines.size() - most_lines);
    lines.resize(most_lines + 1);
  }
  return fmt::format(
      "Hairpin {}, check of Colin McRae Rally 2.0: {}\n{} ok, {} failed, {} warnings\n{}",
      HAIRPIN_VERSION, sheet_.findings.front().text, sheet_.ok(), sheet_.failed(),
      sheet_.warnings(), fmt::join(lines, ""));
}

std::string line_of(const Finding& finding) {
  return printable(
      fmt::format("{:<8}{:<22} {}", finding.ok ? "ok" : "FAILED", finding.item, finding.text));
}

}  // namespace hairpin
