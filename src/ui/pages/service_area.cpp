#include "core/math/floats.h"
#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

/// Returns the common part of the service pages: the time left, and the car on the turntable.
Page base_service_page(MenuContext& context, std::string id, std::string title) {
  const game::ServiceVisit& visit = *context.session.visit();
  const game::OnlinePlay* online = context.session.online();
  const std::string who =
      online != nullptr ? tr("Closes in {} s", online->service_left_s()) : visit.crew.driver;
  return {.id = std::move(id),
          .title = std::move(title),
          .subtitle = tr("{}  ·  {} minutes left", who, visit.service.minutes_left()),
          .showroom_car = ShowroomCar{visit.crew.car, visit.service.damage()}};
}

void after_job(MenuContext& context, bool had_time) {
  if (!had_time) {
    context.notices.show(tr("There is not enough time left for that."));
  } else if (context.session.online() == nullptr) {
    save_game_mode(context);
  }
}

Page repairs_page(MenuContext& context) {
  constexpr std::array effects{tr_noop("Slow shifts, and skipped gears."),
                               tr_noop("Less power."),
                               tr_noop("It sags, and bumps hit harder."),
                               tr_noop("More of the drive goes to the front."),
                               tr_noop("Weaker braking."),
                               tr_noop("More drag. This also mends dents, glass and lamps."),
                               tr_noop("The wheel shakes, and the car pulls to one side."),
                               tr_noop("The engine misfires, and loses power and top speed."),
                               tr_noop("A little less power."),
                               tr_noop("Less power at the wheels."),
                               tr_noop("They drag and wobble.")};
  game::Service& service = context.session.visit()->service;
  Page page = base_service_page(context, "repairs", tr("Repairs"));
  page.add(
      tr("Repair the worst"),
      [&context, &service] {
        service.repair_worst();
        after_job(context, true);
      },
      tr("As much as there is time for, the most worn first."));
  for (const game::Repair repair : all_of<game::Repair>()) {
    if (!service.applies(repair)) continue;
    const bool done = service.is_done(repair);
    const Fixed wear = service.wear(repair);
    // The HUD and the cause of a retirement call this part the engine.
    const std::string name =
        repair == game::Repair::electrics ? tr("Electrics and engine") : word_for(repair);
    Item& item = page.add(
        fmt::format("{}, {}", name, tr("{} min", game::Service::minutes_for(repair))),
        [&context, &service, repair, wear] {
          if (wear > 0_fx) after_job(context, service.toggle(repair));
        },
        done ? tr("Choose it again to undo it.") : tr(effects[index_of(repair)]));
    item.value = done ? tr("Repaired") : tr("{}% worn", (wear * 100).ceil());
    item.level = done ? 0 : to_float(wear);
    item.dimmed = wear == 0_fx;
  }
  return page;
}

Page setup_page(MenuContext& context) {
  const game::ServiceVisit& visit = *context.session.visit();
  game::Service& service = context.session.visit()->service;
  Page page = base_service_page(context, "set-up", tr("Set-up"));
  for (const game::Adjustment adjustment : all_of<game::Adjustment>()) {
    if (!service.applies(adjustment)) continue;
    add_adjustment(page, service.setup(), adjustment,
                   [&context, &service, adjustment](int position) {
                     after_job(context, service.adjust(adjustment, position));
                   });
    page.items.back().help +=
        " " + tr("A change takes {} minutes.", game::Service::minutes_for(adjustment));
  }
  for (const content::Setting setting : all_of<content::Setting>()) {
    if (!service.applies(setting)) continue;
    add_setting(page, service.spec(), service.setup(), setting, context.settings.units,
                [&context, &service, setting](int position) {
                  after_job(context, service.adjust(setting, position));
                });
    page.items.back().help +=
        " " + tr("A change takes {} minutes.", game::Service::minutes_for(setting));
  }
  page.card.heading = tr("Until the next service");
  for (const game::Leg& leg : visit.legs) {
    page.card.facts.emplace_back(
        context.session.content_index.stage_name(leg.stage),
        fmt::format("{}  ·  {}",
                    surfaces_text(context.session.content_index.outline(leg.stage).route),
                    word_for(leg.forecast)));
  }
  return page;
}

/// A resumed championship may have a crew whose driver is not among the menus' players.
void add_crews_aids_item(MenuContext& context, Page& page, const game::ServiceVisit& visit) {
  for (int player = 0; player < context.session.selection.players; ++player) {
    if (context.session.profile(player).name == visit.crew.driver)
      add_aids_item(context, page, player, visit.service.spec().model());
  }
}

Page service_page(MenuContext& context, std::size_t focus) {
  const game::ServiceVisit& visit = *context.session.visit();
  const game::Service& service = visit.service;
  Page page = base_service_page(context, "service", tr("Service area"));
  const auto opening = [&context](Page (*make)(MenuContext&)) {
    return [&context, make] {
      context.menus.open([&context, make](std::size_t) { return make(context); });
    };
  };
  page.add(tr("Race"), [&context] {
    context.session.end_visit();
    if (context.session.online() == nullptr) continue_game_mode(context);
  });
  if (const game::Season* season =
          context.session.online() != nullptr ? nullptr : context.session.game_mode().season())
    page.items.front().help = tr("This is rally {} of {}. Finish it in the first six to go on.",
                                 season->rally + 1, season->rally_count());
  page.add(tr("Repairs"), opening(repairs_page)).value =
      tr("Damage {}%", (service.damage().overall() * 100).ceil());
  const game::Leg& next = visit.legs.front();
  const content::Tyre advised =
      game::suited_tyre(context.session.content_index.outline(next.stage).tyre, next.forecast);
  page.add(tr("Set-up"), opening(setup_page)).value = word_for(service.setup().tyre);
  if (advised != service.setup().tyre)
    page.items.front().help = page.items.back().help =
        tr("The crew would fit other tyres: {}.", word_for(advised));

  const std::size_t first_leg = page.items.size();
  for (const game::Leg& leg : visit.legs) {
    const int number = visit.number + static_cast<int>(page.items.size() - first_leg);
    page.items.push_back({tr("Stage {} of {}", number, visit.count),
                          context.session.content_index.stage_name(leg.stage)});
  }
  const game::Leg& shown =
      visit.legs[focus - first_leg < visit.legs.size() ? focus - first_leg : 0];
  page.card = leg_card(context, shown);
  if (context.session.online() == nullptr) {
    if (visit.number == 1 && focus == 0) page.card = rally_card(context);
    add_briefing_item(context, page);
    if (const game::Season* season = context.session.game_mode().season())
      add_calendar_item(context, page, *season);
    add_crews_aids_item(context, page, visit);
  }
  page.add(tr("Main menu"), [&context] { leave_game_mode(context); }, saved_note(context));
  make_last_item_the_exit(context, page);
  return page;
}

}  // namespace

void open_own_setup(MenuContext& context, const std::string& stage_id) {
  context.menus.open([&context, stage_id](std::size_t) {
    std::optional<content::CarSetup>& chosen = context.session.selection.setup;
    const content::StagePreview& stage = context.session.content_index.outline(stage_id);
    content::CarSetup suited{.tyre = stage.tyre};
    if (stage.setup && shown_handling(context) == content::Handling::classic)
      stage.setup->apply_to(suited);
    const content::CarSetup shown = chosen.value_or(suited);
    const content::CarSpec car =
        context.session.content_index.car(context.session.crew(0, false).car)
            .spec_for(shown_handling(context));
    const bool is_classic = car.model() == content::Handling::classic;
    Page page{"own-set-up", tr("Set-up"), chosen ? tr("Your own") : tr("To suit the stage")};
    for (const game::Adjustment adjustment : all_of<game::Adjustment>()) {
      // The set-up is every player's, and another may have a part that this car lacks.
      if (!is_classic && !game::has_adjustment(car, adjustment)) continue;
      add_adjustment(page, shown, adjustment, [&chosen, shown, adjustment](int position) {
        game::set_position(chosen.emplace(shown), adjustment, position);
      });
    }
    for (const content::Setting setting : all_of<content::Setting>()) {
      if (is_classic || !content::has_setting(car, setting)) continue;
      add_setting(page, car, shown, setting, context.settings.units,
                  [&chosen, shown, setting](int position) {
                    chosen.emplace(shown).settings[index_of(setting)].position =
                        static_cast<std::uint8_t>(position);
                  });
    }
    page.add(
        tr("Back to the defaults"), [&chosen] { chosen.reset(); },
        tr("The standard set-up, with tyres for the surface and the weather."));
    return page;
  });
}

void open_service(MenuContext& context) {
  const game::Leg& next = context.session.visit()->legs.front();
  context.navigate(ShowroomRequest{next.stage, next.start_weather, game::ShowroomTheme::service});
  context.menus.open_alone([&context](std::size_t focus) { return service_page(context, focus); });
  if (context.session.online() == nullptr && context.session.visit()->number == 1)
    play_rally_movie(context, next.stage);
}

}  // namespace hairpin::ui
