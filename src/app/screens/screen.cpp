#include "app/screens/screen.h"

namespace hairpin::app {

void describe_medal_times(const game::MedalTimes& times_cs, Json& dump) {
  for (const int time_cs : times_cs)
    dump["medal_times_s"].push_back(content::seconds_of_cs(time_cs));
}

void describe_page(const ui::Page& page, std::size_t focus, Json& dump) {
  focus = std::min(focus, page.items.size() - 1);
  dump.update({{"page", page.id},
               {"focus", focus},
               {"focused", page.items[focus].label},
               {"title", page.title},
               {"subtitle", page.subtitle}});
  for (const ui::Item& item : page.items) {
    dump["items"].push_back(item.label);
    dump["values"].push_back(item.value);
  }
  if (!page.card.empty()) dump["heading"] = page.card.heading;
  for (const auto& [name, value] : page.card.facts) dump["facts"][name] = value;
  for (const ui::Card::Row& row : page.card.rows) {
    Json& shown = dump["rows"].emplace_back(
        Json{{"place", row.place}, {"name", row.name}, {"figure", row.figure}, {"gap", row.gap}});
    if (!row.detail.empty()) shown["detail"] = row.detail;
    if (row.flag) shown["country"] = row.flag->id();
  }
  if (const std::optional<game::MedalStanding>& medals = page.card.medals) {
    dump["medal"] = medals->won ? Json(name_of(*medals->won)) : Json(false);
    if (medals->times_cs) describe_medal_times(*medals->times_cs, dump);
  }
  if (!page.card.text.empty()) dump["text"] = page.card.text;
}

void describe_race(const game::RaceSource& race, Json& dump) {
  dump["page"] = "driving";
  dump["stage"] = race.stage().id;
  dump["time_s"] = content::seconds_of_cs(race.view().time_cs);
  dump["handling"] = name_of(race.setup().handling());
  dump["ghost"] =
      std::ranges::any_of(race.view().ghosts, [](const auto& ghost) { return ghost.has_value(); });
  for (std::size_t index = 0; index < race.view().cars.size(); ++index) {
    const view::CarView& car = race.view().cars[index];
    const sim::Entry& entry = race.setup().entries[index];
    dump["cars"].push_back({{"driver", entry.driver},
                            {"car", entry.car},
                            {"distance_m", rounded(car.at_m)},
                            {"speed", rounded(glm::length(car.velocity))},
                            {"gear", car.gear},
                            {"steering", rounded(car.steering)},
                            {"damage", rounded(car.damage.overall())},
                            {"finished", car.finished},
                            {"retired", retirement_json(car.retired)},
                            {"penalty_s", content::seconds_of_cs(car.penalty_cs)},
                            {"place", race.place_of(index)}});
  }
}

input::Feedback feedback_for(const ui::MenuContext& menu,
                             const input::ForceFeedback& force_feedback, int player,
                             bool mirrored) {
  input::FeedbackOptions options = menu.settings.feedback_options();
  options.mirrored = mirrored;
  return force_feedback.feedback(menu.input.steering_device(player), options,
                                 menu.input.past_lock_deg(player));
}

}  // namespace hairpin::app
