#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "ui/pages/pages.h"

// This file turns a leaderboard into a card.

namespace hairpin::ui {
namespace {

using BoardKind = game::Leaderboard::Kind;

std::string board_heading(const game::Leaderboard& board) {
  constexpr std::array headings{tr_noop("Stage"), tr_noop("Race"),   tr_noop("Race"),
                                tr_noop("Rally"), tr_noop("Points"), tr_noop("Championship"),
                                tr_noop("Round")};
  if (board.kind == BoardKind::round && board.rows.size() == 2) return tr("Final");
  if (board.kind == BoardKind::round && board.rows.size() == 4) return tr("Semi-finals");
  return tr(headings[index_of(board.kind)]);
}

/// Fills in the last two columns of a row.
void write_figures(Card::Row& row, const game::Standing& standing, const game::Leaderboard& board,
                   int leader_cs) {
  const bool has_no_time = board.kind == BoardKind::duel || board.kind == BoardKind::championship ||
                           (board.kind != BoardKind::rally && board.kind != BoardKind::points &&
                            standing.time_cs == game::max_time_cs);
  if (standing.retired) {
    row.figure = tr("Retired");
    row.gap = word_for(standing.retired->cause);
  } else if (!has_no_time) {
    row.figure = time_text(standing.time_cs);
    if (standing.place > 1) row.gap = gap_text(standing.time_cs - leader_cs);
  }
  if (board.kind == BoardKind::points || board.rows.front().points > 0)
    row.gap = standing.points == 1 ? tr("1 pt") : tr("{} pts", standing.points);
}

std::string loss_text(const game::Standing& standing) {
  constexpr std::array<const char*, count_of<game::Mishap>> sentences{
      tr_noop("{} made a mistake and lost {} s."), tr_noop("{} hit something and lost {} s."),
      tr_noop("{} spun and lost {} s."), tr_noop("{} went off and lost {} s.")};
  return tr(sentences[index_of(standing.loss->mishap)], standing.driver,
            (standing.loss->lost_cs + 50) / 100);
}

/// Reports the retirements, and then the largest losses of time, as far as there is room.
std::string incidents_text(const game::Leaderboard& board, Units units) {
  constexpr std::size_t max_sentences = 4;
  std::vector<std::string> sentences;
  std::vector<game::Standing> delayed;
  for (const game::Standing& row : board.rows) {
    if (row.retired)
      sentences.push_back(
          tr("{} retired after {}.", row.driver, distance_text(row.retired->at_m, units)));
    if (row.retired_on > 0)
      sentences.push_back(tr("{} retired from stage {}.", row.driver, row.retired_on));
    if (row.loss) delayed.push_back(row);
  }
  std::ranges::stable_sort(delayed, {},
                           [](const game::Standing& row) { return -row.loss->lost_cs; });
  for (const game::Standing& row : delayed) sentences.push_back(loss_text(row));
  sentences.resize(std::min(sentences.size(), max_sentences));
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace

Card board_card(const MenuContext& context, const game::Leaderboard& board) {
  Card card{.heading = board_heading(board), .text = incidents_text(board, context.settings.units)};
  int leader_cs = 0;
  for (const game::Standing& standing : board.rows) {
    if (standing.place == 1) leader_cs = standing.time_cs;
    Card::Row row{
        .place = std::to_string(standing.place),
        .name = standing.driver,
        .marked = standing.is_human,
        .ruled_off = board.kind == BoardKind::round && standing.place == 1 && !card.rows.empty(),
        .flag = standing.country,
        .detail = context.session.content_index.car_name(standing.car)};
    write_figures(row, standing, board, leader_cs);
    card.rows.push_back(std::move(row));
  }
  return card;
}

}  // namespace hairpin::ui
