#include "club/native/html_pages.h"

#include <fmt/ranges.h>

#include "club/native/event_standings.h"
#include "club/ranking_rules.h"
#include "core/io/assets.h"
#include "core/io/url.h"
#include "core/text.h"
#include "game/rules.h"

namespace hairpin::club {
namespace {

/// Markup. Any other text that goes into a page is escaped as it is converted to this.
class Html {
 public:
  Html() = default;
  Html(const std::string& text) {
    for (const char letter : text) {
      const bool is_special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
      markup_ += is_special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
  }
  Html(const char* text) : Html(std::string(text)) {}
  Html(int number) : markup_(std::to_string(number)) {}

  /// Fills in a pattern of our own.
  [[nodiscard]] static Html of(std::string_view pattern, const auto&... parts) {
    Html html;
    html.markup_ = fmt::format(fmt::runtime(pattern), Html(parts).markup_...);
    return html;
  }
  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }
  [[nodiscard]] const std::string& markup() const { return markup_; }

 private:
  std::string markup_;
};

Html link_to(const std::string& url, const Html& label) {
  return Html::of("<a href=\"{}\">{}</a>", url, label);
}

Html table_row(const std::vector<Html>& cells, const char* tag = "td") {
  Html row;
  for (const Html& cell : cells) row += Html::of("<{0}>{1}</{0}>", tag, cell);
  return Html::of("<tr>{}</tr>\n", row);
}

Html table_of(const std::vector<Html>& headings, const Html& rows, const char* if_empty) {
  if (rows.markup().empty()) return Html::of("<p>{}</p>\n", if_empty);
  return Html::of("<div><table>\n{}{}</table></div>\n", table_row(headings, "th"), rows);
}

std::string whole_page(const std::string& club, const std::string& title, const Html& content) {
  return Html::of(
             "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
             "<title>{}</title>\n<style>{}</style>\n<header>{}</header>\n<main><h1>{}</h1>\n{}"
             "</main></html>\n",
             title, std::string(find_asset("club.css").bytes), link_to("./", club), title, content)
      .markup();
}

std::string race_time(int time_cs) {
  return fmt::format("{}:{:02}.{:02}", time_cs / 6000, time_cs / 100 % 60, time_cs % 100);
}

Html board_link(const BoardQuery& query, const Html& label) {
  return link_to("board?" + query.url_query(), label);
}

std::string event_status(const Event& event, UnixTime now) {
  const UnixTime opens = event.stages.front().opens;
  if (now < opens) return "Opens on " + date_text(opens);
  return now < event.closes
             ? fmt::format("Open until the end of {} UTC", date_text(event.closes - 1))
             : "Closed";
}

std::string stage_label(const std::string& id, const std::string& name, int laps) {
  const std::optional<content::Country> country = game::country_of(id);
  std::string label = country ? fmt::format("{}, {}", name, country->name()) : name;
  return laps > 1 ? fmt::format("{}, {} laps", label, laps) : label;
}

std::string weather_text(const BoardEntry& entry) {
  std::string first = capitalised(name_of(entry.weather));
  if (entry.finish_weather == entry.weather) return first;
  return fmt::format("{} → {}", first, capitalised(name_of(entry.finish_weather)));
}

Html count_or_unknown(const std::optional<int>& count) { return count ? Html(*count) : Html("?"); }

Html run_links(const BoardEntry& entry, bool has_game) {
  if (entry.run == 0) return {};
  Html links;
  if (has_game)
    links = Html::of("{} {} ", link_to(fmt::format("../?run={}", entry.run), "Race"),
                     link_to(fmt::format("../?run={}&watch", entry.run), "Watch"));
  return links +=
         link_to(fmt::format("../api/runs/{}", entry.run), fmt::format("Save run {}", entry.run));
}

/// Returns a row of links to the board with another value of one field.
template <class Value>
Html board_filter(const BoardQuery& query, Value BoardQuery::* field,
                  const std::vector<std::pair<Value, std::string>>& choices) {
  Html links;
  for (const auto& [value, label] : choices) {
    BoardQuery other = query;
    other.*field = value;
    other.skipped = 0;
    if (other.handling != query.handling) other.rules = 0;
    links += value == query.*field ? Html::of("<b>{}</b>", label) : board_link(other, label);
  }
  return choices.size() > 1 ? Html::of("<nav>{}</nav>\n", links) : Html();
}

Html board_filters(const BoardQuery& query, const Board& board, game::ContentIndex& content_index) {
  std::vector<std::pair<std::string, std::string>> classes{{"", "All classes"}};
  for (const CarClass& each : ranked_classes(content_index))
    classes.emplace_back(each.id, each.car.name);
  Html filters;
  if (query.event.empty()) {
    std::vector<std::pair<int, std::string>> seasons{{0, "This season"}};
    for (const int rules : board.seasons) {
      if (rules != game::rules_of(query.handling))
        seasons.emplace_back(rules, fmt::format("Past season, rules {}", rules));
    }
    filters += board_filter(
        query, &BoardQuery::handling,
        {{content::Handling::classic, "Classic"}, {content::Handling::simulation, "Simulation"}});
    filters += board_filter(query, &BoardQuery::rules, seasons);
  }
  const auto chosen =
      std::ranges::find(classes, query.car_class, [](const auto& each) { return each.first; });
  return filters += Html::of("<details><summary>{}</summary>{}</details>\n",
                             chosen == classes.end() ? query.car_class : chosen->second,
                             board_filter(query, &BoardQuery::car_class, classes));
}

Html paging_links(const BoardQuery& query, const Board& board) {
  Html links;
  BoardQuery other = query;
  other.skipped = std::max(query.skipped - BoardQuery::page_size, 0);
  if (query.skipped > 0) links += board_link(other, "Faster");
  other.skipped = query.skipped + BoardQuery::page_size;
  if (other.skipped < board.total) links += board_link(other, "Slower");
  return Html::of("<nav>{}</nav>\n", links);
}

}  // namespace

std::string HtmlPages::home(std::span<const Event> events,
                            std::span<const ClubStore::BoardSummary> boards) const {
  Html event_rows;
  for (const Event& event : events) {
    const Html link = event.is_daily ? board_link({.event = event.id}, event.name)
                                     : link_to("event?id=" + percent_encoded(event.id), event.name);
    event_rows += table_row({link, capitalised(name_of(event.handling)),
                             static_cast<int>(event.stages.size()), event_status(event, now)});
  }
  Html board_rows;
  for (const auto& [key, name, entries] : boards) {
    const bool is_current = key.rules == game::rules_of(key.handling);
    board_rows += table_row(
        {board_link({key.stage, key.handling, key.laps, {}, is_current ? 0 : key.rules},
                    stage_label(key.stage, name, key.laps)),
         capitalised(name_of(key.handling)), entries, is_current ? "This season" : "Past season"});
  }
  const Html play = has_game ? Html::of("{} or ", link_to("../", "Play in your browser")) : Html();
  return whole_page(
      club_name, club_name,
      Html::of(
          "<p>{}{}hoose <b>Club</b> in Hairpin's main menu, and paste this page's address.</p>\n"
          "<h2>Events</h2>\n{}<h2>Leaderboards</h2>\n{}",
          play, has_game ? "c" : "C", table_of({"Event", "Handling", "Stages", ""}, event_rows, ""),
          table_of({"Stage", "Handling", "Drivers", ""}, board_rows,
                   "Nobody has posted a time yet.")));
}

std::string HtmlPages::board(const BoardQuery& query, const Board& board) const {
  Html rows;
  for (const BoardEntry& entry : board.entries) {
    std::vector<std::string> aids = entry.aids;
    if (entry.automatic) aids.emplace_back("automatic gears");
    rows += table_row({entry.place, Html::of("<bdi>{}</bdi>", entry.name),
                       Html::of("<b>{}</b>", race_time(entry.time_cs)), run_links(entry, has_game),
                       content_index.car_name(entry.car), fmt::format("{}", fmt::join(aids, ", ")),
                       count_or_unknown(entry.pauses), count_or_unknown(entry.restarts),
                       weather_text(entry), date_text(entry.posted)});
  }
  const Html table =
      table_of({"", "Driver", "Time", "", "Car", "Aids", "Pauses", "Restarts", "Weather", "Date"},
               rows, "Nobody has posted a time here yet.");
  return whole_page(
      club_name, stage_label(query.stage, board.stage_name, query.laps),
      Html::of(
          "{}{}{}<p>The club has simulated each run again. That proves it possible, not that a "
          "person drove it. Pauses and restarts are as the driver's game reported them.</p>\n",
          board_filters(query, board, content_index), table, paging_links(query, board)));
}

std::string HtmlPages::event(const Event& event, const Standings& standings) const {
  std::vector<Html> headings{"", "Driver", "Total"};
  std::string cars = "any car";
  for (const CarClass& each : ranked_classes(content_index)) {
    if (each.id == event.car_class) cars = "in the class of the " + each.car.name;
  }
  Html stage_rows;
  for (int number = 0; std::cmp_less(number, event.stages.size()); ++number) {
    const EventStage& stage = event.stages[number];
    const BoardQuery query{.event = event.id, .event_stage = number};
    headings.push_back(board_link(query, fmt::format("Stage {}", number + 1)));
    stage_rows += table_row(
        {number + 1,
         stage.id.empty() ? Html("Not known yet")
                          : board_link(query, stage_label(stage.id, stage.name, 1)),
         stage.weather ? capitalised(name_of(*stage.weather)) : "", date_text(stage.opens)});
  }
  Html rows;
  for (const Standing& standing : standings.rows) {
    std::vector<Html> cells{standing.place, Html::of("<bdi>{}</bdi>", standing.name),
                            Html::of("<b>{}</b>", race_time(standing.total_cs))};
    for (const std::optional<int>& time_cs : standing.times_cs)
      cells.emplace_back(time_cs ? race_time(*time_cs) : "No time");
    cells.resize(headings.size());
    rows += table_row(cells);
  }
  return whole_page(
      club_name, event.name,
      Html::of(
          "<p>{}. {} handling, {}.</p>\n<h2>Standings</h2>\n{}<p>An attempt with no time counts "
          "as the slowest time of its stage, and {} s more.</p>\n<h2>Stages</h2>\n{}",
          event_status(event, now), capitalised(name_of(event.handling)), cars,
          table_of(headings, rows, "Nobody has started yet."), no_time_penalty_cs / 100,
          table_of({"", "Stage", "Weather", "Opens"}, stage_rows, "")));
}

std::string error_page(const std::string& reason) {
  return whole_page("Hairpin", "Sorry",
                    Html::of("<p>{}.</p>\n", capitalised(reason.substr(0, 1)) + reason.substr(1)));
}

}  // namespace hairpin::club
