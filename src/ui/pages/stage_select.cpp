#include "core/files.h"
#include "core/floats.h"
#include "ui/pages/pages.h"

namespace hairpin {
namespace {

constexpr std::size_t longest_stage_word = 24;

const Record* record_on(const Records& records, const std::string& stage, int laps) {
  const Record* best = nullptr;
  for (const Record& record : records.stages) {
    if (record.stage == stage && record.laps == laps && !record.is_older() &&
        (best == nullptr || record.steps() < best->steps()))
      best = &record;
  }
  return best;
}

/// One that would crowd its name out of the row is left off.
std::string short_id(const std::string& id) { return id.size() <= 14 ? id : ""; }

Page word_page(Front& front, std::string& chosen) {
  Plan& plan = front.plan;
  Page page{"word-stage", tr("From a word"), tr("Every word is another road")};
  page.add(
      tr("Type the word"),
      [&front, &chosen] {
        open_text_entry(front, tr("Word"), longest_stage_word,
                        [&front, &chosen](const std::string& word) {
                          chosen = fmt::format("{}@{}", front.plan.country.id(), lower_case(word));
                          front.menus.close_page();
                          front.menus.close_page();
                        });
      },
      tr("Tell a friend the country and the word, and you have the same stage."));
  page.add(tr("Country"), word_for(plan.country),
           [&plan](int way) { plan.country = cycled(plan.country, way); });
  return page;
}

/// `choose` is called once the page has closed.
void open_tracks(Front& front, const std::string& file_id, const std::string& present,
                 const std::function<void(const std::string&)>& choose) {
  const std::vector<std::string> ids = front.directory.track_ids(file_id);
  front.menus.open(
      [&front, file_id, ids, choose](std::size_t focus) {
        Page page{"tracks", front.directory.stage_name(file_id), tr("Choose one of its tracks")};
        for (const std::string& id : ids) {
          page.add(front.directory.track_name(id), [&front, id, choose] {
            front.menus.close_page();
            choose(id);
          });
        }
        page.card = stage_card(front, ids[focus]);
        page.card.heading = front.directory.track_name(ids[focus]);
        return page;
      },
      (std::ranges::find(ids, present) - ids.begin()) % ids.size());
}

/// The user's disc, the countries in their order, and whatever else there is, by the beginning of
/// its ids.
std::vector<std::string> stage_groups(const Directory& directory) {
  std::vector<std::string> groups;
  for (const Listing& stage : directory.stages) {
    const std::string group = stage.id.substr(0, stage.id.find_first_of("-:") + 1);
    if (std::ranges::count(groups, group) == 0)
      groups.insert(group.ends_with(':') ? groups.begin() : groups.end(), group);
  }
  return groups;
}

std::string group_name(const Directory& directory, const std::string& group) {
  if (const auto country = country_of(group)) return word_for(*country);
  if (group == "circuit-") return tr("Circuits");
  if (group == "pad-") return tr("Test pads");
  const Listing first = directory.listing_of(directory.stage_ids(group).front());
  if (first.origin == Listing::Origin::player) return tr("Your own");
  return first.stands_for.empty() ? first.game : tr("From your disc");
}

Page countries_page(Front& front, std::string& chosen, std::size_t focus) {
  Page page{"countries", tr("Country")};
  const auto close = [&front] { front.menus.close_page(); };
  for (const std::string& group : stage_groups(front.directory)) {
    const std::vector<std::string> ids = front.directory.stage_ids(group);
    if (focus == page.items.size()) page.card = stage_card(front, ids.front());
    const std::string name = group_name(front.directory, group);
    page.add(name, [&front, &chosen, name, ids,
                    close] { open_stage_list(front, name, ids, chosen, close); })
        .value = tr("{} stages", ids.size());
  }
  page.add(
      tr("From a word"),
      [&front, &chosen] {
        front.menus.open([&front, &chosen](std::size_t) { return word_page(front, chosen); });
      },
      tr("Any word makes a new stage."));
  return page;
}

}  // namespace

Card stage_card(Front& front, const std::string& stage, int laps) {
  const Route& route = front.directory.outline(stage).route;
  Card card{front.directory.stage_name(stage)};
  if (route.points.empty()) {
    card.text = tr("This stage cannot be read. Start it to be told why.");
    return card;
  }
  card.map = &route;
  if (const auto country = country_of(front.directory.place_of(stage)))
    card.facts.emplace_back(tr("Country"), word_for(*country));
  card.facts.emplace_back(route.loop ? tr("Lap") : tr("Length"),
                          distance_text(to_double(route.length_m), front.settings.units));
  card.facts.emplace_back(tr("Surface"), surfaces_text(route));
  const Record* record = record_on(*front.archive.records, stage, laps);
  card.facts.emplace_back(
      tr("Record"),
      record == nullptr
          ? tr("None yet")
          : fmt::format("{}  {}", clock_text(seconds_of(record->steps())), record->driver));
  for (const Record& lap : front.archive.records->best_laps) {
    if (lap.stage == stage && !lap.is_older())
      card.facts.emplace_back(
          tr("Best lap"), fmt::format("{}  {}", clock_text(seconds_of(lap.steps())), lap.driver));
  }
  return card;
}

std::string stage_of_the_day(const Front& front) {
  const std::string date = front.archive.today();
  // The list is fixed, so that a date means the same stage in every version.
  return fmt::format(
      "{}@{}", original_rallies[Random{hash_text(date)}.below(original_rallies.size())], date);
}

void offer_own_file(Front& front, const Listing& added) {
  front.directory.refresh();
  if (std::ranges::count(front.directory.cars, added.id, &Listing::id) > 0) {
    front.change_profile(0, [&](Profile& profile) { profile.car = added.id; });
  } else {
    front.plan.stage = added.id;
  }
  front.notices.tell(tr("{} is in your folder, and ready to drive.", added.name));
  go_home(front);
  if (!front.directory.track_ids(added.id).empty())
    open_tracks(front, added.id, {}, [&front](const std::string& id) { front.plan.stage = id; });
}

void open_countries(Front& front, std::string& chosen) {
  const std::vector<std::string> groups = stage_groups(front.directory);
  const auto present = std::ranges::find_if(
      groups, [&](const std::string& group) { return chosen.starts_with(group); });
  front.menus.open(
      [&front, &chosen](std::size_t focus) { return countries_page(front, chosen, focus); },
      present - groups.begin());
}

void open_stage_list(Front& front, const std::string& title, std::vector<std::string> ids,
                     std::string& chosen, const std::function<void()>& then) {
  const auto holds_chosen = [&](const std::string& id) {
    return chosen == id || chosen.starts_with(id + '#');
  };
  const std::size_t present = (std::ranges::find_if(ids, holds_chosen) - ids.begin()) % ids.size();
  const auto choose = [&front, &chosen, then](const std::string& id) {
    chosen = id;
    front.menus.close_page();
    if (then) then();
  };
  front.menus.open(
      [&front, &chosen, title, ids = std::move(ids), choose](std::size_t focus) {
        Page page{"stages", title};
        for (const std::string& id : ids) {
          page.add(front.directory.stage_name(id),
                   [&front, &chosen, id, choose] {
                     if (front.directory.track_ids(id).empty()) {
                       choose(id);
                     } else {
                       open_tracks(front, id, chosen, choose);
                     }
                   })
              .value =
              is_super_special(front.directory.place_of(id)) ? tr("Super special") : short_id(id);
        }
        page.card = stage_card(front, ids[focus]);
        if (const std::size_t tracks = front.directory.track_ids(ids[focus]).size(); tracks > 0)
          page.card.facts.emplace_back(tr("Tracks"), std::to_string(tracks));
        return page;
      },
      present);
}

}  // namespace hairpin
