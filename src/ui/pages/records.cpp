#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

Card record_card(MenuContext& context, const game::Record& record) {
  return {record.stage_name,
          {{tr("Driver"), record.driver},
           {tr("Car"), fmt::format("{}, {}", context.session.content_index.car_name(record.car),
                                   record.automatic ? tr("automatic") : tr("manual"))},
           {tr("Weather"), word_for(record.weather)},
           {tr("Date"), record.date}},
          {},
          record.has_older_rules()
              ? tr("It was set under older rules, so it stands apart from today's.")
              : ""};
}

Page times_page(MenuContext& context, bool laps, std::size_t focus) {
  std::vector<game::Record> records = laps ? context.session.save_data.records->best_laps
                                           : context.session.save_data.records->stages;
  std::ranges::stable_sort(records, {}, [](const game::Record& record) {
    return std::tuple(record.has_older_rules(), record.stage, record.laps, record.time_cs());
  });
  Page page{laps ? "lap-records" : "stage-records", laps ? tr("Best laps") : tr("Best times")};
  for (const game::Record& record : records) {
    if (focus == page.items.size()) page.card = record_card(context, record);
    Item& item = page.items.emplace_back(Item{
        record.laps > 1 ? tr("{}, {} laps", record.stage_name, record.laps) : record.stage_name,
        fmt::format("{}  {}", record.has_older_rules() ? tr("Older") : record.driver,
                    clock_text(content::seconds_of_cs(record.time_cs())))});
    item.dimmed = record.has_older_rules();
    if (!record.replay.empty())
      item.choose = [&context, name = record.replay] { open_replay(context, name); };
  }
  if (records.empty())
    page.add(
        tr("None yet"), [&context] { context.menus.close_page(); },
        tr("Finish with no extra on, and your time is here."));
  return page;
}

Page events_page(MenuContext& context, std::size_t focus) {
  constexpr std::size_t max_card_rows = 16;
  std::map<std::pair<std::string, ai::Level>, Card> tables;
  for (const game::EventRecord& record : context.session.save_data.records->events) {
    const game::Award& award = record.award;
    const game::Standing& standing = award.standing;
    Card& card = tables[{award.event, award.difficulty}];
    card.heading = fmt::format("{}, {}", event_name(award.event), word_for(award.difficulty));
    if (card.rows.size() == max_card_rows) continue;
    card.rows.push_back(
        {std::to_string(standing.place), standing.driver,
         standing.time_cs > 0 ? time_text(standing.time_cs) : tr("{} pts", standing.points),
         record.rules == game::rules_of(record.handling) ? record.date : tr("Older")});
  }
  Page page{"event-records", tr("Best results")};
  for (const auto& [event, card] : tables) {
    if (focus == page.items.size()) page.card = card;
    page.items.push_back({event_name(event.first), word_for(event.second)});
  }
  if (tables.empty())
    page.add(
        tr("None yet"), [&context] { context.menus.close_page(); },
        tr("Finish a rally or a championship, and your place is here."));
  return page;
}

}  // namespace

void open_records(MenuContext& context) {
  context.menus.open([&context](std::size_t) {
    const game::Records& records = *context.session.save_data.records;
    Page page{"records", tr("Records")};
    page.add(
            tr("Best times"),
            [&context] {
              context.menus.open(
                  [&context](std::size_t focus) { return times_page(context, false, focus); });
            },
            tr("Each driver's best on each stage and circuit."))
        .value = std::to_string(records.stages.size());
    page.add(
            tr("Best laps"),
            [&context] {
              context.menus.open(
                  [&context](std::size_t focus) { return times_page(context, true, focus); });
            },
            tr("The fastest lap of each circuit."))
        .value = std::to_string(records.best_laps.size());
    page.add(
            tr("Best results"),
            [&context] {
              context.menus.open(
                  [&context](std::size_t focus) { return events_page(context, focus); });
            },
            tr("The top five of each rally and championship."))
        .value = std::to_string(records.events.size());
    return page;
  });
}

}  // namespace hairpin::ui
