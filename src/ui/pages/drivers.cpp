#include "club/client.h"
#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

constexpr std::size_t max_drivers = 100;

Card driver_card(MenuContext& context, const game::Profile& profile) {
  const auto medals = [&](int place) {
    return std::ranges::count(profile.medals, place, &game::Medal::place);
  };
  return {
      profile.name,
      {{tr("Car"), context.session.content_index.car(profile.car).name},
       {tr("Stages finished"), std::to_string(profile.stages_finished)},
       {tr("Driven"), distance_text(profile.driven_m, context.settings.units)},
       {tr("Gold, silver, bronze"), fmt::format("{}, {}, {}", medals(1), medals(2), medals(3))}}};
}

void seat_driver(MenuContext& context, std::size_t player, const std::string& name) {
  if (player > 0) context.session.selection.drivers[player] = name;
  context.session.save_data.profiles.change([&](game::Profiles& profiles) {
    if (player == 0) {
      profiles.put_first(name);
    } else {
      static_cast<void>(profiles.find_or_add(name));
    }
  });
}

/// Returns what to tell the player.
std::string toggle_cheat(game::Session& session, const game::CheatWord& cheat) {
  if (cheat.extra) {
    session.cheats.toggle(*cheat.extra);
    return fmt::format("{}: {}", word_for(*cheat.extra),
                       word_for_switch(session.cheats.has(*cheat.extra)));
  }
  if (cheat.car.empty()) return tr("That cheat has no effect in Hairpin.");
  const bool is_given = session.given_cars.insert(cheat.car).second;
  if (!is_given) session.given_cars.erase(cheat.car);
  return fmt::format("{}: {}", session.content_index.car_name(cheat.car),
                     word_for_switch(is_given));
}

void add_new_driver(MenuContext& context, Page& page, std::size_t player) {
  page.add(tr("New driver"), [&context, player] {
    open_text_entry(
        context, tr("Driver's name"), game::Profile::max_name_length,
        [&context, player](const std::string& name) {
          if (const std::optional<game::CheatWord> cheat = game::cheat_for_word(name)) {
            context.notices.show(toggle_cheat(context.session, *cheat));
          } else if (context.session.save_data.profiles->drivers.size() >= max_drivers) {
            context.notices.show(tr("There is room for only {} drivers.", max_drivers));
          } else {
            seat_driver(context, player, name);
            context.menus.set_focus(0);
          }
        });
  });
}

void add_rename(MenuContext& context, Page& page) {
  const auto rename = [&context](const std::string& name) { rename_active_driver(context, name); };
  page.add(
      tr("Rename"),
      [&context, rename] {
        open_text_entry(context, tr("Driver's name"), game::Profile::max_name_length, rename);
      },
      tr("{}'s medals, records and championship take the new name.",
         context.session.profile().name));
}

void add_remove(MenuContext& context, Page& page) {
  page.add(
      tr("Remove"),
      [&context, name = context.session.profile().name] {
        ask(context,
            {"remove", tr("Remove {}?", name), tr("Their medals and own championship go too")},
            tr("No, go back"), tr("Yes"), [&context, name] {
              if (context.session.save_data.remove_driver(name)) {
                std::ranges::replace(context.session.selection.drivers, name, std::string());
              } else {
                context.notices.show(
                    tr("{} was not removed, because the championships could not be saved.", name));
              }
              context.menus.close_page();
              context.menus.set_focus(0);
            });
      },
      tr("Takes {} off the list. Their records, and a championship shared with another driver, "
         "stay.",
         context.session.profile().name));
}

Page medals_page(MenuContext& context) {
  const game::Profile profile = context.session.profile();
  Page page{"medals", tr("Medals"), profile.name};
  std::vector<std::string> events{"championship"};
  for (const content::Country country : content::Country::rallies()) events.push_back(country.id());
  events.insert(events.end(), {"arcade-1", "arcade-2"});
  for (const std::string& event : events) {
    Item item{.label = event_name(event),
              .value = "–",
              .help = tr("Finish among the first three in a championship."),
              .dimmed = true};
    for (const ai::Level difficulty : all_of<ai::Level>()) {
      for (const game::Medal& medal : profile.medals) {
        if (medal.event == event && medal.difficulty == difficulty)
          item = {item.label, fmt::format("{}, {}", medal_name(medal.place), word_for(difficulty))};
      }
    }
    page.items.push_back(item);
  }
  return page;
}

Page extras_page(MenuContext& context) {
  constexpr std::array meanings{tr_noop("Every stage, with left for right."),
                                tr_noop("Half the gravity."),
                                tr_noop("The car stands a good deal taller."),
                                tr_noop("Walls and cars throw you back."),
                                tr_noop("The handbrake is a rocket."),
                                tr_noop("The handbrake throws a fireball at other cars."),
                                tr_noop("Twice the torque, and more revs."),
                                tr_noop("Arcade rivals go for cars alongside."),
                                tr_noop("Every car in chrome.")};
  const game::Profile profile = context.session.profile();
  Page page{"extras", tr("Extras"), tr("No record is set while one is on")};
  for (const game::Prize& prize : game::all_prizes()) {
    if (!prize.extra) continue;
    const content::Cheat cheat = *prize.extra;
    if (prize.is_won_by(profile) || context.session.cheats.has(content::Cheat::all_extras) ||
        context.session.cheats.has(cheat)) {
      page.add(
          word_for(cheat), word_for_switch(context.session.cheats.has(cheat)),
          [&context, cheat](int) { context.session.cheats.toggle(cheat); },
          tr(meanings[index_of(cheat)]));
    } else {
      page.items.push_back(
          {.label = word_for(cheat),
           .value = tr("Locked"),
           .help = tr("First win: {}, {}.", event_name(prize.event), word_for(prize.difficulty)),
           .dimmed = true});
    }
  }
  return page;
}

Page drivers_page(MenuContext& context, std::size_t focus) {
  const std::vector<game::Profile>& drivers = context.session.save_data.profiles->drivers;
  Page page{"drivers", tr("Drivers")};
  for (const game::Profile& driver : drivers) {
    page.add(driver.name, [&context, name = driver.name] {
      seat_driver(context, 0, name);
      context.menus.set_focus(0);
    });
  }
  page.items.front().value = tr("Active");
  add_new_driver(context, page, 0);
  page.add(tr("Medals"), [&context] {
    context.menus.open([&context](std::size_t) { return medals_page(context); });
  });
  page.add(tr("Extras"), [&context] {
    context.menus.open([&context](std::size_t) { return extras_page(context); });
  });
  add_rename(context, page);
  if (drivers.size() > 1) add_remove(context, page);
  const game::Profile& shown = drivers[focus < drivers.size() ? focus : 0];
  page.card = driver_card(context, shown);
  page.showroom_car = {shown.car};
  return page;
}

Page player_page(MenuContext& context, std::size_t player, bool only_owned) {
  const game::Profile profile = context.session.profile(player);
  Page page{"player", tr("Player {}", player + 1)};
  page.add(tr("Driver"), profile.name, [&context, player, name = profile.name](int direction) {
    std::vector<std::string> names;
    for (const game::Profile& driver : context.session.save_data.profiles->drivers)
      names.push_back(driver.name);
    for (std::size_t other = 0; other < player; ++other)
      std::erase(names, context.session.profile(other).name);
    if (!names.empty()) context.session.selection.drivers[player] = cycled(name, direction, names);
  });
  add_new_driver(context, page, player);
  add_car_items(context, page, player, only_owned);
  page.add(tr("Camera"), [&context, player] { open_camera(context, player); });
  add_aids_item(context, page, player, shown_handling(context));
  game::Profile shown = profile;
  shown.car = context.session.crew(player, only_owned).car;
  page.card = driver_card(context, shown);
  page.showroom_car = {shown.car};
  return page;
}

}  // namespace

void open_drivers(MenuContext& context) {
  context.menus.open([&context](std::size_t focus) { return drivers_page(context, focus); });
}

bool rename_active_driver(MenuContext& context, const std::string& name) {
  const std::string old = context.session.profile().name;
  if (name == old) return true;
  if (!context.session.save_data.rename_driver(old, name)) {
    context.notices.show(tr("{} is already a driver, or holds a record.", name));
    return false;
  }
  if (!context.session.save_data.knows_driver(name)) return false;
  std::ranges::replace(context.session.selection.drivers, old, name);
  if (context.club != nullptr) context.club->rename_driver(old, name);
  return true;
}

void open_player(MenuContext& context, std::size_t player, bool only_owned) {
  context.menus.open([&context, player, only_owned](std::size_t) {
    return player_page(context, player, only_owned);
  });
}

std::string prize_name(MenuContext& context, const game::Prize& prize) {
  return prize.extra ? word_for(*prize.extra) : context.session.content_index.car(prize.car).name;
}

}  // namespace hairpin::ui
