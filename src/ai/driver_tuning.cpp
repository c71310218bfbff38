#include "ai/driver_tuning.h"

#include <array>
#include <string_view>
#include <utility>

#include "core/io/toml_value.h"

namespace hairpin::ai {
namespace {

constexpr auto tuning_keys = std::to_array<std::pair<std::string_view, Fixed DriverTuning::*>>({
    {"preview_s", &DriverTuning::preview_s},
    {"preview_m", &DriverTuning::preview_m},
    {"flick", &DriverTuning::flick},
    {"closing_per_s", &DriverTuning::closing_per_s},
    {"gentle_closing_m_per_s", &DriverTuning::gentle_closing_m_per_s},
    {"max_closing_rad", &DriverTuning::max_closing_rad},
    {"course_per_s", &DriverTuning::course_per_s},
    {"max_grip_demand", &DriverTuning::max_grip_demand},
    {"slide", &DriverTuning::slide},
    {"slide_m_per_s", &DriverTuning::slide_m_per_s},
    {"slide_per_s", &DriverTuning::slide_per_s},
    {"yaw_lead", &DriverTuning::yaw_lead},
    {"half_lead_rad", &DriverTuning::half_lead_rad},
    {"front_slip", &DriverTuning::front_slip},
    {"slip_per_yaw_m", &DriverTuning::slip_per_yaw_m},
    {"peak_slips_per_yaw_s", &DriverTuning::peak_slips_per_yaw_s},
    {"max_front_slip_m_per_s", &DriverTuning::max_front_slip_m_per_s},
    {"max_peak_slips", &DriverTuning::max_peak_slips},
    {"pedal_lead_s", &DriverTuning::pedal_lead_s},
    {"speed_error_per_s", &DriverTuning::speed_error_per_s},
    {"engine_braking_m_per_s2", &DriverTuning::engine_braking_m_per_s2},
    {"brake_lead", &DriverTuning::brake_lead},
    {"max_brake", &DriverTuning::max_brake},
    {"max_lock_up_m_per_s", &DriverTuning::max_lock_up_m_per_s},
    {"max_wheelspin_m_per_s", &DriverTuning::max_wheelspin_m_per_s},
    {"straight_spin_caution", &DriverTuning::straight_spin_caution},
    {"rear_drive_caution", &DriverTuning::rear_drive_caution},
    {"max_slide_m_per_s", &DriverTuning::max_slide_m_per_s},
    {"release_per_slide", &DriverTuning::release_per_slide},
    {"catching_throttle", &DriverTuning::catching_throttle},
    {"wide_preview_s", &DriverTuning::wide_preview_s},
    {"wide_allowance_m", &DriverTuning::wide_allowance_m},
    {"slowing_per_m_wide", &DriverTuning::slowing_per_m_wide},
    {"handbrake_radius_m", &DriverTuning::handbrake_radius_m},
    {"handbrake_yaw_rad_per_s", &DriverTuning::handbrake_yaw_rad_per_s},
    {"handbrake_slide_m_per_s", &DriverTuning::handbrake_slide_m_per_s},
    {"cornering_usage", &DriverTuning::cornering_usage},
    {"braking_usage", &DriverTuning::braking_usage},
    {"rear_drive_usage", &DriverTuning::rear_drive_usage},
    {"plain_grip_m_per_s2", &DriverTuning::plain_grip_m_per_s2},
    {"high_grip_usage", &DriverTuning::high_grip_usage},
    {"braking_lost_in_bends", &DriverTuning::braking_lost_in_bends},
    {"yaw_per_grip", &DriverTuning::yaw_per_grip},
    {"reversal_usage", &DriverTuning::reversal_usage},
    {"tight_clearance_m", &DriverTuning::tight_clearance_m},
    {"ample_clearance_m", &DriverTuning::ample_clearance_m},
    {"tight_usage", &DriverTuning::tight_usage},
    {"max_flight_error_m", &DriverTuning::max_flight_error_m},
    {"flight_droop_m", &DriverTuning::flight_droop_m},
    {"settling_per_flight", &DriverTuning::settling_per_flight},
    {"margin_m", &DriverTuning::margin_m},
    {"expected_yaw_easing", &DriverTuning::expected_yaw_easing},
    {"expected_yaw_gain", &DriverTuning::expected_yaw_gain},
    {"expected_course_easing", &DriverTuning::expected_course_easing},
    {"throttle_key_from", &DriverTuning::throttle_key_from},
    {"brake_key_from", &DriverTuning::brake_key_from},
});
static_assert(tuning_keys.size() * sizeof(Fixed) == sizeof(DriverTuning));

using TuningByModel = std::array<DriverTuning, count_of<content::Handling>>;

TuningByModel read_tunings(bool for_keys) {
  const TomlValue file = TomlValue::from_asset("drivers.toml");
  TuningByModel tunings;
  for (const content::Handling handling : all_of<content::Handling>()) {
    const TomlValue own = file[name_of(handling)];
    const TomlValue table = for_keys ? own.overlaid(own["keys"]) : own;
    for (const auto& [key, member] : tuning_keys)
      tunings[index_of(handling)].*member = table[key].fixed();
  }
  return tunings;
}

}  // namespace

const DriverTuning& DriverTuning::quick(content::Handling handling) {
  static const TuningByModel tunings = read_tunings(false);
  return tunings[index_of(handling)];
}

const DriverTuning& DriverTuning::keys(content::Handling handling) {
  static const TuningByModel tunings = read_tunings(true);
  return tunings[index_of(handling)];
}

}  // namespace hairpin::ai
