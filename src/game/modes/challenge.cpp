#include "game/modes/challenge.h"

#include "core/hash.h"
#include "game/modes/menu_selection.h"
#include "game/modes/rivals.h"

namespace hairpin::game {

Challenge::Challenge(Party party, std::string stage, int places,
                     std::optional<ai::Difficulty> level, std::uint64_t seed)
    : party_(std::move(party)),
      stage_(std::move(stage)),
      places_(places),
      level_(level),
      seed_(seed) {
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
      slots[slot] = all_rivals()[seed - party_.crews.size()].starter();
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

RaceConfig Challenge::next_race() const {
  const Match& match = round_[next_match()];
  return {.stage = stage_,
          .starters{*match.slots[0], *match.slots[1]},
          .level = level_.value_or(ai::Level::novice),
          .race{.damage = false,
                .pursuit = true,
                .cheats = party_.cheats,
                .seed = mix_seed(seed_, round_.size(), next_match())},
          .sets_records = false,
          .restarts = false};
}

Leaderboard Challenge::decide_round(const content::Stage& stage) {
  const ai::Difficulty level = level_.value_or(ai::Level::novice);
  const std::vector<Timing> timings =
      rival_times(runs_on(stage, stage.conditions, level), 0_fx, level, all_rivals().size(),
                  mix_seed(seed_, round_.size()));
  const auto time_of = [&](const Slot& slot) {
    return std::ranges::find(timings, slot->driver, &Timing::driver)->time_cs();
  };
  Leaderboard board{Leaderboard::Kind::round};
  for (Match& match : round_) {
    if (!match.slots[1]) continue;
    if (!match.times_cs) match.times_cs = {time_of(match.slots[0]), time_of(match.slots[1])};
    std::array<int, 2>& times_cs = *match.times_cs;
    if (times_cs[1] < times_cs[0]) {
      std::swap(match.slots[0], match.slots[1]);
      std::swap(times_cs[0], times_cs[1]);
    }
    for (const int side : {0, 1})
      board.rows.push_back(
          {match.slots[side]->driver, match.slots[side]->is_human, times_cs[side], 0, side + 1});
  }
  return board;
}

Report Challenge::apply_outcome(const content::Stage& stage, const Outcome& outcome) {
  round_[next_match()].times_cs = {outcome[0].timing.time_cs(), outcome[1].timing.time_cs()};
  if (next_match() < round_.size())
    return {.boards{by_time(std::array{outcome[0].timing, outcome[1].timing})}};
  Report report;
  while (!champion_ && next_match() == round_.size()) {
    if (Leaderboard board = decide_round(stage); !board.rows.empty())
      report.boards.push_back(std::move(board));
    promote_winners();
  }
  return report;
}

std::unique_ptr<GameMode> make_challenge(const ModeSetup& setup) {
  const MenuSelection& selection = setup.selection;
  return std::make_unique<Challenge>(
      setup.party, selection.super_special, selection.places,
      selection.byes ? std::nullopt : std::optional(selection.difficulty), setup.seed);
}

}  // namespace hairpin::game
