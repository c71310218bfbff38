#include "ui/hud/hud.h"
#include "ui/pages/pages.h"

namespace hairpin {
namespace {

/// What the pages after a heat show, one after the other: each person's times, then each board.
struct Aftermath {
  Conclusion conclusion;
  std::vector<Timing> opposition;
  bool kept = false;

  [[nodiscard]] std::size_t sheets() const {
    return conclusion.heat.people() + conclusion.report.boards.size() +
           (conclusion.prizes.empty() ? 0 : 1);
  }
  [[nodiscard]] bool is_rally_table(std::size_t sheet) const {
    const std::vector<Board>& boards = conclusion.report.boards;
    const std::size_t people = conclusion.heat.people();
    return sheet >= people && sheet - people < boards.size() &&
           boards[sheet - people].kind == Board::Kind::rally;
  }
};

/// The person who has just ended a rally among the first three, if any.
const Award* podium_award(const Conclusion& conclusion) {
  const std::vector<Award>& awards = conclusion.report.awards;
  const auto best = std::ranges::min_element(awards, {}, [](const Award& award) {
    return Country::find(award.event) ? award.standing.place : std::numeric_limits<int>::max();
  });
  const bool is_cheered = best != awards.end() && Country::find(best->event) &&
                          best->standing.place <= Medal::lowest_place;
  return is_cheered ? &*best : nullptr;
}

Card times_card(const Aftermath& aftermath, std::size_t person) {
  const Conclusion& conclusion = aftermath.conclusion;
  const Result& result = conclusion.outcome[person];
  const std::vector<int>& splits_cs = result.timing.splits_cs;
  const int laps = conclusion.heat.race.laps;
  const std::size_t stride = laps > 1 ? conclusion.splits_a_lap : 1;
  const bool finished = result.timing.time_cs() < longest_time_cs;
  Card card{result.timing.driver};
  if (const std::vector<Board>& boards = conclusion.report.boards;
      !boards.empty() && boards.front().kind <= Board::Kind::race) {
    const std::vector<Standing>& rows = boards.front().rows;
    const auto own = std::ranges::find(rows, result.timing.driver, &Standing::driver);
    if (own != rows.end())
      card.facts.emplace_back(conclusion.stage_name, tr("Place {} of {}", own->place, rows.size()));
  }
  std::span<const Timing> opposition = aftermath.opposition;
  // A super special is a race against the car in the other lane.
  if (conclusion.heat.race.pursuit && conclusion.outcome.size() == 2) {
    const Timing& other = conclusion.outcome[1 - person].timing;
    card.facts.emplace_back(tr("Against"), other.driver);
    opposition = {&other, other.time_cs() < longest_time_cs ? 1U : 0U};
  }
  if (conclusion.heat.race.damage)
    card.facts.emplace_back(tr("Damage"),
                            fmt::format("{}%", (result.damage.overall() * 100).ceil()));
  for (std::size_t split = stride - 1; split + (finished ? 0 : 1) < splits_cs.size();
       split += stride) {
    const std::optional<int> gap_cs = gap_at(opposition, split, splits_cs[split]);
    const std::size_t number = card.rows.size() + 1;
    const int since_cs = laps > 1 && split >= stride ? splits_cs[split - stride] : 0;
    card.rows.push_back({"", laps > 1 ? tr("Lap {}", number) : tr("Split {}", number),
                         time_text(splits_cs[split] - since_cs), gap_cs ? gap_text(*gap_cs) : ""});
  }
  if (!finished) return card;
  if (laps > 1) card.rows.push_back({.figure = time_text(result.timing.time_cs())});
  card.rows.back().name = tr("Finish");
  card.rows.back().marked = true;
  return card;
}

std::string headline_of(const Board& board, const Conclusion& conclusion) {
  const auto best = std::ranges::find_if(board.rows, &Standing::person);
  if (board.kind == Board::Kind::round && board.rows.size() == 2)
    return tr("{} wins the challenge", board.rows.front().driver);
  if (best == board.rows.end() || board.kind == Board::Kind::round) return conclusion.stage_name;
  if (best->place > 1) return tr("{} is in place {}", best->driver, best->place);
  const bool goes_on = board.kind == Board::Kind::championship ||
                       (board.kind == Board::Kind::rally && conclusion.report.awards.empty());
  return goes_on ? tr("{} is in first place", best->driver) : tr("{} wins", best->driver);
}

/// A stage's table is named for the stage, and a finished rally's for its country.
std::string title_of(const Board& board, const Conclusion& conclusion) {
  const std::vector<Award>& awards = conclusion.report.awards;
  if (board.kind == Board::Kind::stage) return conclusion.stage_name;
  if (board.kind != Board::Kind::rally) return board_card(board).heading;
  return awards.empty() ? tr("Overall") : tr("Rally {}", event_name(awards.front().event));
}

/// Names the medals of the rally that has just ended.
void add_medals(const Conclusion& conclusion, Page& page) {
  for (const Award& award : conclusion.report.awards) {
    if (award.in_championship && Country::find(award.event) &&
        award.standing.place <= Medal::lowest_place)
      page.subtitle += "  ·  " + medal_name(award.standing.place);
  }
}

/// Leaves out the rows below the podium and the last of the people, so that the cheering is seen.
void fold_to_people(Card& card) {
  const auto last =
      std::find_if(card.rows.rbegin(), card.rows.rend(), std::mem_fn(&Card::Row::marked));
  card.most_shown_rows = std::max<std::ptrdiff_t>(card.rows.rend() - last, Medal::lowest_place);
}

Page sheet_of(Front& front, const Aftermath& aftermath, std::size_t sheet) {
  const Conclusion& conclusion = aftermath.conclusion;
  const std::size_t people = conclusion.heat.people();
  if (sheet < people) {
    const int time_cs = conclusion.outcome[sheet].timing.time_cs();
    const std::array feats{conclusion.stage_name, tr("Your first time here"), tr("Your best time"),
                           tr("A new record")};
    return {"results",
            time_cs < longest_time_cs ? time_text(time_cs) : tr("Race over"),
            feats[index_of(conclusion.feats[sheet])],
            {},
            times_card(aftermath, sheet)};
  }
  if (sheet - people < conclusion.report.boards.size()) {
    constexpr std::array ids{"stage-ranking", "race-ranking",       "race-ranking", "rally-ranking",
                             "points",        "championship-table", "round"};
    const Board& board = conclusion.report.boards[sheet - people];

    Page page{ids[index_of(board.kind)],
              title_of(board, conclusion),
              headline_of(board, conclusion),
              {},
              board_card(board)};
    if (board.kind == Board::Kind::rally && counts_for_records(conclusion.heat))
      add_medals(conclusion, page);
    if (board.kind == Board::Kind::rally && podium_award(conclusion) != nullptr)
      fold_to_people(page.card);
    return page;
  }
  Page page{"prizes", tr("Unlocked"), "", {}, {tr("Yours to keep")}};
  for (const Prize& prize : conclusion.prizes)
    page.card.facts.emplace_back(prize.extra ? tr("Extra") : tr("Car"), prize_name(front, prize));
  return page;
}

void open_closing_scene(Front& front, const Conclusion& conclusion) {
  const Board table = conclusion.report.boards.back();
  const Standing best = *std::ranges::find_if(table.rows, &Standing::person);
  const std::vector<Crew>& crews = front.contest->season()->party.crews;
  const std::string car = std::ranges::find(crews, best.driver, &Crew::driver)->car;
  front.host.show_stand(
      {.stage = "japan-12",
       .occasion = best.place <= Medal::lowest_place ? Occasion::fireworks : Occasion::none});
  front.menus.open_alone([&front, table, best, car](std::size_t) {
    Page page{"closing", best.place == 1 ? tr("Champion") : tr("The season is over"),
              tr("{}: place {}, {} points", best.driver, best.place, best.points)};
    page.add(tr("Main menu"), [&front] { go_home(front); });
    page.back = page.items.front().choose;
    page.card = board_card(table);
    page.card.rows.resize(Medal::lowest_place);
    page.exhibit = {.car = car, .podium_place = best.place <= Medal::lowest_place ? best.place : 0};
    return page;
  });
}

void add_next_stage(Front& front, Page& page) {
  const std::optional<Mode> mode = front.plan.playing;
  const bool on_circuit = mode >= Mode::quick_race;
  if (!on_circuit && mode != Mode::single_stage && mode != Mode::time_trial) return;
  std::string& chosen = on_circuit ? front.plan.circuit : front.plan.stage;
  std::vector<std::string> ids =
      on_circuit ? front.directory.circuits() : front.directory.stage_ids("");
  std::erase_if(ids, is_test_pad);
  const std::string next = cycled(chosen, 1, ids);
  page.add(on_circuit ? tr("Next circuit") : tr("Next stage"),
           [&front, &chosen, next, playing = mode.value_or(Mode::single_stage)] {
             chosen = next;
             begin_mode(front, playing);
           })
      .value = front.directory.stage_name(next);
}

/// What follows the last sheet.
void add_way_on(Front& front, Page& page, const Conclusion& conclusion) {
  Contest& contest = *front.contest;
  const auto again = [&front] {
    front.contest->restart();
    carry_on(front);
  };
  const bool saved = contest.season() != nullptr;
  if (contest.status() == Contest::Status::running) {
    const Heat next = contest.heat();
    const std::string stage = front.directory.stage_name(next.stage);
    page.add(
        tr("Continue"), [&front] { carry_on(front); },
        front.plan.players > 1 ? tr("Next: {}, {}.", next.starters.front().driver, stage)
                               : tr("Next: {}.", stage));
  } else if (contest.status() == Contest::Status::out) {
    page.subtitle = saved ? tr("Only the first six go on") : tr("Knocked out");
    page.add(saved ? tr("Restart the rally") : tr("Try again"), again);
  } else if (saved) {
    page.add(tr("Continue"), [&front, &conclusion] { open_closing_scene(front, conclusion); });
  } else {
    page.add(tr("Drive again"), again);
    add_next_stage(front, page);
  }
}

void open_sheet(Front& front, const std::shared_ptr<Aftermath>& aftermath, std::size_t sheet) {
  const Award* cheered = podium_award(aftermath->conclusion);
  if (cheered != nullptr && aftermath->is_rally_table(sheet))
    front.host.show_stand({.weather = aftermath->conclusion.heat.finish_weather});
  front.menus.open([&front, aftermath, sheet, cheered](std::size_t) {
    const Conclusion& conclusion = aftermath->conclusion;
    Page page = sheet_of(front, *aftermath, sheet);
    if (cheered != nullptr)
      page.exhibit = {.car = cheered->car, .podium_place = cheered->standing.place};
    if (sheet + 1 < aftermath->sheets()) {
      page.add(tr("Continue"),
               [&front, aftermath, sheet] { open_sheet(front, aftermath, sheet + 1); });
    } else {
      add_way_on(front, page, conclusion);
    }
    page.add(tr("Watch the replay"),
             [&front, &conclusion] { front.host.watch(conclusion.replay, true); });
    page.add(
            tr("Keep the replay"),
            [&front, aftermath] {
              aftermath->kept =
                  aftermath->kept || !front.archive.keep(*aftermath->conclusion.replay).empty();
            },
            tr("Otherwise it stays until {} more have been driven.", Archive::most_recent_replays))
        .value = aftermath->kept ? tr("Kept") : "";
    page.add(tr("Main menu"), [&front] { leave_contest(front); }, saved_note(front));
    if (sheet == 0) end_with_way_out(front, page);
    return page;
  });
}

}  // namespace

Card board_card(const Board& board) {
  constexpr std::array headings{later("Stage"), later("Race"),   later("Race"),
                                later("Rally"), later("Points"), later("Championship"),
                                later("Round")};
  Card card{tr(headings[index_of(board.kind)])};
  if (board.kind == Board::Kind::round && board.rows.size() == 2) card.heading = tr("Final");
  if (board.kind == Board::Kind::round && board.rows.size() == 4) card.heading = tr("Semi-finals");
  int leader_cs = 0;
  for (const Standing& standing : board.rows) {
    Card::Row& row =
        card.rows.emplace_back(Card::Row{std::to_string(standing.place), standing.driver,
                                         time_text(standing.time_cs), "", standing.person});
    row.ruled_off = board.kind == Board::Kind::round && standing.place == 1 && card.rows.size() > 1;
    if (standing.place == 1) leader_cs = standing.time_cs;
    if (standing.place > 1) row.gap = gap_text(standing.time_cs - leader_cs);
    if (board.kind == Board::Kind::duel ||
        (board.kind < Board::Kind::rally && standing.time_cs == longest_time_cs))
      row.figure = row.gap = "";
    if (board.kind == Board::Kind::points || board.rows.front().points > 0)
      row.gap = standing.points == 1 ? tr("1 pt") : tr("{} pts", standing.points);
    if (board.kind == Board::Kind::championship) row.figure = "";
  }
  return card;
}

void open_results(Front& front, Conclusion conclusion, std::vector<Timing> opposition) {
  front.host.watch(conclusion.replay, false);
  front.contest_has_results = true;
  front.menus.close_all();
  open_sheet(front,
             std::make_shared<Aftermath>(Aftermath{std::move(conclusion), std::move(opposition)}),
             0);
}

}  // namespace hairpin
