#include <algorithm>
#include <span>
#include <string>

#include "core/math/floats.h"
#include "ui/pages/pages.h"

// This file has the briefing of a rally and of each of its stages.

namespace hairpin::ui {
namespace {

Page briefing_page(MenuContext& context, std::size_t focus) {
  const std::span<const game::Leg> legs = context.session.game_mode().itinerary();
  const int next = context.session.visit()->number;
  const Card whole = rally_card(context);
  Page page{"briefing", tr("Briefing"), whole.heading};
  page.items.push_back({.label = tr("The rally"), .flag = whole.flag});
  for (const game::Leg& leg : legs) {
    const int number = static_cast<int>(page.items.size());
    page.items.push_back(
        {.label =
             fmt::format("{}  {}", number, context.session.content_index.stage_name(leg.stage)),
         .value = number < next ? tr("Driven") : word_for(leg.forecast),
         .help = leg.service ? tr("The service area opens before this stage.") : "",
         .dimmed = number < next});
  }
  page.card = focus == 0 ? whole : leg_card(context, legs[std::min(focus, legs.size()) - 1]);
  return page;
}

}  // namespace

Card country_card(const std::string& country_id) {
  Card card{.heading = country_name(country_id), .flag = content::Country::find(country_id)};
  if (!card.flag) return card;
  if (const TomlValue file = card.flag->asset("country.toml"); file.has("briefing"))
    card.text = tr(file["briefing"].text());
  return card;
}

Card leg_card(MenuContext& context, const game::Leg& leg) {
  Card card = stage_card(context, leg.stage, 1, context.session.visit()->service.spec().model());
  // The forecast takes the place of all that is about records, and a rally's stages give no medals.
  card.medals.reset();
  std::erase_if(card.facts, [](const auto& fact) { return fact.first == tr("Class"); });
  if (!card.facts.empty()) card.facts.back() = {tr("Forecast"), word_for(leg.forecast)};
  return card;
}

Card rally_card(MenuContext& context) {
  game::ContentIndex& index = context.session.content_index;
  const std::span<const game::Leg> legs = context.session.game_mode().itinerary();
  Card card = country_card(
      game::country_of(index.place_of(legs.front().stage)).value_or(content::Country()).id());
  if (const content::Presentation* classic = context.classic_presentation();
      classic != nullptr && card.flag && classic->banners.contains(card.flag->id()))
    card.pictures = {&classic->banners.at(card.flag->id()), 1};
  if (const game::Season* season = context.session.game_mode().season())
    card.facts.emplace_back(tr("Round"), tr("{} of {}", season->rally + 1, season->rally_count()));
  card.facts.emplace_back(tr("Stages"), std::to_string(legs.size()));
  card.facts.emplace_back(tr("Service areas"),
                          std::to_string(std::ranges::count(legs, true, &game::Leg::service)));
  // Outlining a disc's stage loads it, which would hold up the frame.
  if (std::ranges::all_of(legs, [&](const game::Leg& leg) {
        return index.listing_of(leg.stage).origin == content::Listing::Origin::ours;
      })) {
    double length_m = 0;
    for (const game::Leg& leg : legs)
      length_m += to_double(index.outline(leg.stage).route.length_m);
    card.facts.emplace_back(tr("Distance"), distance_text(length_m, context.settings.units));
  }
  return card;
}

void add_briefing_item(MenuContext& context, Page& page) {
  page.add(
      tr("Briefing"),
      [&context] {
        context.menus.open([&context](std::size_t focus) { return briefing_page(context, focus); });
      },
      tr("What to expect from this rally, and from each of its stages."));
}

}  // namespace hairpin::ui
