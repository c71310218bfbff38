#include "app/data_check.h"

#include <fmt/ranges.h>

#include "app/console.h"
#include "content/visuals/car_visuals.h"
#include "content/visuals/stage_visuals.h"
#include "formats/file_info.h"
#include "game/race_session.h"
#include "import/cmr2/sounds.h"
#include "platform/movie.h"
#include "platform/sound_files.h"
#include "procgen/sounds/built_in_sounds.h"
#include "ui/text_format.h"

namespace hairpin::app {
namespace {

constexpr const char* contents_item = "contents";

std::string drive_for_check(const importer::ContentRegistry& registry, const std::string& stage_id,
                            const std::string& car, content::Handling handling) {
  constexpr int longest_drive_cs = 900 * content::cs_per_s;
  const auto stage = std::make_shared<const content::Stage>(registry.load_stage(stage_id));
  static_cast<void>(stage->make_visuals(*stage));
  game::RaceSession race_session(
      registry, stage,
      {.starters{{"Check", car, true, {.aids = content::computer_aids}}}, .handling = handling},
      ai::make_autopilot);
  race_session.race.start();
  const sim::CarState& driven = race_session.race.state().cars[0];
  while (driven.progress.is_running() && race_session.race.state().time_cs() < longest_drive_cs)
    race_session.race.step();
  if (!driven.progress.finished)
    throw Error("it loads, but the autopilot got only {} m of {}", driven.progress.best_m.round(),
                stage->route.length_m.round());
  return fmt::format("{} m in {}, {} recoveries", stage->route.length_m.round(),
                     ui::clock_text(content::seconds_of_cs(driven.progress.splits_cs.back())),
                     driven.recovery.count);
}

std::string check_car(const content::Car& car) {
  std::size_t triangles = 0;
  const std::shared_ptr<const content::CarVisuals> visuals = car.make_visuals();
  for (const gfx::Part& part : visuals->distant) triangles += part.mesh->indices.size() / 3;
  static_cast<void>(car.make_engine_sounds());
  return fmt::format("{}, {} triangles", car.name, triangles);
}

std::string check_music(const formats::GameFile& file) {
  const Music music = platform::decode_music(file.bytes);
  if (music.empty()) throw Error("{}: this is not a WAV sound of at most 32 MB", file.path);
  return ui::clock_text(music.front().seconds());
}

std::string check_movie(formats::GameFile file) {
  platform::Movie movie(file.bytes, file.path);
  if (!movie.frame_at(0)) throw Error("{}: its first picture cannot be decoded", file.path);
  return ui::clock_text(movie.seconds());
}

/// A report is pasted in public, and a path holds the user's name.
std::string without_data_folders(std::string line, const std::vector<std::string>& data) {
  for (const std::filesystem::path given : data) {
    std::error_code unknown;
    const std::string folder =
        ((std::filesystem::is_directory(given, unknown) ? given : given.parent_path()) / "")
            .string();
    if (folder.size() < 2) continue;
    for (std::size_t at = 0; (at = line.find(folder, at)) != std::string::npos;)
      line.erase(at, folder.size());
    // The folder itself is named without a slash at its end.
    const std::string itself = folder.substr(0, folder.size() - 1) + ":";
    if (const std::size_t at = line.find(itself); at != std::string::npos)
      line.replace(at, itself.size(), "the game's folder:");
  }
  return line;
}

/// Returns how many warnings each item may show, so that one wrong table does not hide the others.
std::size_t warnings_for_each(const ui::CheckReport& report, std::size_t lines) {
  for (std::size_t each = lines; each > 1; --each) {
    std::size_t shown = 0;
    for (const ui::CheckResult& result : report.results)
      shown += std::min(result.warnings.size(), each);
    if (shown <= lines) return each;
  }
  return 1;
}

}  // namespace

DataCheck::DataCheck(const std::vector<std::string>& data, content::Handling handling)
    : data_(data), handling_(handling), registry_(data, [this](const std::string& warning) {
        if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
      }) {
  const importer::GameImporters& games = registry_.importers();
  if (games.all().empty()) throw UsageError("there is no copy to check; give one with --data");
  for (const auto& game : games.all()) add_game(*game);
  if (games.cmr2() != nullptr) add_sounds_and_movies(*games.cmr2());
  results_.items = tests_.size();
}

void DataCheck::add_game(const importer::GameImporter& game) {
  tests_.emplace_back(contents_item, [&game] { return game.contents(); });
  for (const std::string& id : game.stages_to_check())
    tests_.emplace_back("stage " + id, [this, whole_id = std::string(game.prefix()) + id] {
      return drive_for_check(registry_, whole_id, registry_.cars().front().id, handling_);
    });
  for (const content::Listing& car : game.cars())
    tests_.emplace_back("car " + car.id,
                        [&game, id = car.id] { return check_car(game.load_car(id)); });
  for (const auto& [item, run] : game.file_checks()) tests_.emplace_back(item, run);
}

void DataCheck::add_sounds_and_movies(const importer::cmr2::Importer& disc) {
  const importer::cmr2::Installation& installation = disc.installation();
  tests_.emplace_back("sounds", [&disc] {
    content::SoundBank bank = procgen::synthesise_bank();
    disc.sounds()->override_sounds(bank);
    return "crashes and surfaces";
  });
  for (const auto& speech : installation.languages("speech"))
    tests_.emplace_back("co-driver " + speech.first, [&installation, language = speech.first] {
      return fmt::format("{} words", importer::cmr2::import_voice(installation, language).size());
    });
  for (const std::string& name : installation.list("Sounds/Music")) {
    if (name.ends_with(".adp"))
      tests_.emplace_back("music " + name, [&installation, name] {
        return check_music(installation.read("Sounds/Music/" + name));
      });
  }
  for (const std::string& name : disc.movies()) {
    if (platform::Movie::can_play()) {
      tests_.emplace_back("movie " + name.substr(name.rfind('/') + 1),
                          [&installation, name] { return check_movie(installation.read(name)); });
    } else {
      installation.warn("its movies cannot be played without FFmpeg");
    }
  }
}

const ui::CheckResult& DataCheck::check_next() {
  const std::size_t told = results_.warnings();
  ui::CheckResult& result = results_.results.emplace_back(ui::CheckResult{tests_.front().first});
  try {
    result.text = tests_.front().second();
  } catch (const Error& error) {
    result.ok = false;
    result.text = error.what();
  }
  tests_.pop_front();
  result.warnings.assign(warnings_.begin() + static_cast<std::ptrdiff_t>(told), warnings_.end());
  return result;
}

std::string DataCheck::report() const {
  constexpr std::size_t max_lines = 40;
  std::vector<std::string> lines;
  const auto add = [&](const std::string& line) {
    lines.push_back(printable(without_data_folders(line, data_)) + "\n");
  };
  for (const ui::CheckResult& result : results_.results) {
    if (!result.ok) add(line_of(result));
  }
  const std::size_t each =
      warnings_for_each(results_, max_lines - std::min(lines.size(), max_lines));
  for (const ui::CheckResult& result : results_.results) {
    const std::size_t shown = std::min(result.warnings.size(), each);
    const std::size_t hidden = result.warnings.size() - shown;
    for (std::size_t index = 0; index < shown; ++index)
      add(fmt::format(
          "warning {}: {}{}", result.item, result.warnings[index],
          hidden > 0 && index + 1 == shown ? fmt::format(" (and {} more)", hidden) : ""));
  }
  if (lines.size() > max_lines) {
    lines[max_lines] = fmt::format("and {} more\n", lines.size() - max_lines);
    lines.resize(max_lines + 1);
  }
  std::vector<std::string> games;
  for (const ui::CheckResult& result : results_.results) {
    if (result.item == contents_item)
      games.push_back(fmt::format("{}: {}", registry_.importers().all()[games.size()]->title(),
                                  without_data_folders(result.text, data_)));
  }
  return fmt::format("Hairpin {}, check of {}\n{} ok, {} failed, {} warnings\n{}", HAIRPIN_VERSION,
                     fmt::join(games, "; "), results_.ok(), results_.failed(), results_.warnings(),
                     fmt::join(lines, ""));
}

std::string line_of(const ui::CheckResult& result) {
  return printable(
      fmt::format("{:<8}{:<22} {}", result.ok ? "ok" : "FAILED", result.item, result.text));
}

}  // namespace hairpin::app
