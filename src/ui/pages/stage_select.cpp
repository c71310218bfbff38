#include "core/io/files.h"
#include "core/math/floats.h"
#include "ui/pages/pages.h"
#include "ui/pages/share_pages.h"
#include "ui/pages/trial_pages.h"
#include "ui/trial/target_names.h"

namespace hairpin::ui {
namespace {

constexpr std::size_t max_stage_word_length = 24;

bool is_current_in(const game::Record& record, const game::StageMedal& category) {
  return record.stage == category.stage && record.handling == category.handling &&
         record.car_class == category.car_class && record.modified_car == category.modified_car &&
         record.wet == (category.wetness_percent > 0) && !record.has_older_rules();
}

const game::Record* record_in(const game::Records& records, const game::StageMedal& category) {
  const game::Record* best = nullptr;
  for (const game::Record& record : records.stages) {
    if (is_current_in(record, category) && record.laps == category.laps &&
        (best == nullptr || record.time_cs() < best->time_cs()))
      best = &record;
  }
  return best;
}

/// A circuit's medals are those of the chosen number of laps.
game::StageMedal listed_category(MenuContext& context, const std::string& stage,
                                 const std::string& chosen) {
  const game::MenuSelection& selection = context.session.selection;
  const bool has_laps =
      &chosen == &selection.circuit && !context.session.content_index.listing_of(stage).has_grid;
  return chosen_category(context, stage, has_laps ? selection.race.laps : 1,
                         shown_handling(context));
}

/// Returns an empty text if the id would leave no room for the stage's name.
std::string short_id(const std::string& id) { return id.size() <= 14 ? id : ""; }

Page word_page(MenuContext& context, std::string& chosen) {
  game::MenuSelection& selection = context.session.selection;
  Page page{"word-stage", tr("From a word"), tr("Every word is another road")};
  page.add(
      tr("Type the word"),
      [&context, &chosen] {
        open_text_entry(context, tr("Word"), max_stage_word_length,
                        [&context, &chosen](const std::string& word) {
                          chosen = fmt::format("{}@{}", context.session.selection.country.id(),
                                               lower_case(word));
                          context.menus.close_page();
                          context.menus.close_page();
                        });
      },
      tr("Tell a friend the country and the word, and you have the same stage."));
  page.add(tr("Country"), word_for(selection.country), [&selection](int direction) {
    selection.country = cycled(selection.country, direction);
  });
  return page;
}

/// `choose` is called once the page has closed.
void open_tracks(MenuContext& context, const std::string& file_id, const std::string& present,
                 const std::function<void(const std::string&)>& choose) {
  const std::vector<std::string> ids = context.session.content_index.track_ids(file_id);
  context.menus.open(
      [&context, file_id, ids, choose](std::size_t focus) {
        Page page{"tracks", context.session.content_index.stage_name(file_id),
                  tr("Choose one of its tracks")};
        for (const std::string& id : ids) {
          page.add(context.session.content_index.track_name(id), [&context, id, choose] {
            context.menus.close_page();
            choose(id);
          });
        }
        page.card = stage_card(context, ids[focus]);
        page.card.heading = context.session.content_index.track_name(ids[focus]);
        return page;
      },
      (std::ranges::find(ids, present) - ids.begin()) % ids.size());
}

/// Returns the id prefixes that group the stages: the user's disc, the countries in order, and then
/// the rest.
std::vector<std::string> stage_groups(const game::ContentIndex& content_index) {
  std::vector<std::string> groups;
  for (const content::Listing& stage : content_index.stages) {
    const std::string group = stage.id.substr(0, stage.id.find_first_of("-:") + 1);
    if (std::ranges::count(groups, group) == 0)
      groups.insert(group.ends_with(':') ? groups.begin() : groups.end(), group);
  }
  return groups;
}

std::string group_name(const game::ContentIndex& content_index, const std::string& group) {
  if (const auto country = game::country_of(group)) return word_for(*country);
  if (group == "circuit-") return tr("Circuits");
  if (group == "pad-") return tr("Test pads");
  const content::Listing first = content_index.listing_of(content_index.stage_ids(group).front());
  if (first.origin == content::Listing::Origin::player) return tr("Your own");
  return first.replaces.empty() ? first.game : tr("From your disc");
}

Page countries_page(MenuContext& context, std::string& chosen, std::size_t focus) {
  Page page{"countries", tr("Country")};
  const auto close = [&context] { context.menus.close_page(); };
  for (const std::string& group : stage_groups(context.session.content_index)) {
    const std::vector<std::string> ids = context.session.content_index.stage_ids(group);
    if (focus == page.items.size()) page.card = stage_card(context, ids.front());
    const std::string name = group_name(context.session.content_index, group);
    Item& item = page.add(name, [&context, &chosen, name, ids, close] {
      open_stage_list(context, name, ids, chosen, close);
    });
    item.value = ids.size() == 1 ? tr("1 stage") : tr("{} stages", ids.size());
    item.flag = game::country_of(group);
  }
  page.add(
      tr("From a word"),
      [&context, &chosen] {
        context.menus.open([&context, &chosen](std::size_t) { return word_page(context, chosen); });
      },
      tr("Any word makes a new stage."));
  return page;
}

}  // namespace

Card stage_card(MenuContext& context, const std::string& stage, int laps,
                std::optional<content::Handling> handling) {
  if (!handling) handling = shown_handling(context);
  const content::StagePreview& preview = context.session.content_index.outline(stage);
  const content::Route& route = preview.route;
  Card card{context.session.content_index.stage_name(stage)};
  if (route.points.empty()) {
    card.text = tr("This stage cannot be read. Start it to be told why.");
    return card;
  }
  card.map = &route;
  if (context.disc_art && context.disc_art->maps.contains(stage))
    card.dot_map = &context.disc_art->maps.at(stage);
  if (!preview.character.empty()) card.text = tr(preview.character);
  card.flag = game::country_of(context.session.content_index.place_of(stage));
  if (card.flag) card.facts.emplace_back(tr("Country"), word_for(*card.flag));
  card.facts.emplace_back(route.loop ? tr("Lap") : tr("Length"),
                          distance_text(to_double(route.length_m), context.settings.units));
  card.facts.emplace_back(tr("Surface"), surfaces_text(route));
  if (!preview.landmarks.empty())
    card.facts.emplace_back(tr("Landmark"), word_for(preview.landmarks.front().kind));
  const game::StageMedal category = chosen_category(context, stage, laps, *handling);
  const game::Record* record = record_in(*context.session.save_data.records, category);
  const std::string car_class = class_title(context.session.content_index, category.car_class);
  card.facts.emplace_back(tr("Class"), category.wetness_percent > 0 ? tr("{}, wet", car_class)
                                                                    : tr("{}, dry", car_class));
  if (!content::is_test_pad(stage) && context.session.online() == nullptr)
    card.medals = context.session.save_data.records->medal_standing(category);
  card.facts.emplace_back(
      tr("Record"),
      record == nullptr
          ? tr("None yet")
          : fmt::format("{}  {}", clock_text(content::seconds_of_cs(record->time_cs())),
                        record->driver));
  for (const game::Record& lap : context.session.save_data.records->best_laps) {
    if (is_current_in(lap, category))
      card.facts.emplace_back(
          tr("Best lap"),
          fmt::format("{}  {}", clock_text(content::seconds_of_cs(lap.time_cs())), lap.driver));
  }
  add_club_rows(context, stage, laps, *handling, card);
  return card;
}

std::string stage_of_the_day(const MenuContext& context) {
  const std::string date = context.session.save_data.today();
  // The list is fixed, so that a date means the same stage in every version.
  return fmt::format(
      "{}@{}",
      content::original_rallies[Random{hash_text(date)}.below(content::original_rallies.size())],
      date);
}

void offer_own_file(MenuContext& context, const content::Listing& added) {
  context.session.content_index.refresh();
  if (std::ranges::count(context.session.content_index.cars, added.id, &content::Listing::id) > 0) {
    context.session.change_profile(0, [&](game::Profile& profile) { profile.car = added.id; });
  } else {
    context.session.selection.stage = added.id;
  }
  context.notices.show(context.in_browser()
                           ? tr("{} is ready to drive.", added.name)
                           : tr("{} is in your folder, and ready to drive.", added.name));
  open_main_menu(context);
  if (!context.session.content_index.track_ids(added.id).empty())
    open_tracks(context, added.id, {},
                [&context](const std::string& id) { context.session.selection.stage = id; });
}

void open_countries(MenuContext& context, std::string& chosen) {
  const std::vector<std::string> groups = stage_groups(context.session.content_index);
  const auto present = std::ranges::find_if(
      groups, [&](const std::string& group) { return chosen.starts_with(group); });
  context.menus.open(
      [&context, &chosen](std::size_t focus) { return countries_page(context, chosen, focus); },
      present - groups.begin());
}

void open_stage_list(MenuContext& context, const std::string& title, std::vector<std::string> ids,
                     std::string& chosen, const std::function<void()>& then) {
  const auto holds_chosen = [&](const std::string& id) {
    return chosen == id || chosen.starts_with(id + '#');
  };
  const std::size_t present = (std::ranges::find_if(ids, holds_chosen) - ids.begin()) % ids.size();
  const auto choose = [&context, &chosen, then](const std::string& id) {
    chosen = id;
    context.menus.close_page();
    if (then) then();
  };
  context.menus.open(
      [&context, &chosen, title, ids = std::move(ids), choose](std::size_t focus) {
        Page page{"stages", title};
        for (const std::string& id : ids) {
          page.add(context.session.content_index.stage_name(id),
                   [&context, &chosen, id, choose] {
                     if (context.session.content_index.track_ids(id).empty()) {
                       choose(id);
                     } else {
                       open_tracks(context, id, chosen, choose);
                     }
                   })
              .value = game::is_super_special(context.session.content_index.place_of(id))
                           ? tr("Super special")
                           : short_id(id);
          page.items.back().medal = context.session.save_data.records
                                        ->medal_standing(listed_category(context, id, chosen))
                                        .won;
        }
        page.add(
            tr("Share a stage"), [&context, &ids] { open_stages_to_share(context, ids); },
            tr("Gives a friend one of these, with your best run."));
        if (focus >= ids.size()) return page;
        page.card =
            stage_card(context, ids[focus], listed_category(context, ids[focus], chosen).laps);
        if (const std::size_t tracks = context.session.content_index.track_ids(ids[focus]).size();
            tracks > 0)
          page.card.facts.emplace_back(tr("Tracks"), std::to_string(tracks));
        return page;
      },
      present);
}

}  // namespace hairpin::ui
