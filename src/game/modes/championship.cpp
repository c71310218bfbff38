#include "game/modes/championship.h"

#include "game/modified_car.h"
#include "game/race_session.h"

#include "core/hash.h"
#include "game/modes/menu_selection.h"
#include "game/modes/rivals.h"

namespace hairpin::game {
namespace {

constexpr std::array rally_points{12, 8, 6, 4, 2, 1};

}  // namespace

Championship::Championship(const content::ContentProvider& provider, Season season)
    : provider_(provider), season_(std::move(season)) {
  const std::vector<content::Listing> garage = provider.cars();
  for (Crew& crew : season_.party.crews) {
    const auto listing = std::ranges::find(garage, crew.car, &content::Listing::id);
    if (listing == garage.end())
      throw Error("the championship's car, {}, is not here; the save is left as it is", crew.car);
    if (listing->origin != content::Listing::Origin::player) continue;
    const content::Car car = load_entered_car(provider, crew.starter(), season_.party.handling);
    crew.car_class = car.class_name;
    crew.modified_car = modified_car_hash(season_.party.handling, car);
  }
  if (season_.from_disc &&
      std::ranges::all_of(provider.stages(), &std::string::empty, &content::Listing::replaces))
    throw Error(
        "the championship is on a disc's stages, and no disc is here; the save is left as it is");
  for (const std::string& country : season_.rallies) {
    if (!content::Country::find(country))
      throw Error("the championship's rally in {} is not here; the save is left as it is", country);
  }
  season_.points.resize(Rally::field);
  season_.wins.resize(Rally::field);
  open_rally(season_.progress);
  if (rally_->status() != Status::running)
    throw Error("the championship's next stage is not here; the save is left as it is");
}

void Championship::open_rally(const RallyProgress& progress) {
  const content::Country country = content::Country::from_id(season_.current_rally());
  rally_ = std::make_unique<Rally>(
      provider_, season_.party, country.id(),
      plan_rally(provider_, country, season_.difficulty, season_.seed, season_.from_disc),
      season_.difficulty, mix_seed(season_.seed, season_.rally),
      season_.from_disc ? disc_roster(provider_) : content::Roster());
  if (!progress.cars.empty()) rally_->resume(progress);
  season_.progress = rally_->progress();
}

const Season* Championship::season() const {
  season_.progress = rally_->progress();
  return &season_;
}

GameMode::Status Championship::status() const {
  if (season_.is_over()) return Status::over;
  return out_ ? Status::out : Status::running;
}

void Championship::restart() {
  out_.reset();
  season_.stages_done -= static_cast<int>(season_.progress.leg);
  open_rally({});
}

Report Championship::apply_outcome(const content::Stage& stage, const Outcome& outcome,
                                   std::span<const Timing> field) {
  Report report = rally_->apply_outcome(stage, outcome, field);
  season_.stages_done += static_cast<int>(rally_->progress().leg - season_.progress.leg);
  season_.progress = rally_->progress();
  if (rally_->status() == Status::running) return report;

  for (Award& award : report.awards) award.in_championship = true;
  const std::vector<Standing> result = with_points(report.boards.back().rows, rally_points);
  const bool goes_on = std::ranges::any_of(
      result, [](const Standing& row) { return row.is_human && row.points > 0; });
  const Season before = season_;
  add_points(result);
  const Leaderboard standing = table();
  // After the last rally there is nothing to qualify for.
  if (!goes_on && season_.rally + 1 < season_.rally_count()) {
    season_ = before;
    restart();
    out_ = standing;
    return report;
  }
  season_.results.push_back({season_.rally, result.front().driver,
                             std::ranges::find_if(result, &Standing::is_human)->place});
  ++season_.rally;
  open_rally({});
  report.boards.insert(report.boards.end(), {{Leaderboard::Kind::points, result}, standing});
  if (!season_.is_over()) return report;
  for (const Crew& crew : season_.party.crews) {
    report.awards.push_back({"championship", season_.difficulty.level(), crew.car,
                             standing_of(standing.rows, crew.driver, true), true,
                             crew.modified_car});
  }
  return report;
}

void Championship::add_points(const std::vector<Standing>& result) {
  const std::vector<Standing> entrants = rally_->entrants();
  for (std::size_t row = 0; row < entrants.size(); ++row) {
    const Standing& standing = standing_of(result, entrants[row].driver, entrants[row].is_human);
    season_.points[row] += standing.points;
    season_.wins[row] += standing.place == 1 ? 1 : 0;
  }
}

Leaderboard Championship::table() const {
  if (out_) return *out_;
  const std::vector<Standing> entrants = rally_->entrants();
  std::vector<Standing> rows(entrants.size());
  for (std::size_t row = 0; row < rows.size(); ++row)
    rows[row] = {.driver = entrants[row].driver,
                 .is_human = entrants[row].is_human,
                 .points = season_.points[row],
                 .car = entrants[row].car,
                 .country = entrants[row].country};
  const auto merit = [&](const Standing& row) {
    const int wins =
        season_.wins[&standing_of(entrants, row.driver, row.is_human) - entrants.data()];
    return std::tuple(row.points, wins, row.is_human);
  };
  rank(rows, [&](const Standing& a, const Standing& b) { return merit(a) > merit(b); });
  return {Leaderboard::Kind::championship, rows};
}

std::unique_ptr<GameMode> make_championship(const ModeSetup& setup) {
  return std::make_unique<Championship>(
      setup.content_index.provider,
      Season{setup.party, setup.selection.difficulty, setup.seed, setup.from_disc});
}

}  // namespace hairpin::game
