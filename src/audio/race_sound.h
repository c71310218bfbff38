#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "audio/ambience.h"
#include "audio/car_sound.h"
#include "audio/intercom.h"
#include "view/race_view.h"

namespace hairpin::audio {

/// Each volume is from 0 to 1.
struct Volumes {
  float effects = 1, speech = 1, music = 1;
};

/// Plays all the sounds of a race: the cars, the place, the co-driver, and the music in a pause.
class RaceSound {
 public:
  RaceSound();
  RaceSound(const RaceSound&) = delete;

  Volumes volumes;
  /// Starts a new race. `engines` are in the order of its cars. They and the bank must outlive
  /// this.
  void set_cars(const content::SoundBank& bank,
                std::span<const std::shared_ptr<const content::EngineSounds>> engines);
  void clear_cars();
  /// Borrows the music. Null silences it.
  void set_music(const Music* music);
  /// Call this once per step, after `set_cars`. Each car is heard by its own listener, or else by
  /// the nearest. The place is heard at the first listener.
  void follow(const view::RaceView& race, const content::Stage& stage,
              std::span<const view::Listener> listeners);

  void say(std::vector<AudioClip> takes, float rate) { intercom_->say(std::move(takes), rate); }
  void stop_speech() { intercom_->break_off(); }
  /// Plays one of the bank's beeps, which are heard in a pause too.
  void signal(const AudioClip& beep) { mixer_.play(beep, {volumes.effects}, Bus::speech); }
  /// `race_level` is 0 in a pause.
  void set_scene(float race_level, bool music);

  void render(std::span<std::int16_t> samples);

 private:
  Mixer mixer_;
  std::vector<CarSound> cars_;
  std::optional<Ambience> ambience_;
  std::array<Loop, 2> music_loops_;
  const Music* music_ = nullptr;
  std::shared_ptr<Intercom> intercom_ = std::make_shared<Intercom>();
  Mixer::Handle speech_;
  float ducking_ = 0;  ///< It is 1 while the co-driver speaks.
  float race_level_ = 1;
};

}  // namespace hairpin::audio
