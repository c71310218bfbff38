#pragma once

#include <array>
#include <cstddef>

#include "audio/hearing.h"
#include "audio/surroundings.h"
#include "content/event.h"
#include "content/sound_bank.h"

namespace hairpin::audio {

/// Plays what the road does to a car: tyres, stones, knocks, scrapes and punctures. It keeps
/// references to the mixer and the bank.
class ChassisSound {
 public:
  ChassisSound(Mixer& mixer, const content::SoundBank& bank) : mixer_(mixer), bank_(bank) {}

  /// Call this once per step. A disc's recordings may stand in for the tyres and their stones.
  void follow(const view::CarView& car, const content::Stage& stage, const Hearing& hearing,
              bool plays_tyres);
  /// Takes a scrape or a plough.
  void slide(const content::Event& event);

  /// Returns how hard the crew is being shaken, from 0 to 1.
  [[nodiscard]] float shake() const { return shake_; }
  [[nodiscard]] bool leans_on_snow() const {
    return is_on_snow_ && (contacts_.soft_wall[0] || contacts_.soft_wall[1]);
  }

 private:
  struct Wheel {
    float travel_m = 0;
    float since_knock_s = 0;
    float turns = 0;  ///< A flat tyre slaps the road each time that this passes 1.
    bool punctured = false;
  };

  void update_tyres(const view::CarView& car, const Hearing& hearing, float level);
  void throw_stones(const view::WheelView& wheel, float side, const Hearing& hearing);
  void update_suspension(const view::CarView& car, const Hearing& hearing);
  void update_puncture(const view::WheelView& wheel, std::size_t index, const Hearing& hearing);
  void update_rubbing(const view::CarView& car, const Hearing& hearing);

  Mixer& mixer_;
  const content::SoundBank& bank_;
  std::array<Loop, 2> rolling_, skidding_, rubbing_;  ///< Each has one for each side of the car.
  Loop scraping_;
  std::array<Wheel, 4> wheels_;
  BodyContacts contacts_;
  bool has_begun_ = false, is_on_snow_ = false;
  float scrape_ = 0, plough_ = 0, shake_ = 0;
  std::array<float, 2> rub_{};
  WhiteNoise noise_{7};
};

}  // namespace hairpin::audio
