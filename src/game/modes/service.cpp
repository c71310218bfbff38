#include "game/modes/service.h"

#include <span>

namespace hairpin::game {
namespace {

struct Job {
  int minutes;
  content::CarPart first, last;
};

constexpr std::array<Job, count_of<Repair>> repair_jobs{{
    {16, content::CarPart::gearbox, content::CarPart::gearbox},
    {8, content::CarPart::turbo, content::CarPart::turbo},
    {8, content::CarPart::suspension_front_left, content::CarPart::suspension_rear_right},
    {12, content::CarPart::differential, content::CarPart::differential},
    {10, content::CarPart::front_brakes, content::CarPart::rear_brakes},
    {10, content::CarPart::bodywork, content::CarPart::bodywork},
    {14, content::CarPart::steering, content::CarPart::steering},
    {6, content::CarPart::electrics, content::CarPart::electrics},
    {4, content::CarPart::exhaust, content::CarPart::exhaust},
    {8, content::CarPart::drive_shaft, content::CarPart::drive_shaft},
    {8, content::CarPart::axle_front_left, content::CarPart::axle_rear_right},
}};
constexpr std::array<int, count_of<Adjustment>> adjustment_minutes{2, 5, 8, 7, 4, 4, 5};
constexpr auto setting_minutes = std::to_array({5, 5, 2, 2, 4, 3, 3, 6, 6, 6, 4, 8, 2, 2});
static_assert(setting_minutes.size() == count_of<content::Setting>);

/// These are the sliders of the adjustments from `suspension` onwards.
constexpr std::array setup_sliders{&content::CarSetup::suspension, &content::CarSetup::power_split,
                                   &content::CarSetup::brake_balance,
                                   &content::CarSetup::brake_power,
                                   &content::CarSetup::steering_sensitivity};

content::Slider content::CarSetup::* slider_of(Adjustment adjustment) {
  return setup_sliders[index_of(adjustment) - index_of(Adjustment::suspension)];
}

auto parts_of(auto& damage, Repair repair) {
  const Job& job = repair_jobs[index_of(repair)];
  return std::span(damage.parts).first(index_of(job.last) + 1).subspan(index_of(job.first));
}

}  // namespace

int highest_position(Adjustment adjustment) {
  if (adjustment == Adjustment::tyres) return static_cast<int>(content::Tyre::studded);
  return adjustment == Adjustment::gearing ? static_cast<int>(content::Gearing::longest)
                                           : content::Slider::highest;
}

int position_of(const content::CarSetup& setup, Adjustment adjustment) {
  if (adjustment == Adjustment::tyres) return static_cast<int>(setup.tyre);
  return adjustment == Adjustment::gearing ? static_cast<int>(setup.gearing)
                                           : (setup.*slider_of(adjustment)).position;
}

void set_position(content::CarSetup& setup, Adjustment adjustment, int position) {
  assert(position >= 0 && position <= highest_position(adjustment));
  switch (adjustment) {
    case Adjustment::tyres: setup.tyre = static_cast<content::Tyre>(position); break;
    case Adjustment::gearing: setup.gearing = static_cast<content::Gearing>(position); break;
    default: (setup.*slider_of(adjustment)).position = static_cast<std::uint8_t>(position);
  }
}

bool has_adjustment(const content::CarSpec& car, Adjustment adjustment) {
  if (adjustment == Adjustment::tyres || adjustment == Adjustment::steering) return true;
  return car.model() == content::Handling::classic &&
         (adjustment != Adjustment::power_split || car.four_wheel_drive());
}

int Service::minutes_for(Repair repair) { return repair_jobs[index_of(repair)].minutes; }
int Service::minutes_for(Adjustment adjustment) { return adjustment_minutes[index_of(adjustment)]; }

int Service::minutes_for(content::Setting setting) { return setting_minutes[index_of(setting)]; }

int Service::minutes_left() const {
  int minutes = allowed_minutes;
  for (const Repair repair : all_of<Repair>()) minutes -= is_done(repair) ? minutes_for(repair) : 0;
  for (const Adjustment adjustment : all_of<Adjustment>())
    minutes -= is_changed(adjustment) ? minutes_for(adjustment) : 0;
  for (const content::Setting setting : all_of<content::Setting>())
    minutes -= is_changed(setting) ? minutes_for(setting) : 0;
  return minutes;
}

bool Service::applies(Repair repair) const {
  return (repair != Repair::turbo || spec_.turbo) &&
         (repair != Repair::differential || spec_.four_wheel_drive());
}

Fixed Service::wear(Repair repair) const {
  return applies(repair) ? std::ranges::max(parts_of(arrived_damage_, repair)) : 0_fx;
}

bool Service::toggle(Repair repair) {
  if (!is_done(repair) && (wear(repair) == 0_fx || minutes_for(repair) > minutes_left()))
    return false;
  done_.flip(index_of(repair));
  return true;
}

bool Service::adjust(Adjustment adjustment, int position) {
  if (!is_changed(adjustment) && minutes_for(adjustment) > minutes_left()) return false;
  set_position(setup_, adjustment, position);
  return true;
}

bool Service::adjust(content::Setting setting, int position) {
  assert(position >= 0 && position <= content::Slider::highest);
  if (!is_changed(setting) && minutes_for(setting) > minutes_left()) return false;
  setup_.settings[index_of(setting)].position = static_cast<std::uint8_t>(position);
  return true;
}

void Service::repair_worst() {
  auto repairs = all_of<Repair>();
  std::ranges::stable_sort(repairs, std::greater(), [this](Repair repair) { return wear(repair); });
  for (const Repair repair : repairs) {
    if (!is_done(repair)) toggle(repair);
  }
}

ServiceOrder Service::order() const {
  ServiceOrder order{setup_};
  for (const Repair repair : all_of<Repair>()) {
    if (is_done(repair)) order.repairs.push_back(repair);
  }
  return order;
}

void Service::repeat(const ServiceOrder& order) {
  for (const Adjustment adjustment : all_of<Adjustment>()) {
    const int position = position_of(order.setup, adjustment);
    if (applies(adjustment)) adjust(adjustment, position);
  }
  for (const content::Setting setting : all_of<content::Setting>()) {
    if (applies(setting)) adjust(setting, order.setup.settings[index_of(setting)].position);
  }
  for (const Repair repair : order.repairs) toggle(repair);
}

content::Damage Service::damage() const {
  content::Damage damage = arrived_damage_;
  for (const Repair repair : all_of<Repair>()) {
    if (is_done(repair)) std::ranges::fill(parts_of(damage, repair), 0_fx);
  }
  if (is_done(Repair::bodywork)) {
    damage.hits.clear();
    std::fill(damage.parts.begin() + index_of(content::CarPart::bonnet), damage.parts.end(), 0_fx);
  }
  return damage;
}

}  // namespace hairpin::game
