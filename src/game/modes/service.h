#pragma once

#include <bitset>
#include <vector>

#include "content/car/car_spec.h"
#include "content/car/damage.h"

namespace hairpin::game {

enum class Repair : std::uint8_t {
  gearbox,
  turbo,
  suspension,
  differential,
  brakes,
  bodywork,
  steering,
  electrics,
  exhaust,
  drive_shaft,
  wheels
};
constexpr auto enum_names(Repair /*tag*/) {
  return std::array{"gearbox",  "turbo",     "suspension", "differential", "brakes", "bodywork",
                    "steering", "electrics", "exhaust",    "drive-shaft",  "wheels"};
}

enum class Adjustment : std::uint8_t {
  tyres,
  gearing,
  suspension,
  power_split,
  brake_balance,
  brake_power,
  steering
};
constexpr auto enum_names(Adjustment /*tag*/) {
  return std::array{"tyres",         "gearing",     "suspension", "power-split",
                    "brake-balance", "brake-power", "steering"};
}

/// An adjustment's positions run from 0 to this.
[[nodiscard]] int highest_position(Adjustment adjustment);
[[nodiscard]] int position_of(const content::CarSetup& setup, Adjustment adjustment);
void set_position(content::CarSetup& setup, Adjustment adjustment, int position);
/// Returns true if the car has the part, and its handling model uses the adjustment.
[[nodiscard]] bool has_adjustment(const content::CarSpec& car, Adjustment adjustment);

/// The work that has been ordered so far in a service visit.
struct ServiceOrder {
  content::CarSetup setup;
  std::vector<Repair> repairs;
};

/// One car's visit to the service area. A job that does not fit in the hour is refused, and undoing
/// a job refunds its time.
class Service {
 public:
  static constexpr int allowed_minutes = 60;

  Service(const content::CarSpec& spec, const content::CarSetup& setup,
          const content::Damage& damage)
      : spec_(spec), arrived_setup_(setup), setup_(setup), arrived_damage_(damage) {}

  [[nodiscard]] static int minutes_for(Repair repair);
  [[nodiscard]] static int minutes_for(Adjustment adjustment);
  [[nodiscard]] static int minutes_for(content::Setting setting);
  [[nodiscard]] int minutes_left() const;

  /// Returns true if this car has such a part.
  [[nodiscard]] bool applies(Repair repair) const;
  [[nodiscard]] bool applies(Adjustment adjustment) const {
    return has_adjustment(spec_, adjustment);
  }
  [[nodiscard]] bool applies(content::Setting setting) const {
    return spec_.model() == content::Handling::simulation && content::has_setting(spec_, setting);
  }
  /// Returns the part's wear on arrival, from 0 to 1.
  [[nodiscard]] Fixed wear(Repair repair) const;
  [[nodiscard]] bool is_done(Repair repair) const { return done_[index_of(repair)]; }
  [[nodiscard]] bool is_changed(Adjustment adjustment) const {
    return position_of(setup_, adjustment) != position_of(arrived_setup_, adjustment);
  }

  [[nodiscard]] bool is_changed(content::Setting setting) const {
    return setup_.settings[index_of(setting)].position !=
           arrived_setup_.settings[index_of(setting)].position;
  }

  // These return false if there is not enough time.
  bool toggle(Repair repair);
  bool adjust(Adjustment adjustment, int position);
  bool adjust(content::Setting setting, int position);
  /// Repairs as much as there is time for, the most worn first.
  void repair_worst();

  [[nodiscard]] ServiceOrder order() const;
  /// Applies an order to a visit that has just begun, as far as the car and the time allow.
  void repeat(const ServiceOrder& order);

  [[nodiscard]] const content::CarSpec& spec() const { return spec_; }
  [[nodiscard]] const content::CarSetup& setup() const { return setup_; }
  [[nodiscard]] content::Damage damage() const;

 private:
  content::CarSpec spec_;
  content::CarSetup arrived_setup_, setup_;
  content::Damage arrived_damage_;
  std::bitset<count_of<Repair>> done_;
};

}  // namespace hairpin::game
