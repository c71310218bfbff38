#include "club/ranking_rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "club/driver_name.h"
#include "core/text.h"
#include "game/rules.h"

namespace hairpin::club {
namespace {

bool lists_as_built_in(const std::vector<content::Listing>& listings, std::string_view id) {
  const auto found = std::ranges::find(listings, id, &content::Listing::id);
  return found != listings.end() && found->origin == content::Listing::Origin::ours;
}

}  // namespace

bool has_boards(const game::ContentIndex& content_index, std::string_view stage_id) {
  constexpr std::size_t longest_word = 32;
  const std::string id = content::forward_id(stage_id);
  const std::size_t at = id.find('@');
  if (at == std::string::npos)
    return !content::is_test_pad(id) && lists_as_built_in(content_index.stages, id);
  const std::string word = id.substr(at + 1);
  return content::Country::find(id.substr(0, at)) && id == lower_case(id) && !word.empty() &&
         count_code_points(word) <= longest_word && is_visible_text(word) &&
         !content::is_reversed(word);
}

std::vector<CarClass> ranked_classes(game::ContentIndex& content_index) {
  std::vector<CarClass> classes;
  for (const content::Listing& car : content_index.cars) {
    if (car.origin != content::Listing::Origin::ours) continue;
    const std::string& id = content_index.car(car.id).class_name;
    if (std::ranges::count(classes, id, &CarClass::id) == 0) classes.push_back({id, car});
  }
  return classes;
}

std::string why_run_is_not_ranked(const game::Replay& replay,
                                  const game::ContentIndex& content_index) {
  const sim::RaceSetup& setup = replay.setup;
  if (setup.entries.size() > 1 || setup.pursuit || setup.catch_up)
    return "only a run that was driven alone on the road is ranked";
  if (replay.rewound) return "a run that used rewind is not ranked";
  if (setup.cheats.any()) return "a run with an extra on is not ranked";
  const std::optional<int> time_cs = replay.runs.front().finish_cs();
  if (!time_cs) return "the run did not finish";
  if (*time_cs > longest_run_min * 60 * content::cs_per_s)
    return fmt::format("the run is longer than {} minutes", longest_run_min);
  if (replay.runs.front().packed_car ||
      !lists_as_built_in(content_index.cars, setup.entries.front().car))
    return "only the game's own cars, and car files that drive like them, are ranked";
  if (const int rules = game::rules_of(setup.handling()); replay.rules != rules)
    return fmt::format("the run was driven under rules {}, and this season has rules {}",
                       replay.rules, rules);
  return {};
}

game::Replay prepared_for_club(game::Replay replay, game::ContentIndex& content_index) {
  replay.plan = nullptr;
  game::Run& run = replay.runs.front();
  sim::Entry& entry = replay.setup.entries.front();
  entry.driver.clear();
  if (!run.packed_car) return replay;
  for (const auto& [id, listing] : ranked_classes(content_index)) {
    sim::Entry with_its_handling = entry;
    with_its_handling.spec = content_index.car(listing.id).spec_for(replay.setup.handling());
    if (game::car_hash(with_its_handling) != run.car_hash) continue;
    entry = with_its_handling;
    entry.car = listing.id;
    run.car_hash = game::car_hash(entry);
    run.packed_car = nullptr;
    break;
  }
  return replay;
}

}  // namespace hairpin::club
