#include "audio/chassis_sound.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/math/floats.h"

namespace hairpin::audio {
namespace {

constexpr float full_roar_m_per_s = 120 / 3.6F;

float side_of_wheel(std::size_t wheel) { return wheel % 2 == 0 ? -1 : 1; }

/// Returns how many stones a tyre throws at the car in each metre.
float stones_per_m(content::Surface surface) {
  using enum content::Surface;
  switch (surface) {
    case loose_gravel:
    case deep_gravel:
    case stony: return 0.26F;
    case gravel: return 0.17F;
    case dirt:
    case mud:
    case slick_mud: return 0.09F;
    case rock:
    case soft_earth:
    case scrub:
    case snow:
    case loose_snow: return 0.05F;
    case tarmac: return 0.002F;
    default: return 0;
  }
}

}  // namespace

void ChassisSound::follow(const view::CarView& car, const content::Stage& stage,
                          const Hearing& hearing, bool plays_tyres) {
  contacts_ = contacts_of(car, stage);
  is_on_snow_ = content::surface_sound_of(car.wheels[0].surface) == content::SurfaceSound::snow;
  update_tyres(car, hearing, plays_tyres ? 1 : 0);
  update_suspension(car, hearing);
  update_rubbing(car, hearing);
  for (std::size_t index = 0; index < car.wheels.size(); ++index) {
    if (plays_tyres) throw_stones(car.wheels[index], side_of_wheel(index), hearing);
    update_puncture(car.wheels[index], index, hearing);
  }
  has_begun_ = true;
}

void ChassisSound::update_tyres(const view::CarView& car, const Hearing& hearing, float level) {
  const float pace = std::min(glm::length(car.velocity) / full_roar_m_per_s, 1.0F);
  const float cutoff_hz = hearing.inside ? 1300 : VoiceParams::unfiltered_hz;
  // Each side is panned separately, so a wheel on the verge is heard on that side.
  for (const std::size_t side : {0, 1}) {
    float touching = 0;
    float slip = 0;
    for (const view::WheelView& wheel : {car.wheels[side], car.wheels[side + 2]}) {
      if (!wheel.touching) continue;
      touching += 0.5F;
      slip += 0.5F * glm::smoothstep(2.0F, 9.0F, wheel.slip_m_per_s);
    }
    const std::size_t under = index_of(content::surface_sound_of(car.wheels[side].surface));
    const float loudness = std::array{0.13F, 0.16F, 0.2F, 0.22F, 0.95F}[under];
    const VoiceParams heard = hearing.at_side(0.9F * side_of_wheel(side)).muffled(cutoff_hz);
    rolling_[side].set(
        mixer_, bank_.rolling[under],
        heard.scaled(level * loudness * pace * touching, 0.72F + 0.06F * side + 0.4F * pace));
    skidding_[side].set(mixer_, bank_.skidding[under],
                        heard.scaled(level * 0.3F * slip, 0.88F + 0.05F * side + 0.15F * slip));
  }
}

/// Stones strike at random, and most are small. Mud and snow come as dull clods.
void ChassisSound::throw_stones(const view::WheelView& wheel, float side, const Hearing& hearing) {
  const float step_s = hearing.time_step.seconds();
  const float m_per_s = std::abs(wheel.speed_m_per_s) + 2 * wheel.slip_m_per_s;
  if (!wheel.touching || !noise_.chance(stones_per_m(wheel.surface) * m_per_s * step_s)) return;
  const bool is_soft = content::surface_sound_of(wheel.surface) > content::SurfaceSound::gravel;
  const bool hits_floor = noise_.chance(hearing.inside ? 0.6F : 0.4F);
  const float size = std::pow(noise_.between(0.3F, 1), 2.5F);
  const float force = std::min(0.3F + m_per_s / full_roar_m_per_s, 1.2F);
  const VoiceParams heard =
      hearing.at_side(side * (hits_floor ? noise_.between(0.1F, 0.7F) : 0.95F))
          .scaled(size * force * (hearing.inside ? 0.75F : 0.5F),
                  (is_soft ? 0.55F : 1) * (noise_.between(1, 1.3F) - 0.3F * size))
          .muffled(is_soft          ? 700
                   : hearing.inside ? 4500
                                    : VoiceParams::unfiltered_hz);
  mixer_.play_after(noise_.between(0, step_s),
                    noise_.pick(hits_floor ? bank_.floor_stones : bank_.arch_stones), heard);
}

void ChassisSound::update_suspension(const view::CarView& car, const Hearing& hearing) {
  constexpr float knocks_from_m_per_s = 0.9F, hardest_m_per_s = 3, between_knocks_s = 0.2F;
  constexpr float full_shake_m_per_s = 0.9F, shake_decay_s = 0.3F;
  const float step_s = hearing.time_step.seconds();
  float mean_m_per_s = 0;
  for (std::size_t index = 0; index < wheels_.size(); ++index) {
    Wheel& wheel = wheels_[index];
    const float travel_m = car.wheels[index].travel_m;
    const float m_per_s = (travel_m - std::exchange(wheel.travel_m, travel_m)) / step_s;
    wheel.since_knock_s += step_s;
    if (!has_begun_ || !car.wheels[index].touching) continue;
    mean_m_per_s += std::abs(m_per_s) / wheels_.size();
    if (m_per_s < knocks_from_m_per_s || wheel.since_knock_s < between_knocks_s) continue;
    wheel.since_knock_s = 0;
    const auto part =
        static_cast<content::CarPart>(index_of(content::CarPart::suspension_front_left) + index);
    const float force = std::min(m_per_s / hardest_m_per_s + to_float(car.damage.of(part)), 1.0F);
    mixer_.play_after(
        noise_.between(0, step_s), noise_.pick(bank_.knocks),
        hearing.at_side(0.7F * side_of_wheel(index))
            .scaled(force * (hearing.inside ? 0.6F : 0.35F), noise_.between(0.9F, 1.1F)));
  }
  shake_ = std::max(shake_ * (1 - step_s / shake_decay_s),
                    std::clamp(mean_m_per_s / full_shake_m_per_s, 1e-6F, 1.0F));
}

void ChassisSound::update_puncture(const view::WheelView& wheel, std::size_t index,
                                   const Hearing& hearing) {
  constexpr float turn_m = 2 * std::numbers::pi_v<float> * view::wheel_radius_m;
  Wheel& state = wheels_[index];
  const VoiceParams heard = hearing.at_side(0.8F * side_of_wheel(index));
  if (!std::exchange(state.punctured, wheel.punctured) && wheel.punctured && has_begun_)
    mixer_.play(bank_.tyre_burst, heard, Bus::crashes);
  if (!wheel.punctured || !wheel.touching) return;
  const float turns_a_second = std::abs(wheel.speed_m_per_s) / turn_m;
  const float step_s = hearing.time_step.seconds();
  state.turns += turns_a_second * step_s;
  while (state.turns >= 1) {
    state.turns -= 1;
    mixer_.play_after(
        step_s - state.turns / turns_a_second, bank_.tyre_flap,
        heard.scaled(std::min(0.25F + turns_a_second / 25, 0.6F), noise_.between(0.95F, 1.05F)));
  }
}

void ChassisSound::slide(const content::Event& event) {
  const float level = 0.3F + 0.6F * to_float(event.strength);
  if (event.kind == content::Event::Kind::scrape) {
    scrape_ = level;
  } else if (!contacts_.bush[0] && !contacts_.bush[1]) {
    plough_ = level;
  }
}

void ChassisSound::update_rubbing(const view::CarView& car, const Hearing& hearing) {
  const float pace = std::sqrt(std::min(glm::length(car.velocity) / 25, 1.0F));
  const float decay = std::pow(0.5F, hearing.time_step.fraction_of_longest());
  for (const std::size_t side : {0, 1}) {
    const view::WheelView& wheel = car.wheels[side];
    const bool is_in_growth = wheel.touching && (wheel.surface == content::Surface::scrub ||
                                                 wheel.surface == content::Surface::deep_snow ||
                                                 wheel.surface == content::Surface::snow_bank);
    const bool rubs = contacts_.bush[side] || contacts_.soft_wall[side];
    const float level = pace * (rubs ? 0.8F : is_in_growth ? 0.3F : 0);
    rub_[side] = std::max({rub_[side] * std::sqrt(decay), level, 0.6F * plough_, 1e-6F});
    rubbing_[side].set(mixer_,
                       is_on_snow_ && !contacts_.bush[side] ? bank_.ploughed_snow : bank_.brush,
                       hearing.at_side(0.9F * side_of_wheel(side))
                           .scaled(rub_[side], 0.8F + 0.07F * side + 0.3F * pace));
  }
  // The floor grinds on hard ground, but not in snow.
  const float grinding = std::max(scrape_, is_on_snow_ ? 0 : 0.6F * plough_);
  scraping_.set(mixer_, bank_.scrape,
                hearing.spatial.scaled(grinding, scrape_ > plough_ ? 0.8F + 0.3F * pace : 0.6F));
  scrape_ = std::max(scrape_ * decay, 1e-6F);
  plough_ = std::max(plough_ * decay, 1e-6F);
}

}  // namespace hairpin::audio
