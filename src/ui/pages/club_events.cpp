#include "club/event_mode.h"
#include "club/ranking_rules.h"
#include "ui/pages/club_pages.h"

namespace hairpin::ui {
namespace {

std::string time_left_text(club::UnixTime seconds) {
  const club::UnixTime minutes = seconds / 60 + 1;
  const club::UnixTime hours = minutes / 60;
  if (hours >= 48) return tr("{} days", hours / 24);
  return hours >= 2 ? tr("{} hours", hours) : tr("{} minutes", minutes);
}

/// A secret stage is known only by its country.
std::string event_stage_name(const club::EventStage& stage) {
  if (!stage.id.empty()) return stage.name;
  return stage.name.empty() ? "?" : country_name(stage.name);
}

void add_standings_rows(const club::Standings& standings, std::size_t stages, Card& card) {
  constexpr std::size_t shown = 5;
  const auto is_own = [&](const club::Standing& row) {
    return standings.own && standings.own->name == row.name;
  };
  const auto add = [&](const club::Standing& row) {
    const bool has_time = std::ranges::any_of(
        row.times_cs, [](std::optional<int> time_cs) { return time_cs.has_value(); });
    const club::Standing& leader = standings.rows.front();
    std::string gap;
    if (row.times_cs.size() != leader.times_cs.size()) {
      gap = tr("{} of {}", row.times_cs.size(), stages);
    } else if (has_time && row.place > 1) {
      gap = gap_text(row.total_cs - leader.total_cs);
    }
    card.rows.push_back({std::to_string(row.place), row.name,
                         has_time ? time_text(row.total_cs) : tr("No time"), gap, is_own(row)});
  };
  const auto first = std::span(standings.rows).first(std::min(shown, standings.rows.size()));
  std::ranges::for_each(first, add);
  if (standings.own && !first.empty() && std::ranges::none_of(first, is_own)) add(*standings.own);
}

/// The crew has the player's car if it is built in and of the event's class. Otherwise it has the
/// first that is, or an empty id if there is none.
game::Crew crew_for_event(game::Session& session, const club::Event& event) {
  game::ContentIndex& content_index = session.content_index;
  game::Crew crew = session.crew(0, false);
  const content::Car& own = content_index.car(crew.car);
  const std::string wanted = event.car_class.empty() ? own.class_name : event.car_class;
  if (own.class_name == wanted && !wanted.empty() && !own.pack) return crew;
  const std::vector<club::CarClass> classes = club::ranked_classes(content_index);
  const auto found =
      wanted.empty() ? classes.begin() : std::ranges::find(classes, wanted, &club::CarClass::id);
  crew.car = found == classes.end() ? "" : found->car.id;
  return crew;
}

void begin_attempt(MenuContext& context, const club::Event& event, int stage) {
  context.menus.close_page();
  const game::Party party{.crews{crew_for_event(context.session, event)}};
  const ClubWait wait = wait_for_club(context, event_stage_name(event.stages[stage]));
  const auto drive = [&context, wait, party, id = event.id,
                      stage](const std::shared_ptr<const game::Replay>& road) {
    if (!wait.end()) return false;
    context.session.start_mode_on(road, std::make_unique<club::EventMode>(*road, party, id, stage));
    continue_game_mode(context);
    return true;
  };
  try {
    context.club->start_attempt(event, stage, drive, wait.fail);
  } catch (const Error& error) {
    wait.fail(error.what());
  }
}

void add_drive_item(MenuContext& context, Page& page, const club::Event& event, int stage,
                    club::UnixTime now) {
  const club::EventStage& next = event.stages[stage];
  if (now < next.opens) {
    page.items.push_back({.label = tr("Next stage"),
                          .value = tr("In {}", time_left_text(next.opens - now)),
                          .dimmed = true});
    return;
  }
  const std::string car = crew_for_event(context.session, event).car;
  if (car.empty()) return;
  page.add(
          event.is_daily ? tr("Drive") : tr("Drive stage {}", stage + 1),
          [&context, event, stage] {
            ask(context,
                {"attempt", tr("One attempt"), tr("There is no restart, and no long pause")},
                tr("Not yet"), tr("Drive"),
                [&context, event, stage] { begin_attempt(context, event, stage); });
          },
          tr("You drive the {}, with {} handling.", context.session.content_index.car_name(car),
             tr(name_of(event.handling))))
      .value = event_stage_name(next);
  add_car_items(context, page, 0, false);
  add_aids_item(context, page, 0, event.handling);
}

/// `event` is brought up to date, because a stage may open while the page is shown.
Page club_event_page(MenuContext& context, club::Event& event) {
  const auto& info = context.club->info().document;
  if (info) {
    const auto latest = std::ranges::find(info->events, event.id, &club::Event::id);
    if (latest != info->events.end() && !latest->stages.empty()) event = *latest;
  }
  const club::UnixTime now = info ? info->now : 0;
  Page page{"club-event", event_title(event, now), context.club->name()};
  const auto& standings = context.club->standings(event.id).document;
  const std::vector<std::optional<int>> own_times =
      standings && standings->own ? standings->own->times_cs : std::vector<std::optional<int>>();
  const int next =
      context.club->unbegun_stage(event.id).value_or(static_cast<int>(own_times.size()));
  if (standings && now < event.closes && std::cmp_less(next, event.stages.size()))
    add_drive_item(context, page, event, next, now);
  for (int stage = 0; std::cmp_less(stage, event.stages.size()); ++stage) {
    const club::BoardQuery query{.event = event.id, .event_stage = stage};
    Item& item = page.add(
        event.is_daily ? tr("Leaderboard")
                       : fmt::format("{}  {}", stage + 1, event_stage_name(event.stages[stage])),
        [&context, query] { open_club_board(context, query); }, tr("See everyone's time."));
    if (std::cmp_less(stage, own_times.size()))
      item.value = own_times[stage] ? time_text(*own_times[stage]) : tr("No time");
  }
  if (const std::string& stage = event.stages.front().id; event.is_daily && !stage.empty())
    page.add(tr("Practise this stage"), [&context, stage] {
      context.session.selection.stage = stage;
      open_mode(context, *game::find_mode(game::ModeGroup::rally, "time-trial"));
    });
  page.card = club_event_card(context, event, now);
  return page;
}

}  // namespace

std::string event_title(const club::Event& event, club::UnixTime now) {
  if (!event.is_daily) return event.name;
  return now < event.closes ? tr("Daily stage") : tr("Yesterday's stage");
}

Card club_event_card(MenuContext& context, const club::Event& event, club::UnixTime now) {
  Card card{event_title(event, now)};
  if (event.stages.empty()) return card;
  const club::EventStage& first = event.stages.front();
  if (event.is_daily) {
    card.flag = game::country_of(first.id.empty() ? first.name : first.id);
  } else {
    card.facts.emplace_back(tr("Stages"), std::to_string(event.stages.size()));
  }
  card.facts.emplace_back(tr("Handling"), word_for(event.handling));
  if (!event.car_class.empty())
    card.facts.emplace_back(tr("Class"), context.session.content_index.car_name(
                                             crew_for_event(context.session, event).car));
  if (now < first.opens) {
    card.facts.emplace_back(tr("Opens in"), time_left_text(first.opens - now));
  } else if (now < event.closes) {
    card.facts.emplace_back(tr("Closes in"), time_left_text(event.closes - now));
  }
  const club::Fetched<club::Standings>& standings = context.club->standings(event.id);
  if (standings.document) add_standings_rows(*standings.document, event.stages.size(), card);
  if (event.is_daily && now < event.closes)
    card.text = standings.document && standings.document->own
                    ? tr("You have had your attempt. You can practise the stage tomorrow.")
                    : tr("Nobody has seen this road. You have one attempt.");
  if (!standings.error.empty()) card.text = standings.error;
  return card;
}

void open_club_event(MenuContext& context, const club::Event& event) {
  if (!event.stages.empty())
    context.menus.open([&context, shown = std::make_shared<club::Event>(event)](std::size_t) {
      return club_event_page(context, *shown);
    });
}

}  // namespace hairpin::ui
