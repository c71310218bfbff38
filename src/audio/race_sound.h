#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "audio/car_sound.h"
#include "view/race_view.h"

namespace hairpin::audio {

/// Each volume is from 0 to 1.
struct Volumes {
  float effects = 1, speech = 1, music = 1;
};

/// Plays all the sounds of a race: the cars, the weather, the co-driver, and the music in a pause.
class RaceSound {
 public:
  RaceSound() = default;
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
  /// the nearest. The weather is heard at the first listener.
  void follow(const view::RaceView& race, const content::Stage& stage,
              std::span<const view::Listener> listeners);

  /// Queues the co-driver's words, which play without gaps. It keeps pointers into `voice`.
  void say(const content::Voice& voice, std::span<const std::string_view> words);
  void stop_speech();
  /// Plays one of the bank's beeps, which are heard in a pause too.
  void signal(const AudioClip& beep) { mixer_.play(beep, {volumes.effects}, Bus::speech); }
  /// `race_level` is 0 in a pause.
  void set_scene(float race_level, bool music);

  void render(std::span<std::int16_t> samples);

 private:
  /// `level` is the intensity of the rain that reaches the car.
  void update_rain(float level, float km_per_h, bool inside);

  const content::SoundBank* bank_ = nullptr;

  Mixer mixer_;
  std::vector<CarSound> cars_;
  std::array<Loop, 2> rain_;  ///< One is panned left and one right.
  Loop wind_;
  std::array<Loop, 2> music_loops_;
  const Music* music_ = nullptr;
  std::deque<const AudioClip*> words_;
  Mixer::Handle word_;
  float race_level_ = 1;
};

}  // namespace hairpin::audio
