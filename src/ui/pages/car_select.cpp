#include "core/math/floats.h"
#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

/// Returns the driven wheels, and a description of how that makes the car handle.
std::pair<std::string, std::string> drive_of(const content::CarSpec& spec) {
  if (spec.four_wheel_drive())
    return {tr("Four wheels"), tr("It pulls itself out of a slide, and suits every surface.")};
  if (spec.front_drive_fraction > 0.5_fx)
    return {tr("Front wheels"),
            tr("It runs wide under power. Use the handbrake to bring the tail round.")};
  return {tr("Rear wheels"),
          tr("The tail steps out under power. It needs a light foot on loose ground.")};
}

std::vector<std::pair<std::string, std::string>> engine_facts(const content::CarSpec& car) {
  const std::string turbo = car.turbo ? tr("Turbo") : tr("No turbo");
  const auto* simulated = std::get_if<content::SimulationSpec>(&car.handling);
  if (simulated == nullptr)
    return {
        {tr("Engine"), turbo},
        {tr("Acceleration"), fmt::format("{:.1f} m/s²", to_double(car.acceleration_m_per_s2()))},
        {tr("Weight"), fmt::format("{} kg", car.mass_kg.round())}};
  const content::EngineSpec& engine = simulated->engine;
  const bool is_sequential = simulated->gearbox == content::GearboxKind::sequential;
  return {{tr("Engine"), turbo},
          {tr("Power"), fmt::format("{} kW, {} N·m", engine.peak_power_kw().round(),
                                    std::ranges::max(engine.torque_n_m).round())},
          {tr("Gearbox"), is_sequential ? tr("{} gears, sequential", simulated->top_gear)
                                        : tr("{} gears, H-pattern", simulated->top_gear)},
          {tr("Weight with crew"), fmt::format("{} kg", car.mass_kg.round())}};
}

Card car_card(const content::Car& car, content::Handling handling, Units units) {
  const content::CarSpec spec = car.spec_for(handling);
  const auto [drive, character] = drive_of(spec);
  // This is the speed that the car's own speedometer will show.
  const double km_per_h = 3.6 * to_double(spec.indicated_top_speed_m_per_s());
  Card card{car.name, engine_facts(spec)};
  card.facts.emplace(card.facts.begin(), tr("Drivetrain"), drive);
  card.facts.emplace_back(tr("Top speed"), units == Units::metric
                                               ? fmt::format("{:.0f} km/h", km_per_h)
                                               : fmt::format("{:.0f} mph", km_per_h / km_per_mile));
  card.text = character;
  return card;
}

void take_car(MenuContext& context, std::size_t player, const std::string& car) {
  context.session.change_profile(player, [&](game::Profile& profile) { profile.car = car; });
}

std::string why_locked(const MenuContext& context, const std::string& car,
                       const game::Prize& prize) {
  const std::string event = event_name(prize.event);
  if (car == prize.car)
    return tr("Win {} at {} to use it in a championship. It is open in every other mode.", event,
              word_for(prize.difficulty));
  return tr("It is of the class of the {}. Win {} at {} to use it in a championship.",
            context.session.content_index.car_name(prize.car), event, word_for(prize.difficulty));
}

Page cars_page(MenuContext& context, std::size_t player, bool only_owned, std::size_t focus) {
  const game::Profile profile = context.session.profile(player);
  Page page{"cars", tr("Car"), profile.name};
  for (const content::Listing& car : context.session.content_index.cars) {
    Item& item = page.add(car.name, [&context, player, id = car.id] {
      take_car(context, player, id);
      context.menus.close_page();
    });
    if (car.origin != content::Listing::Origin::ours)
      item.value =
          car.origin == content::Listing::Origin::player ? tr("Your own") : tr("Your disc");
    const game::Prize* prize = only_owned
                                   ? game::prize_locking(profile, context.session.cheats,
                                                         context.session.content_index.car(car.id),
                                                         context.session.given_cars)
                                   : nullptr;
    if (prize != nullptr)
      item = {.label = car.name,
              .value = tr("Win {}, {}", event_name(prize->event), word_for(prize->difficulty)),
              .help = why_locked(context, car.id, *prize),
              .dimmed = true};
  }
  const content::Car& shown = context.session.content_index.car(
      context.session.content_index.cars[std::min(focus, page.items.size() - 1)].id);
  page.card = car_card(shown, shown_handling(context), context.settings.units);
  if (context.disc_art && context.disc_art->car_pictures.contains(shown.id))
    page.card.pictures = context.disc_art->car_pictures.at(shown.id);
  if (const Item& item = page.items[std::min(focus, page.items.size() - 1)]; item.dimmed)
    page.card.facts.emplace_back(tr("Locked"), item.value);
  page.showroom_car = {shown.id};
  return page;
}

}  // namespace

void add_car_items(MenuContext& context, Page& page, std::size_t player, bool only_owned) {
  const game::Crew crew = context.session.crew(player, only_owned);
  page.add(
          tr("Car"), context.session.content_index.car(crew.car).name,
          [&context, player, only_owned, crew](int direction) {
            std::vector<std::string> ids;
            for (const content::Listing& car : context.session.content_index.cars) {
              if (!only_owned ||
                  game::owns_car(context.session.profile(player), context.session.cheats,
                                 context.session.content_index.car(car.id),
                                 context.session.given_cars))
                ids.push_back(car.id);
            }
            take_car(context, player, cycled(crew.car, direction, ids));
          },
          tr("Choose it to see them all."))
      .choose = [&context, player, only_owned, crew] {
    context.menus.open(
        [&context, player, only_owned](std::size_t focus) {
          return cars_page(context, player, only_owned, focus);
        },
        std::ranges::find(context.session.content_index.cars, crew.car, &content::Listing::id) -
            context.session.content_index.cars.begin());
  };
  page.add(tr("Gearbox"), crew.automatic ? tr("Automatic") : tr("Manual"),
           [&context, player, crew](int) {
             context.session.change_profile(
                 player, [&](game::Profile& profile) { profile.automatic = !crew.automatic; });
           });
}

}  // namespace hairpin::ui
