#include "game/modes/retirement_rule.h"
#include "ui/hud/hud.h"
#include "ui/pages/pages.h"
#include "ui/pages/share_pages.h"
#include "ui/pages/trial_pages.h"
#include "ui/school/school_pages.h"

namespace hairpin::ui {
namespace {

/// The data for the pages after a race, which show each player's times and each leaderboard.
struct ResultsSequence {
  game::RaceSummary summary;
  std::vector<game::Timing> opposition;
  bool kept = false;
  std::shared_ptr<const game::Replay> rival_replay;  ///< It is null until it is first needed.

  [[nodiscard]] std::size_t page_count() const {
    return summary.config.human_count() + summary.report.boards.size() +
           (summary.prizes.empty() ? 0 : 1);
  }
  /// Players who have shared the screen for one stage see who won before their own times.
  [[nodiscard]] bool opens_on_table() const {
    const std::vector<game::Leaderboard>& boards = summary.report.boards;
    return summary.config.human_count() > 1 && summary.config.restarts && boards.size() == 1 &&
           boards.front().kind == game::Leaderboard::Kind::stage;
  }
  /// Returns the index of the page that is shown after `step` others.
  [[nodiscard]] std::size_t page_at(std::size_t step) const {
    const std::size_t people = summary.config.human_count();
    if (!opens_on_table() || step > people) return step;
    return step == 0 ? people : step - 1;
  }
  /// The summary must have a best rival.
  const std::shared_ptr<const game::Replay>& best_rivals_run() {
    if (!rival_replay)
      rival_replay = std::make_shared<const game::Replay>(
          game::record_run(*summary.best_rival->stage, summary.best_rival->entry));
    return rival_replay;
  }
  [[nodiscard]] bool is_rally_table(std::size_t page_index) const {
    const std::vector<game::Leaderboard>& boards = summary.report.boards;
    const std::size_t people = summary.config.human_count();
    return page_index >= people && page_index - people < boards.size() &&
           boards[page_index - people].kind == game::Leaderboard::Kind::rally;
  }
};

/// Returns the award of a player who has just finished a rally in the top three, or null.
const game::Award* podium_award(const game::RaceSummary& summary) {
  const std::vector<game::Award>& awards = summary.report.awards;
  const auto best = std::ranges::min_element(awards, {}, [](const game::Award& award) {
    return content::Country::find(award.event) ? award.standing.place
                                               : std::numeric_limits<int>::max();
  });
  const bool is_cheered = best != awards.end() && content::Country::find(best->event) &&
                          best->standing.place <= game::Medal::lowest_place;
  return is_cheered ? &*best : nullptr;
}

/// Says what a retirement means for the player.
std::string retirement_text(const game::RaceSummary& summary, const game::Timing& timing) {
  if (!summary.report.rejoins) return tr("The car cannot go on, so this run has no time.");
  const std::string rule = tr(
      "You get the slowest time of the stage, any time that you had lost, and a penalty of {} s.",
      game::retirement_penalty_cs / 100);
  const game::Standing& own =
      game::standing_of(summary.report.boards.front().rows, timing.driver, true);
  const bool is_final = summary.report.boards.size() > 1;
  return fmt::format("{} {}", rule, is_final ? tr("That makes {}.", time_text(own.time_cs)) : "") +
         (summary.report.awards.empty() ? " " + tr("The car is patched up for the next stage.")
                                        : "");
}

/// Returns the run that a player's gaps are to. It is the replay that they raced, or their best on
/// a stage that they can drive again, or else the fastest of the others.
std::optional<game::Timing> gap_reference(const game::RaceSummary& summary,
                                          std::span<const game::Timing> others) {
  if (!summary.config.race.pursuit) {
    if (auto ghost = target_timing(summary, game::Target::Kind::replay)) return ghost;
    if (auto best = target_timing(summary, game::Target::Kind::own_best);
        best && summary.config.restarts)
      return best;
  }
  const auto fastest = std::ranges::min_element(others, {}, [](const game::Timing& timing) {
    return std::pair(-std::ssize(timing.splits_cs),
                     timing.splits_cs.empty() ? 0 : timing.time_cs());
  });
  if (fastest == others.end() || fastest->splits_cs.empty()) return std::nullopt;
  return *fastest;
}

/// Returns everyone whom a player's splits are ranked against.
std::vector<game::Timing> opposition_of(const ResultsSequence& sequence, std::size_t person) {
  const game::RaceSummary& summary = sequence.summary;
  // A super special is a race against the car in the other lane.
  if (summary.config.race.pursuit && summary.outcome.size() == 2)
    return {summary.outcome[1 - person].timing};
  std::vector<game::Timing> others = sequence.opposition;
  for (std::size_t other = 0; std::cmp_less(other, summary.config.human_count()); ++other) {
    if (other != person) others.push_back(summary.outcome[other].timing);
  }
  return others;
}

void add_split_rows(const ResultsSequence& sequence, std::size_t person, Card& card) {
  const game::RaceSummary& summary = sequence.summary;
  const game::Timing& timing = summary.outcome[person].timing;
  const std::vector<int>& splits_cs = timing.splits_cs;
  const int laps = summary.config.race.laps;
  const std::size_t stride = laps > 1 ? summary.splits_per_lap : 1;
  const std::vector<game::Timing> opposition = opposition_of(sequence, person);
  const std::optional<game::Timing> reference = gap_reference(summary, opposition);
  if (reference)
    card.facts.emplace_back(summary.config.race.pursuit ? tr("Against") : tr("Gaps to"),
                            reference->driver);
  for (std::size_t split = stride - 1; split + (timing.finished() ? 0 : 1) < splits_cs.size();
       split += stride) {
    const std::size_t number = card.rows.size() + 1;
    const int since_cs = laps > 1 && split >= stride ? splits_cs[split - stride] : 0;
    card.rows.push_back({"", laps > 1 ? tr("Lap {}", number) : tr("Split {}", number),
                         time_text(splits_cs[split] - since_cs)});
    if (const std::optional<int> other_cs = reference ? reference->split_cs(split) : std::nullopt)
      card.rows.back().gap = gap_text(splits_cs[split] - *other_cs);
    if (const auto position = game::position_at(opposition, split, splits_cs[split]);
        position && position->count > 2)
      card.rows.back().detail = ordinal_text(position->place);
  }
}

Card times_card(const ResultsSequence& sequence, std::size_t person) {
  const game::RaceSummary& summary = sequence.summary;
  const game::Result& result = summary.outcome[person];
  Card card{result.timing.driver};
  if (result.timing.retired) card.text = retirement_text(summary, result.timing);
  if (const std::vector<game::Leaderboard>& boards = summary.report.boards;
      !boards.empty() && boards.front().kind <= game::Leaderboard::Kind::race) {
    const std::vector<game::Standing>& rows = boards.front().rows;
    const auto own = std::ranges::find(rows, result.timing.driver, &game::Standing::driver);
    if (own != rows.end())
      card.facts.emplace_back(summary.stage_name, tr("Place {} of {}", own->place, rows.size()));
  }
  if (summary.config.race.damage)
    card.facts.emplace_back(tr("Damage"),
                            fmt::format("{}%", (result.damage.overall() * 100).ceil()));
  add_split_rows(sequence, person, card);
  if (!result.timing.finished()) return card;
  if (summary.config.race.laps > 1)
    card.rows.push_back({.figure = time_text(result.timing.time_cs())});
  card.rows.back().name = tr("Finish");
  card.rows.back().marked = true;
  return card;
}

std::string headline_of(const game::Leaderboard& board, const game::RaceSummary& summary) {
  const auto best = std::ranges::find_if(board.rows, &game::Standing::is_human);
  if (board.kind == game::Leaderboard::Kind::round && board.rows.size() == 2)
    return tr("{} wins the challenge", board.rows.front().driver);
  if (best == board.rows.end() || board.kind == game::Leaderboard::Kind::round)
    return summary.stage_name;
  if (best->retired) return tr("{} has retired", best->driver);
  if (board.kind == game::Leaderboard::Kind::stage && summary.config.human_count() > 1 &&
      best == board.rows.begin() && board.rows.size() > 1 && !board.rows[1].retired) {
    const int lead_cs = board.rows[1].time_cs - best->time_cs;
    return lead_cs == 0 ? tr("{} and {} tie", best->driver, board.rows[1].driver)
                        : tr("{} wins by {:.2f} s", best->driver, content::seconds_of_cs(lead_cs));
  }
  if (best->place > 1) return tr("{} is in place {}", best->driver, best->place);
  const bool goes_on =
      board.kind == game::Leaderboard::Kind::championship ||
      (board.kind == game::Leaderboard::Kind::rally && summary.report.awards.empty());
  return goes_on ? tr("{} is in first place", best->driver) : tr("{} wins", best->driver);
}

/// A stage's table is named for the stage, and a finished rally's for its country.
std::string title_of(const game::Leaderboard& board, const Card& card,
                     const game::RaceSummary& summary) {
  const std::vector<game::Award>& awards = summary.report.awards;
  if (board.kind == game::Leaderboard::Kind::stage) return summary.stage_name;
  if (board.kind != game::Leaderboard::Kind::rally) return card.heading;
  return awards.empty() ? tr("Overall") : tr("Rally {}", event_name(awards.front().event));
}

/// Names the medals of the rally that has just ended.
void add_medals(const game::RaceSummary& summary, Page& page) {
  for (const game::Award& award : summary.report.awards) {
    if (award.in_championship && content::Country::find(award.event) &&
        award.standing.place <= game::Medal::lowest_place)
      page.subtitle += "  ·  " + medal_name(award.standing.place);
  }
}

/// Hides the rows below both the podium and the last player, so that the card does not cover the
/// celebration.
void hide_rows_below_players(Card& card) {
  const auto last =
      std::find_if(card.rows.rbegin(), card.rows.rend(), std::mem_fn(&Card::Row::marked));
  card.text.clear();
  card.max_shown_rows =
      std::max<std::ptrdiff_t>(card.rows.rend() - last, game::Medal::lowest_place);
}

Page results_page(MenuContext& context, const ResultsSequence& sequence, std::size_t page_index) {
  const game::RaceSummary& summary = sequence.summary;
  const std::size_t people = summary.config.human_count();
  if (page_index < people) {
    const game::Timing& timing = summary.outcome[page_index].timing;
    if (timing.retired)
      return {"results",
              tr("Retired"),
              tr("{}, after {}", word_for(timing.retired->cause),
                 distance_text(timing.retired->at_m, context.settings.units)),
              {},
              times_card(sequence, page_index)};
    const std::array record_results{summary.stage_name, tr("Your first time here"),
                                    tr("Your best time"), tr("A new record")};
    return {"results",
            timing.finished() ? time_text(timing.time_cs()) : tr("Race over"),
            summary.config.rewound ? tr("Rewound, so no record or medal")
                                   : record_results[index_of(summary.record_results[page_index])],
            {},
            times_card(sequence, page_index)};
  }
  if (page_index - people < summary.report.boards.size()) {
    constexpr std::array ids{"stage-ranking", "race-ranking",       "race-ranking", "rally-ranking",
                             "points",        "championship-table", "round"};
    const game::Leaderboard& board = summary.report.boards[page_index - people];
    const Card card = board_card(context, board);
    Page page{ids[index_of(board.kind)],
              title_of(board, card, summary),
              headline_of(board, summary),
              {},
              card};
    if (board.kind == game::Leaderboard::Kind::rally && game::counts_for_records(summary.config))
      add_medals(summary, page);
    if (board.kind == game::Leaderboard::Kind::rally && podium_award(summary) != nullptr)
      hide_rows_below_players(page.card);
    return page;
  }
  Page page{"prizes", tr("Unlocked"), "", {}, {tr("Yours to keep")}};
  for (const game::Prize& prize : summary.prizes)
    page.card.facts.emplace_back(prize.extra ? tr("Extra") : tr("Car"), prize_name(context, prize));
  return page;
}

void open_closing_scene(MenuContext& context, const game::RaceSummary& summary) {
  const game::Leaderboard table = summary.report.boards.back();
  const game::Standing best = *std::ranges::find_if(table.rows, &game::Standing::is_human);
  const std::vector<game::Crew>& crews = context.session.game_mode().season()->party.crews;
  const std::string car = std::ranges::find(crews, best.driver, &game::Crew::driver)->car;
  context.navigate(ShowroomRequest{.stage = "japan-12",
                                   .theme = best.place <= game::Medal::lowest_place
                                                ? game::ShowroomTheme::fireworks
                                                : game::ShowroomTheme::none});
  context.menus.open_alone([&context, table, best, car](std::size_t) {
    Page page{"closing", best.place == 1 ? tr("Champion") : tr("The season is over"),
              tr("{}: place {}, {} points", best.driver, best.place, best.points)};
    page.add(tr("Main menu"), [&context] { open_main_menu(context); });
    page.back = page.items.front().choose;
    page.card = board_card(context, table);
    page.card.rows.resize(game::Medal::lowest_place);
    page.showroom_car = {.car = car,
                         .podium_place = best.place <= game::Medal::lowest_place ? best.place : 0};
    page.is_ceremony = page.showroom_car->podium_place > 0;
    return page;
  });
}

void add_next_stage(MenuContext& context, Page& page) {
  const game::ModeInfo* mode = context.session.mode_info();
  if (mode == nullptr || context.session.selection.single_stage_of(*mode) == nullptr) return;
  const bool on_circuit = mode->stage_kind == game::StageKind::circuit;
  std::string& chosen = *context.session.selection.single_stage_of(*mode);
  std::vector<std::string> ids = on_circuit ? context.session.content_index.circuits()
                                            : context.session.content_index.stage_ids("");
  if (mode->stage_kind == game::StageKind::skill_test)
    ids = context.session.content_index.skill_tests();
  std::erase_if(ids, content::is_test_pad);
  const std::string next = cycled(content::forward_id(chosen), 1, ids);
  page.add(on_circuit ? tr("Next circuit") : tr("Next stage"),
           [&context, &chosen, next, mode] {
             chosen = next;
             begin_mode(context, *mode);
           })
      .value = context.session.content_index.stage_name(next);
}

/// Adds the items that follow the last results page.
void add_next_step_items(MenuContext& context, Page& page, const game::RaceSummary& summary) {
  const game::GameMode& game_mode = context.session.game_mode();
  const auto again = [&context] {
    context.session.game_mode().restart();
    continue_game_mode(context);
  };
  const bool saved = game_mode.season() != nullptr;
  if (game_mode.status() == game::GameMode::Status::running) {
    const game::RaceConfig next = game_mode.next_race();
    const std::string stage = context.session.content_index.stage_name(next.stage);
    page.add(
        tr("Continue"), [&context] { continue_game_mode(context); },
        context.session.selection.players > 1
            ? tr("Next: {}, {}.", next.starters.front().driver, stage)
            : tr("Next: {}.", stage));
  } else if (game_mode.status() == game::GameMode::Status::out) {
    page.subtitle = saved ? tr("Only the first six go on") : tr("Knocked out");
    page.add(saved ? tr("Restart the rally") : tr("Try again"), again);
  } else if (saved) {
    page.add(tr("Continue"), [&context, &summary] { open_closing_scene(context, summary); });
  } else if (summary.config.attempt) {
    page.add(tr("Back to the club"), [&context] {
      open_main_menu(context);
      open_club(context);
    });
    page.add(tr("Practise this stage"), again, tr("The event's time stays as it is."));
  } else {
    page.add(tr("Drive again"), again, retry_hint(context, summary.config));
    if (context.editor.go_back) {
      page.add(tr("Back to the editor"), context.editor.go_back);
    } else {
      add_next_stage(context, page);
    }
  }
}

/// Adds the items of a page that has others after it.
void add_continue_and_retry(MenuContext& context, Page& page, const game::RaceConfig& config,
                            std::function<void()> next_page) {
  const bool offers_retry = can_retry(context, config) && !config.attempt &&
                            context.session.game_mode().status() != game::GameMode::Status::running;
  const std::string hint = offers_retry ? retry_hint(context, config) : "";
  page.add(tr("Continue"), std::move(next_page), hint);
  if (offers_retry) page.add(tr("Drive again"), [&context] { retry(context); }, hint);
}

void add_best_rival_items(MenuContext& context, Page& page,
                          const std::shared_ptr<ResultsSequence>& sequence) {
  const game::BestRival& rival = *sequence->summary.best_rival;
  const std::string& name = rival.entry.race.entries.front().driver;
  page.add(
      rival.won ? tr("Watch the winner") : tr("Watch the best rival"),
      [&context, sequence] {
        context.navigate(ReplayRequest{
            .replay = sequence->best_rivals_run(), .in_front = true, .stays_behind = true});
      },
      tr("The run that {} drove.", name));
  page.add(
      rival.won ? tr("Race the winner's ghost") : tr("Race the best rival's ghost"),
      [&context, sequence] { leave_for_ghost_race(context, sequence->best_rivals_run()); },
      tr("A time trial against the run that {} drove.", name) + " " + saved_note(context));
}

void add_analysis_item(MenuContext& context, Page& page,
                       const std::shared_ptr<ResultsSequence>& sequence, std::size_t person) {
  const game::RaceSummary& summary = sequence->summary;
  // The lanes of a pursuit are different roads.
  if (!summary.outcome[person].timing.finished() || summary.config.race.pursuit ||
      (summary.targets.empty() && !summary.best_rival))
    return;
  page.add(
      tr("Analyse the run"),
      [&context, sequence, person] {
        std::vector<game::Target> targets = sequence->summary.targets;
        if (sequence->summary.best_rival) {
          const std::shared_ptr<const game::Replay>& run = sequence->best_rivals_run();
          targets.push_back({.run{run}, .driver = run->setup.entries.front().driver});
        }
        open_analysis(context, sequence->summary, person, std::move(targets));
      },
      tr("See where you won and lost time, and watch the corner that cost most."));
}

void open_results_page(MenuContext& context, const std::shared_ptr<ResultsSequence>& sequence,
                       std::size_t step) {
  const std::size_t page_index = sequence->page_at(step);
  const game::Award* cheered = podium_award(sequence->summary);
  if (cheered != nullptr && sequence->is_rally_table(page_index))
    context.navigate(ShowroomRequest{.weather = sequence->summary.config.finish_weather});
  context.menus.open([&context, sequence, step, page_index, cheered](std::size_t) {
    const game::RaceSummary& summary = sequence->summary;
    Page page = results_page(context, *sequence, page_index);
    const std::size_t stage_table = summary.config.human_count();
    if (cheered != nullptr)
      page.showroom_car = {.car = cheered->car, .podium_place = cheered->standing.place};
    // Scripts wait for this id, whichever page comes first.
    if (step == 0) page.id = "results";
    if (step + 1 < sequence->page_count()) {
      add_continue_and_retry(context, page, summary.config, [&context, sequence, step] {
        open_results_page(context, sequence, step + 1);
      });
    } else {
      add_next_step_items(context, page, summary);
    }
    if (page_index < stage_table) {
      add_verdict(summary, page);
      add_medal_result(summary, page_index, page);
      add_analysis_item(context, page, sequence, page_index);
    }
    add_retry_key(context, summary.config, page);
    const bool on_podium = cheered != nullptr && page_index > stage_table;
    page.is_ceremony = on_podium;
    page.add(tr("Watch the replay"), [&context, &summary, on_podium] {
      context.navigate(
          ReplayRequest{.replay = summary.replay, .in_front = true, .stays_behind = !on_podium});
    });
    page.add(
            tr("Keep the replay"),
            [&context, sequence] {
              sequence->kept = sequence->kept ||
                               !context.session.save_data.keep(*sequence->summary.replay).empty();
            },
            tr("Otherwise it stays until {} more have been driven.",
               game::SaveData::max_recent_replays))
        .value = sequence->kept ? tr("Kept") : "";
    page.add(
        tr("Share"), [&context, &summary] { share_run(context, summary.replay); },
        tr("Gives a friend this stage, with your ghost to beat."));
    add_keep_stage_item(context, page, summary.config.stage);
    if (summary.best_rival && page_index <= stage_table)
      add_best_rival_items(context, page, sequence);
    page.add(tr("Main menu"), [&context] { leave_game_mode(context); }, saved_note(context));
    if (step == 0) make_last_item_the_exit(context, page);
    return page;
  });
}

}  // namespace

void open_results(MenuContext& context, game::RaceSummary summary,
                  std::vector<game::Timing> opposition) {
  if (open_lesson_results(context, summary.replay)) return;
  context.navigate(ReplayRequest{summary.replay});
  context.menus.close_all();
  open_results_page(
      context,
      std::make_shared<ResultsSequence>(ResultsSequence{std::move(summary), std::move(opposition)}),
      0);
}

}  // namespace hairpin::ui
