#include "audio/recorded_engine_sound.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hairpin::audio {
namespace {

// The game's tables take every engine's revs on this one scale.
constexpr float table_idle_rpm = 2000, table_limit_rpm = 8500;
constexpr float idle_loop_ends_rpm = 3000, main_loops_start_rpm = 2200, overrun_rpm = 5000;
constexpr float loop_fade_rpm = 400;
constexpr float recorded_engine_level = 0.6F;
constexpr float closed_throttle_level = 0.83F;
constexpr float throttle_rise_per_s = 10;

/// The gain of each loop's rear and front microphone outside the car. Inside, they are swapped.
constexpr std::array idling_mix{0.8F, 0.4F}, coasting_mix{0.75F, 0.375F}, pulling_mix{1.0F, 0.6F};

float table_rpm_of(const view::CarView& car) {
  // The original's revs are 0 at idle. Ours are not, so the lowest are stretched to start there.
  const float fraction = std::min(car.rpm, 2 * (car.rpm - car.idle_rpm)) / car.limiter_rpm;
  return std::lerp(table_idle_rpm, table_limit_rpm, std::clamp(fraction, 0.0F, 1.0F));
}

float equal_power_gain(float fraction) { return std::sqrt(std::clamp(fraction, 0.0F, 1.0F)); }

}  // namespace

void RecordedEngineSound::follow(const view::CarView& car, const Hearing& hearing) {
  const float rise = throttle_rise_per_s * hearing.time_step.seconds();
  throttle_ = std::clamp(car.throttle, throttle_ - rise / 2, throttle_ + rise);
  if (car.gear > last_gear_ && last_gear_ > 0) change_up(car.gear, hearing);
  if (car.gear != 0) last_gear_ = car.gear;
  const float rpm = table_rpm_of(car);
  update_loops(rpm, hearing);
  if (!hearing.own) return;
  update_whine(car, hearing);
  update_overrun(car, rpm, hearing);
}

void RecordedEngineSound::update_loops(float rpm, const Hearing& hearing) {
  const float idle_gain =
      closed_throttle_level * equal_power_gain((idle_loop_ends_rpm - rpm) / loop_fade_rpm);
  const float coasting_gain = closed_throttle_level * (1 - throttle_) *
                              equal_power_gain((rpm - main_loops_start_rpm) / loop_fade_rpm);
  const float idle_pitch = std::exp2((rpm - table_idle_rpm) / 4000);
  const float pitch = 0.5F * std::pow(4.0F, std::max(rpm - main_loops_start_rpm, 0.0F) /
                                                (table_limit_rpm - main_loops_start_rpm));
  // A silent loop would stop, and play its attack again at the next press.
  const float pulling_gain = hearing.own ? std::max(throttle_, 0.02F) : throttle_;
  // Other cars use only the rear microphone, to spare voices.
  for (int microphone = 0; microphone < (hearing.own ? 2 : 1); ++microphone) {
    const int mix = hearing.inside ? 1 - microphone : microphone;
    const VoiceParams heard = hearing.spatial.scaled(recorded_engine_level);
    idling_[microphone].set(mixer_, engine_.idling[microphone],
                            heard.scaled(idling_mix[mix] * idle_gain, idle_pitch));
    coasting_[microphone].set(mixer_, engine_.coasting[microphone],
                              heard.scaled(coasting_mix[mix] * coasting_gain, pitch));
    pulling_[microphone].set(mixer_, engine_.pulling[microphone],
                             heard.scaled(pulling_mix[mix] * pulling_gain, pitch));
  }
}

void RecordedEngineSound::update_whine(const view::CarView& car, const Hearing& hearing) {
  constexpr float top_km_per_h = 160, level = 0.77F * 0.25F;
  const float pace = std::min(car.speedometer_km_per_h / top_km_per_h, 1.0F);
  whine_.set(mixer_, engine_.whine,
             hearing.spatial.scaled(level * throttle_ * equal_power_gain(1 - pace),
                                    0.5F * std::pow(4.0F, pace)));
}

void RecordedEngineSound::change_up(int gear, const Hearing& hearing) {
  constexpr std::array chances{0.9_fx, 0.75_fx, 0.5_fx, 0.28_fx, 0.1_fx};
  // The throttle loops begin with the sound of the throttle opening.
  for (const Loop& loop : pulling_) loop.stop(mixer_);
  if (random_.chance(chances[std::min<std::size_t>(gear - 2, chances.size() - 1)]))
    backfire(hearing);
}

void RecordedEngineSound::update_overrun(const view::CarView& car, float rpm,
                                         const Hearing& hearing) {
  constexpr Fixed backfire_chance = 0.15_fx;
  const bool is_open = car.throttle > 0.1F;
  if (std::exchange(was_open_, is_open) && !is_open && rpm > overrun_rpm) {
    overruns_ = true;
    if (car.gear > 1) mixer_.play(engine_.chatter, hearing.spatial.scaled(recorded_engine_level));
  }
  overruns_ = overruns_ && !is_open && rpm > idle_loop_ends_rpm;
  if (overruns_ && random_.chance(hearing.time_step.scaled(backfire_chance))) backfire(hearing);
  const bool burbles = !is_open && rpm < idle_loop_ends_rpm;
  burble_.set(mixer_, engine_.burble, hearing.spatial.scaled(burbles ? 0.25F : 0));
}

void RecordedEngineSound::backfire(const Hearing& hearing) {
  if (!engine_.backfires.empty())
    mixer_.play(random_.pick(engine_.backfires), hearing.spatial.scaled(recorded_engine_level));
}

}  // namespace hairpin::audio
