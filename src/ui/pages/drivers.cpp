#include "ui/pages/pages.h"

namespace hairpin {
namespace {

constexpr std::size_t most_drivers = 100;

Card driver_card(Front& front, const Profile& profile) {
  const auto medals = [&](int place) {
    return std::ranges::count(profile.medals, place, &Medal::place);
  };
  return {
      profile.name,
      {{tr("Car"), front.directory.car(profile.car).name},
       {tr("Stages finished"), std::to_string(profile.stages_finished)},
       {tr("Driven"), distance_text(profile.driven_m, front.settings.units)},
       {tr("Gold, silver, bronze"), fmt::format("{}, {}, {}", medals(1), medals(2), medals(3))}}};
}

void seat_driver(Front& front, std::size_t player, const std::string& name) {
  if (player > 0) front.plan.drivers[player] = name;
  front.archive.profiles.change([&](Profiles& profiles) {
    if (player == 0) {
      profiles.put_first(name);
    } else {
      static_cast<void>(profiles.enrol(name));
    }
  });
}

void add_new_driver(Front& front, Page& page, std::size_t player) {
  page.add(tr("New driver"), [&front, player] {
    open_text_entry(front, tr("Driver's name"), Profile::longest_name,
                    [&front, player](const std::string& name) {
                      if (const std::optional<Cheat> cheat = cheat_for_word(name)) {
                        front.cheats.toggle(*cheat);
                        front.notices.tell(fmt::format("{}: {}", word_for(*cheat),
                                                       word_for_switch(front.cheats.has(*cheat))));
                      } else if (front.archive.profiles->drivers.size() >= most_drivers) {
                        front.notices.tell(tr("There is room for only {} drivers.", most_drivers));
                      } else {
                        seat_driver(front, player, name);
                        front.menus.set_focus(0);
                      }
                    });
  });
}

void add_rename(Front& front, Page& page) {
  const auto rename = [&front, old = front.profile().name](const std::string& name) {
    if (name == old) return;
    if (!front.archive.rename_driver(old, name)) {
      front.notices.tell(tr("{} is already a driver, or holds a record.", name));
      return;
    }
    if (front.archive.knows_driver(name)) std::ranges::replace(front.plan.drivers, old, name);
  };
  page.add(
      tr("Rename"),
      [&front, rename] {
        open_text_entry(front, tr("Driver's name"), Profile::longest_name, rename);
      },
      tr("{}'s medals, records and championship take the new name.", front.profile().name));
}

void add_remove(Front& front, Page& page) {
  page.add(
      tr("Remove"),
      [&front, name = front.profile().name] {
        ask(front,
            {"remove", tr("Remove {}?", name), tr("Their medals and own championship go too")},
            tr("No, go back"), tr("Yes"), [&front, name] {
              front.archive.remove_driver(name);
              std::ranges::replace(front.plan.drivers, name, std::string());
              front.menus.close_page();
              front.menus.set_focus(0);
            });
      },
      tr("Takes {} off the list. Their records, and a championship shared with another driver, "
         "stay.",
         front.profile().name));
}

Page medals_page(Front& front) {
  const Profile profile = front.profile();
  Page page{"medals", tr("Medals"), profile.name};
  std::vector<std::string> events{"championship"};
  for (const Country country : Country::rallies()) events.push_back(country.id());
  events.insert(events.end(), {"arcade-1", "arcade-2"});
  for (const std::string& event : events) {
    Item item{.label = event_name(event),
              .value = "–",
              .help = tr("Finish among the first three in a championship."),
              .dimmed = true};
    for (const Difficulty difficulty : all_of<Difficulty>()) {
      for (const Medal& medal : profile.medals) {
        if (medal.event == event && medal.difficulty == difficulty)
          item = {item.label, fmt::format("{}, {}", medal_name(medal.place), word_for(difficulty))};
      }
    }
    page.items.push_back(item);
  }
  return page;
}

Page extras_page(Front& front) {
  constexpr std::array meanings{later("Every stage, with left for right."),
                                later("Half the gravity."),
                                later("The car stands a good deal taller."),
                                later("Walls and cars throw you back."),
                                later("The handbrake is a rocket."),
                                later("The handbrake throws a fireball at other cars."),
                                later("Twice the torque, and more revs."),
                                later("Arcade rivals go for cars alongside."),
                                later("Every car in chrome.")};
  const Profile profile = front.profile();
  Page page{"extras", tr("Extras"), tr("No record is set while one is on")};
  for (const Prize& prize : all_prizes()) {
    if (!prize.extra) continue;
    const Cheat cheat = *prize.extra;
    if (prize.is_won_by(profile) || front.cheats.has(Cheat::all_extras) ||
        front.cheats.has(cheat)) {
      page.add(
          word_for(cheat), word_for_switch(front.cheats.has(cheat)),
          [&front, cheat](int) { front.cheats.toggle(cheat); }, tr(meanings[index_of(cheat)]));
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

Page drivers_page(Front& front, std::size_t focus) {
  const std::vector<Profile>& drivers = front.archive.profiles->drivers;
  Page page{"drivers", tr("Drivers")};
  for (const Profile& driver : drivers) {
    page.add(driver.name, [&front, name = driver.name] {
      seat_driver(front, 0, name);
      front.menus.set_focus(0);
    });
  }
  page.items.front().value = tr("At the wheel");
  add_new_driver(front, page, 0);
  page.add(tr("Medals"),
           [&front] { front.menus.open([&front](std::size_t) { return medals_page(front); }); });
  page.add(tr("Extras"),
           [&front] { front.menus.open([&front](std::size_t) { return extras_page(front); }); });
  add_rename(front, page);
  if (drivers.size() > 1) add_remove(front, page);
  const Profile& shown = drivers[focus < drivers.size() ? focus : 0];
  page.card = driver_card(front, shown);
  page.exhibit = {shown.car};
  return page;
}

Page player_page(Front& front, std::size_t player, bool only_owned) {
  const Profile profile = front.profile(player);
  Page page{"player", tr("Player {}", player + 1)};
  page.add(tr("Driver"), profile.name, [&front, player, name = profile.name](int way) {
    std::vector<std::string> names;
    for (const Profile& driver : front.archive.profiles->drivers) names.push_back(driver.name);
    for (std::size_t other = 0; other < player; ++other)
      std::erase(names, front.profile(other).name);
    if (!names.empty()) front.plan.drivers[player] = cycled(name, way, names);
  });
  add_new_driver(front, page, player);
  add_car_items(front, page, player, only_owned);
  page.add(tr("Camera"), [&front, player] { open_camera(front, player); });
  Profile shown = profile;
  shown.car = crew_of(front, player, only_owned).car;
  page.card = driver_card(front, shown);
  page.exhibit = {shown.car};
  return page;
}

}  // namespace

void open_drivers(Front& front) {
  front.menus.open([&front](std::size_t focus) { return drivers_page(front, focus); });
}

void open_player(Front& front, std::size_t player, bool only_owned) {
  front.menus.open(
      [&front, player, only_owned](std::size_t) { return player_page(front, player, only_owned); });
}

std::string prize_name(Front& front, const Prize& prize) {
  return prize.extra ? word_for(*prize.extra) : front.directory.car(prize.car).name;
}

}  // namespace hairpin
