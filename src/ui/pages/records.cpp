#include "ui/pages/pages.h"
#include "ui/trial/target_names.h"

namespace hairpin::ui {
namespace {

Card record_card(MenuContext& context, const game::Record& record) {
  Card card{record.stage_name,
            {{tr("Driver"), record.driver},
             {tr("Car"), fmt::format("{}, {}", context.session.content_index.car_name(record.car),
                                     record.automatic ? tr("automatic") : tr("manual"))},
             {tr("Class"), class_title(context.session.content_index, record.car_class)},
             {tr("Handling"), word_for(record.handling)},
             {tr("Weather"), word_for(record.weather)},
             {tr("Date"), record.date}}};
  if (!record.terminal_damage)
    card.facts.emplace_back(tr("Terminal damage"), word_for_switch(false));
  if (record.has_older_rules()) {
    card.text = tr("It was set under older rules, so it stands apart from today's.");
  } else if (record.modified_car != 0) {
    card.text = tr("This car is modified, so it competes only with itself.");
  }
  return card;
}

/// Adds to a name what sets its record apart from a classic one.
std::string with_category(const std::string& name, content::Handling handling,
                          std::uint64_t modified_car) {
  if (modified_car != 0) return tr("{}, modified car", name);
  return handling == content::Handling::classic
             ? name
             : fmt::format("{}, {}", name, tr(name_of(handling)));
}

Page times_page(MenuContext& context, bool laps, std::size_t focus) {
  std::vector<game::Record> records = laps ? context.session.save_data.records->best_laps
                                           : context.session.save_data.records->stages;
  std::ranges::stable_sort(records, {}, [](const game::Record& record) {
    return std::tuple(record.has_older_rules(), record.stage, record.handling, record.modified_car,
                      record.laps, record.car_class, record.wet, record.time_cs());
  });
  Page page{laps ? "lap-records" : "stage-records", laps ? tr("Best laps") : tr("Best times")};
  for (const game::Record& record : records) {
    if (focus == page.items.size()) page.card = record_card(context, record);
    std::string name =
        record.laps > 1 ? tr("{}, {} laps", record.stage_name, record.laps) : record.stage_name;
    if (record.wet) name = tr("{}, wet", name);
    Item& item = page.items.emplace_back(
        Item{with_category(name, record.handling, record.modified_car),
             fmt::format("{}  {}", record.has_older_rules() ? tr("Older") : record.driver,
                         clock_text(content::seconds_of_cs(record.time_cs())))});
    item.help =
        tr("In the class of the {}.", class_title(context.session.content_index, record.car_class));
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
  std::map<std::tuple<std::string, ai::Level, content::Handling, std::uint64_t>, Card> tables;
  for (const game::EventRecord& record : context.session.save_data.records->events) {
    const game::Award& award = record.award;
    const game::Standing& standing = award.standing;
    Card& card = tables[{award.event, award.difficulty, record.handling, award.modified_car}];
    card.heading = fmt::format("{}, {}", event_name(award.event), word_for(award.difficulty));
    if (card.rows.size() == max_card_rows) continue;
    card.rows.push_back(
        {std::to_string(standing.place), standing.driver,
         standing.time_cs > 0 ? time_text(standing.time_cs) : tr("{} pts", standing.points),
         record.rules == game::rules_of(record.handling) ? record.date : tr("Older")});
    if (record.terminal_damage) continue;
    card.rows.back().name += " *";
    card.text = tr("* Terminal damage was off.");
  }
  Page page{"event-records", tr("Best results")};
  for (const auto& [category, card] : tables) {
    const auto& [event, difficulty, handling, modified_car] = category;
    if (focus == page.items.size()) page.card = card;
    page.items.push_back(
        {with_category(event_name(event), handling, modified_car), word_for(difficulty)});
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
            tr("Each driver's best on each stage and circuit, by class, wet and dry."))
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
