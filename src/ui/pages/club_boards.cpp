#include <fmt/ranges.h>

#include "club/ranking_rules.h"
#include "ui/pages/club_pages.h"

namespace hairpin::ui {
namespace {

bool shows_club_board(const MenuContext& context, const std::string& stage) {
  return context.club != nullptr && context.club->has_joined(context.session.profile().name) &&
         club::has_boards(context.session.content_index, stage);
}

Card club_entry_card(MenuContext& context, const club::BoardEntry& entry) {
  std::vector<std::string> aids;
  std::ranges::transform(entry.aids, std::back_inserter(aids),
                         [](const std::string& aid) { return aid == "abs" ? "ABS" : tr(aid); });
  const auto count = [](const std::optional<int>& number) {
    return number ? std::to_string(*number) : "?";
  };
  return {fmt::format("{}  {}", time_text(entry.time_cs), entry.name),
          {{tr("Car"), fmt::format("{}, {}", context.session.content_index.car_name(entry.car),
                                   entry.automatic ? tr("automatic") : tr("manual"))},
           {tr("Aids"), aids.empty() ? tr("None") : fmt::format("{}", fmt::join(aids, ", "))},
           {tr("Pauses"), count(entry.pauses)},
           {tr("Restarts"), count(entry.restarts)},
           {tr("Weather"),
            entry.finish_weather == entry.weather
                ? word_for(entry.weather)
                : tr("{}, then {}", word_for(entry.weather), word_for(entry.finish_weather))},
           {tr("Date"), club::date_text(entry.posted)}}};
}

void open_club_entry(MenuContext& context, const club::BoardEntry& entry,
                     const std::string& stage_name) {
  const club::ClubLink link{context.club->address(), entry.run};
  context.menus.open([&context, link, entry, stage_name](std::size_t) {
    Page page{"club-run", entry.name, stage_name, {}, club_entry_card(context, entry)};
    page.add(tr("Race its ghost"), [&context, link] { open_club_run(context, link, false); });
    page.add(tr("Watch"), [&context, link] { open_club_run(context, link, true); });
    if (context.copy_text)
      page.add(
          tr("Copy its link"),
          [&context, link] {
            context.copy_text(link.text());
            context.notices.show(tr("The link is copied. Paste it to a friend."));
          },
          tr("The link opens this stage with this ghost."));
    page.card.text = link.text();
    return page;
  });
}

void add_class_item(MenuContext& context, Page& page, club::BoardQuery& query) {
  std::vector<std::string> classes{""};
  std::string shown = tr("All");
  for (const club::CarClass& each : club::ranked_classes(context.session.content_index)) {
    classes.push_back(each.id);
    if (each.id == query.car_class) shown = each.car.name;
  }
  page.add(tr("Class"), shown, [&query, classes](int direction) {
    query.car_class = cycled(query.car_class, direction, classes);
    query.skipped = 0;
  });
}

void add_season_item(Page& page, club::BoardQuery& query, const club::Board& board) {
  std::vector<int> seasons{0};
  std::ranges::remove_copy(board.seasons, std::back_inserter(seasons),
                           game::rules_of(query.handling));
  if (seasons.size() == 1) return;
  page.add(
      tr("Season"), query.rules == 0 ? tr("Current") : tr("Rules {}", query.rules),
      [&query, seasons](int direction) {
        const int at = static_cast<int>(std::ranges::find(seasons, query.rules) - seasons.begin());
        query.rules = seasons[cycled(at, direction, 0, static_cast<int>(seasons.size()) - 1)];
        query.skipped = 0;
      },
      tr("A season ends when the game's handling or roads change."));
}

void add_board_stage_items(MenuContext& context, Page& page, club::BoardQuery& query) {
  game::ContentIndex& content_index = context.session.content_index;
  const auto start_again = [&query] { query = {query.stage, query.handling, 1, query.car_class}; };
  std::vector<std::string> ids = content_index.stage_ids("");
  std::erase_if(ids, [&](const std::string& id) { return !club::has_boards(content_index, id); });
  page.add(tr("Stage"), content_index.stage_name(query.stage),
           [&query, ids, start_again](int direction) {
             query.stage = cycled(content::forward_id(query.stage), direction, ids);
             start_again();
           })
      .choose = [&context, &query, start_again] {
    start_again();
    open_countries(context, query.stage);
  };
  if (content_index.outline(query.stage).route.loop)
    page.add(tr("Laps"), std::to_string(query.laps), [&query](int direction) {
      query.laps = cycled(query.laps, direction, 1, sim::max_laps);
    });
  page.add(tr("Handling"), word_for(query.handling), [&query](int direction) {
    query.handling = cycled(query.handling, direction);
    query.rules = query.skipped = 0;
  });
}

void add_entry_items(MenuContext& context, Page& page, club::BoardQuery& query,
                     const club::Board& board, std::size_t focus) {
  const auto add_page_turn = [&](const std::string& label, int by) {
    page.add(label, [&context, &query, by] {
      query.skipped += by;
      context.menus.set_focus(0);
    });
  };
  if (query.skipped > 0) add_page_turn(tr("Faster times"), -club::BoardQuery::page_size);
  for (const club::BoardEntry& entry : board.entries) {
    if (focus == page.items.size()) page.card = club_entry_card(context, entry);
    const auto open = [&context, entry, name = board.stage_name] {
      if (entry.run == 0) {
        context.notices.show(tr("The runs of today's stage can be seen tomorrow."));
      } else {
        open_club_entry(context, entry, name);
      }
    };
    page.add(fmt::format("{}  {}", entry.place, entry.name), open).value = time_text(entry.time_cs);
  }
  if (query.skipped + club::BoardQuery::page_size < board.total)
    add_page_turn(tr("Slower times"), club::BoardQuery::page_size);
}

Page club_board_page(MenuContext& context, club::BoardQuery& query, std::size_t focus) {
  Page page{"club-board", tr("Leaderboard"), context.club->name()};
  if (query.event.empty()) add_board_stage_items(context, page, query);
  add_class_item(context, page, query);
  if (query.event.empty() && !club::has_boards(context.session.content_index, query.stage)) {
    page.card = {.heading = tr("No board"),
                 .text = tr("Only the game's own stages, and those from words, have boards.")};
    return page;
  }
  const club::Fetched<club::Board>& fetched = context.club->board(query);
  if (!fetched.document) {
    page.card = {.heading = fetched.error.empty() ? tr("Waiting for the club")
                                                  : tr("The club does not answer"),
                 .text = fetched.error};
    return page;
  }
  const club::Board& board = *fetched.document;
  page.card = {.heading = board.stage_name};
  if (board.total == 0) page.card.text = tr("Nobody has posted a time here yet.");
  if (query.skipped == 0) add_board_rows(board, 6, page.card);
  add_season_item(page, query, board);
  add_entry_items(context, page, query, board, focus);
  return page;
}

}  // namespace

void add_board_rows(const club::Board& board, std::size_t count, Card& card) {
  if (board.entries.empty()) return;
  const auto is_own = [&](const club::BoardEntry& entry) {
    return board.own && board.own->name == entry.name;
  };
  const auto add = [&](const club::BoardEntry& entry) {
    const int gap_cs = entry.time_cs - board.entries.front().time_cs;
    card.rows.push_back({std::to_string(entry.place), entry.name, time_text(entry.time_cs),
                         gap_cs > 0 ? gap_text(gap_cs) : "", is_own(entry)});
  };
  const auto first = std::span(board.entries).first(std::min(count, board.entries.size()));
  std::ranges::for_each(first, add);
  if (board.own && std::ranges::none_of(first, is_own)) add(*board.own);
}

void add_club_rows(MenuContext& context, const std::string& stage, int laps,
                   content::Handling handling, Card& card) {
  if (!shows_club_board(context, stage)) return;
  if (const auto& board = context.club->board({stage, handling, laps}).document)
    add_board_rows(*board, 3, card);
}

void open_club_board(MenuContext& context, const club::BoardQuery& query) {
  context.menus.open([&context, chosen = std::make_shared<club::BoardQuery>(query)](
                         std::size_t focus) { return club_board_page(context, *chosen, focus); });
}

void open_stage_board(MenuContext& context, const std::string& stage, int laps) {
  open_club_board(context, {stage, context.session.handling(), laps});
}

void add_stage_board_item(MenuContext& context, Page& page, const std::string& stage, int laps) {
  if (shows_club_board(context, stage))
    page.add(
        tr("Club leaderboard"), [&context, stage, laps] { open_stage_board(context, stage, laps); },
        tr("Watch any run, or race its ghost."));
}

}  // namespace hairpin::ui
