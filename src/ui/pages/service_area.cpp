#include "core/floats.h"
#include "ui/pages/pages.h"

namespace hairpin {
namespace {

/// A page of the visit that is open, with its time left and its car on the stand.
Page service_sheet(Front& front, std::string id, std::string title) {
  const Visit& visit = *front.visit();
  const std::string who = front.online
                              ? tr("Closes in {} s", front.online->client->service_left_s())
                              : visit.crew.driver;
  return {.id = std::move(id),
          .title = std::move(title),
          .subtitle = tr("{}  ·  {} minutes left", who, visit.service.minutes_left()),
          .exhibit = Exhibit{visit.crew.car, visit.service.damage()}};
}

void after_job(Front& front, bool had_time) {
  if (!had_time) {
    front.notices.tell(tr("There is not enough time left for that."));
  } else if (!front.online) {
    save_contest(front);
  }
}

Page repairs_page(Front& front) {
  constexpr std::array effects{later("Slow shifts, and skipped gears."),
                               later("Less torque."),
                               later("It sags, and bumps hit harder."),
                               later("More of the drive goes to the front."),
                               later("Weaker braking."),
                               later("More drag. This also mends dents, glass and lamps."),
                               later("The wheel shakes."),
                               later("The engine misfires."),
                               later("A little less torque."),
                               later("Much less torque."),
                               later("They drag and wobble.")};
  Service& service = front.visit()->service;
  Page page = service_sheet(front, "repairs", tr("Repairs"));
  page.add(
      tr("Repair the worst"),
      [&front, &service] {
        service.repair_worst();
        after_job(front, true);
      },
      tr("As much as there is time for, the most worn first."));
  for (const Repair repair : all_of<Repair>()) {
    if (!service.applies(repair)) continue;
    const bool done = service.is_done(repair);
    const Fixed wear = service.wear(repair);
    Item& item = page.add(
        fmt::format("{}, {}", word_for(repair), tr("{} min", Service::minutes_for(repair))),
        [&front, &service, repair, wear] {
          if (wear > 0_fx) after_job(front, service.toggle(repair));
        },
        done ? tr("Choose it again to undo it.") : tr(effects[index_of(repair)]));
    item.value = done ? tr("Repaired") : tr("{}% worn", (wear * 100).ceil());
    item.level = done ? 0 : to_float(wear);
    item.dimmed = wear == 0_fx;
  }
  return page;
}

/// What an adjustment does, and the names of its two ends.
struct Wording {
  std::string_view meaning, low, high;
};
constexpr auto wordings = std::to_array<Wording>(
    {{later("Match them to the surface and the forecast.")},
     {later("From short, for pull, to long, for speed."), later("Short"), later("Long")},
     {later("From soft to stiff."), later("Soft"), later("Stiff")},
     {later("From the rear wheels to the front."), later("Rear"), later("Front")},
     {later("From the rear wheels to the front."), later("Rear"), later("Front")},
     {later("From weak to strong."), later("Weak"), later("Strong")},
     {later("From slow to quick."), later("Slow"), later("Quick")}});
static_assert(wordings.size() == count_of<Adjustment>);

/// Such as "Soft 2", for two clicks down from the middle.
std::string setting_text(const Wording& wording, int clicks) {
  if (clicks == 0) return tr("Standard");
  return fmt::format("{} {}", tr(clicks < 0 ? wording.low : wording.high), std::abs(clicks));
}

/// `change` is given the new position.
void add_adjustment(Page& page, const CarSetup& setup, Adjustment adjustment,
                    const std::function<void(int)>& change) {
  const Wording& wording = wordings[index_of(adjustment)];
  const int position = position_of(setup, adjustment);
  const int highest = highest_position(adjustment);
  const bool tyres = adjustment == Adjustment::tyres;
  Item& item = page.add(
      word_for(adjustment), tyres ? word_for(setup.tyre) : std::to_string(position),
      [=](int way) {
        change(tyres ? cycled(position, way, 0, highest) : std::clamp(position + way, 0, highest));
      },
      tr(wording.meaning));
  if (tyres) return;
  item.level = static_cast<float>(position) / highest;
  item.level_word = setting_text(wording, position - highest / 2);
}

Page setup_page(Front& front) {
  const Visit& visit = *front.visit();
  Service& service = front.visit()->service;
  Page page = service_sheet(front, "set-up", tr("Set-up"));
  for (const Adjustment adjustment : all_of<Adjustment>()) {
    if (!service.applies(adjustment)) continue;
    add_adjustment(page, service.setup(), adjustment, [&front, &service, adjustment](int position) {
      after_job(front, service.adjust(adjustment, position));
    });
    page.items.back().help +=
        " " + tr("A change takes {} minutes.", Service::minutes_for(adjustment));
  }
  page.card.heading = tr("Until the next service");
  for (const Leg& leg : visit.legs) {
    page.card.facts.emplace_back(
        front.directory.stage_name(leg.stage),
        fmt::format("{}  ·  {}", surfaces_text(front.directory.outline(leg.stage).route),
                    word_for(leg.forecast)));
  }
  return page;
}

Page service_page(Front& front, std::size_t focus) {
  const Visit& visit = *front.visit();
  const Service& service = visit.service;
  Page page = service_sheet(front, "service", tr("Service area"));
  const auto opening = [&front](Page (*make)(Front&)) {
    return
        [&front, make] { front.menus.open([&front, make](std::size_t) { return make(front); }); };
  };
  page.add(tr("Race"), [&front] {
    if (front.online) {
      front.online->client->end_visit();
      return;
    }
    front.contest->end_visit();
    carry_on(front);
  });
  if (const Season* season = front.online ? nullptr : front.contest->season())
    page.items.front().help = tr("This is rally {} of {}. Finish it in the first six to go on.",
                                 season->rally + 1, season->rally_count());
  page.add(tr("Repairs"), opening(repairs_page)).value =
      tr("Damage {}%", (service.damage().overall() * 100).ceil());
  const Leg& next = visit.legs.front();
  const Tyre advised = suited_tyre(front.directory.outline(next.stage).tyre, next.forecast);
  page.add(tr("Set-up"), opening(setup_page)).value = word_for(service.setup().tyre);
  if (advised != service.setup().tyre)
    page.items.front().help = page.items.back().help =
        tr("The crew would fit other tyres: {}.", word_for(advised));

  const std::size_t first_leg = page.items.size();
  for (const Leg& leg : visit.legs) {
    const int number = visit.number + static_cast<int>(page.items.size() - first_leg);
    page.items.push_back(
        {tr("Stage {} of {}", number, visit.count), front.directory.stage_name(leg.stage)});
  }
  const Leg& shown = visit.legs[focus - first_leg < visit.legs.size() ? focus - first_leg : 0];
  page.card = stage_card(front, shown.stage);
  page.card.facts.back() = {tr("Forecast"), word_for(shown.forecast)};
  page.add(tr("Main menu"), [&front] { leave_contest(front); }, saved_note(front));
  end_with_way_out(front, page);
  return page;
}

}  // namespace

void open_own_setup(Front& front, const std::string& stage_id) {
  front.menus.open([&front, stage_id](std::size_t) {
    std::optional<CarSetup>& chosen = front.plan.setup;
    const CarSetup shown =
        chosen.value_or(CarSetup{.tyre = front.directory.outline(stage_id).tyre});
    Page page{"own-set-up", tr("Set-up"), chosen ? tr("Your own") : tr("To suit the stage")};
    for (const Adjustment adjustment : all_of<Adjustment>())
      add_adjustment(page, shown, adjustment, [&chosen, shown, adjustment](int position) {
        set_position(chosen.emplace(shown), adjustment, position);
      });
    page.add(
        tr("Back to the defaults"), [&chosen] { chosen.reset(); },
        tr("The standard set-up, with tyres for the surface and the weather."));
    return page;
  });
}

void open_service(Front& front) {
  const Leg& next = front.visit()->legs.front();
  front.host.show_stand({next.stage, next.start_weather, Occasion::service});
  front.menus.open_alone([&front](std::size_t focus) { return service_page(front, focus); });
  if (!front.online && front.visit()->number == 1) play_rally_movie(front, next.stage);
}

}  // namespace hairpin
