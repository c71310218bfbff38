#include "game/modes/challenge.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/hash.h"
#include "game/modes/menu_selection.h"
#include "game/modes/rivals.h"

namespace hairpin::game {

Challenge::Challenge(Party party, std::string stage, int places,
                     std::optional<ai::Difficulty> level, std::uint64_t seed, std::string rival_car,
                     content::Roster roster)
    : party_(std::move(party)),
      stage_(std::move(stage)),
      places_(places),
      level_(level),
      seed_(seed),
      rival_car_(std::move(rival_car)),
      roster_(std::move(roster)) {
  assert(std::cmp_less_equal(party_.crews.size(), places_) && (level_ || party_.crews.size() > 1));
  Challenge::restart();
}

void Challenge::restart() {
  champion_.reset();
  std::vector<Slot> slots(places_);
  const int bits = std::countr_zero(static_cast<unsigned>(places_));
  for (std::size_t seed = 0; seed < slots.size(); ++seed) {
    // Reversing the bits of a seed puts the top seeds as far apart in the bracket as possible.
    std::size_t slot = 0;
    for (int bit = 0; bit < bits; ++bit) slot = slot << 1 | (seed >> bit & 1);
    if (seed < party_.crews.size()) {
      slots[slot] = party_.crews[seed].starter();
    } else if (level_) {
      slots[slot] = rival_starter(seed - party_.crews.size(), roster_, rival_car_);
    }
  }
  draw_round(slots);
  while (next_match() == round_.size()) promote_winners();
}

void Challenge::draw_round(std::span<const Slot> slots) {
  round_.clear();
  for (; !slots.empty(); slots = slots.subspan(2)) {
    Match& match = round_.emplace_back(Match{{slots[0], slots[1]}});
    if (slots[1] && (!slots[0] || (slots[1]->is_human && !slots[0]->is_human)))
      std::swap(match.slots[0], match.slots[1]);
  }
}

void Challenge::promote_winners() {
  std::vector<Slot> winners(round_.size());
  std::ranges::transform(round_, winners.begin(),
                         [](const Match& match) { return match.slots[0]; });
  if (winners.size() == 1) {
    champion_ = winners.front();
  } else {
    draw_round(winners);
  }
}

std::size_t Challenge::next_match() const {
  return std::ranges::find_if(round_, &Match::needs_driving) - round_.begin();
}

GameMode::Status Challenge::status() const {
  if (!champion_) return Status::running;
  return champion_->is_human ? Status::over : Status::out;
}

RivalField Challenge::remaining_field() const {
  RivalField field{.difficulty = level_.value_or(ai::Difficulty()),
                   .seed = mix_seed(seed_, round_.size()),
                   .car = rival_car_,
                   .runs_each = static_cast<int>(std::bit_width(round_.size())),
                   .handling = party_.handling,
                   .roster = roster_};
  for (const Match& match : round_) {
    for (const Slot& slot : match.slots) {
      if (slot && !slot->is_human)
        field.rivals.push_back(rival_named(slot->driver, roster_).value_or(0));
    }
  }
  return field;
}

RaceConfig Challenge::next_race() const {
  const Match& match = round_[next_match()];
  return {.stage = stage_,
          .starters{*match.slots[0], *match.slots[1]},
          .level = level_.value_or(ai::Level::novice),
          .field = remaining_field(),
          .race{.damage = false,
                .pursuit = true,
                .cheats = party_.cheats,
                .seed = mix_seed(seed_, round_.size(), next_match())},
          .handling = party_.handling,
          .sets_records = false,
          .restarts = false};
}

Leaderboard Challenge::decide_round(std::span<const Timing> runs) {
  const auto run_of = [runs](const Slot& slot) {
    return *std::ranges::find(runs, slot->driver, &Timing::driver);
  };
  Leaderboard board{Leaderboard::Kind::round};
  for (Match& match : round_) {
    if (!match.slots[1]) continue;
    if (!match.timings) match.timings = {run_of(match.slots[0]), run_of(match.slots[1])};
    std::array<Timing, 2>& timings = *match.timings;
    if (timings[1].beats(timings[0])) {
      std::swap(match.slots[0], match.slots[1]);
      std::swap(timings[0], timings[1]);
    }
    for (const int side : {0, 1}) board.rows.emplace_back(row_of(timings[side])).place = side + 1;
  }
  return board;
}

Report Challenge::apply_outcome(const content::Stage& /*stage*/, const Outcome& outcome,
                                std::span<const Timing> field) {
  const std::array timings{outcome[0].timing, outcome[1].timing};
  round_[next_match()].timings = timings;
  if (next_match() < round_.size()) return {.boards{by_time(timings)}};
  // Once no player is left, the rivals' further runs decide the remaining rounds.
  const std::size_t runs_a_round = remaining_field().rivals.size();
  Report report;
  for (; !champion_ && next_match() == round_.size(); field = field.subspan(runs_a_round)) {
    if (Leaderboard board = decide_round(field.first(runs_a_round)); !board.rows.empty())
      report.boards.push_back(std::move(board));
    promote_winners();
  }
  return report;
}

std::unique_ptr<GameMode> make_challenge(const ModeSetup& setup) {
  const MenuSelection& selection = setup.selection;
  return std::make_unique<Challenge>(
      setup.party, selection.super_special, selection.places,
      selection.byes ? std::nullopt : std::optional(selection.difficulty), setup.seed,
      rival_car_against(setup.content_index.provider, setup.party.crews, setup.party.handling),
      setup.content_index.provider.roster_for(selection.super_special));
}

}  // namespace hairpin::game
