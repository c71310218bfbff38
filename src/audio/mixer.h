#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "audio/limiter.h"
#include "audio/reverb.h"
#include "core/audio_clip.h"
#include "core/names.h"

namespace hairpin::audio {

/// A mix bus, which has its own volume.
enum class Bus : std::uint8_t { effects, crashes, speech, music };

/// The playback parameters of one voice.
struct VoiceParams {
  static constexpr float unfiltered_hz = 20'000;

  float volume = 1;
  float pitch = 1;                  ///< A pitch of 2 is an octave up.
  float pan = 0;                    ///< It runs from -1 (left) to 1 (right).
  float cutoff_hz = unfiltered_hz;  ///< A low-pass filter stands for distance, or for bodywork.
  float send = 0;                   ///< The gain into the reverb, relative to `volume`.

  /// Returns these parameters with their volume and their pitch multiplied.
  [[nodiscard]] VoiceParams scaled(float gain, float rate = 1) const {
    return {volume * gain, pitch * rate, pan, cutoff_hz, send};
  }
  /// Returns these parameters with `offset` added to the pan.
  [[nodiscard]] VoiceParams panned(float offset) const {
    return {volume, pitch, glm::clamp(pan + offset, -1.0F, 1.0F), cutoff_hz, send};
  }
  [[nodiscard]] VoiceParams muffled(float hz) const {
    return {volume, pitch, pan, glm::min(cutoff_hz, hz), send};
  }
};

/// An endless mono sound that is computed as it plays.
class Generator {
 public:
  virtual ~Generator() = default;
  /// Fills at most `Mixer::block_frames` samples, at the output's rate.
  virtual void generate(std::span<float> samples, float pitch) = 0;
};

/// A software mixer that renders clips into a buffer, without opening a device. Parameter changes
/// are smoothed to avoid clicks, and a limiter prevents clipping.
class Mixer {
 public:
  static constexpr std::size_t voice_count = 80;
  static constexpr std::size_t block_frames = 147;

  /// Identifies one playback of a clip. Once that ends, the handle has no effect.
  struct Handle {
    std::size_t slot = 0;
    std::uint64_t serial = 0;
  };

  /// Keeps a pointer to the clip. If every voice is busy, it steals a much quieter voice or does
  /// not play. A few voices are reserved for speech and music.
  Handle play(const AudioClip& clip, VoiceParams params = {}, Bus bus = Bus::effects,
              bool loops = false);
  /// Plays a one-shot after a delay, so that its time need not be that of a step.
  void play_after(float delay_s, const AudioClip& clip, VoiceParams params, Bus bus = Bus::effects);
  Handle play(std::shared_ptr<Generator> generator, VoiceParams params, Bus bus = Bus::effects);
  void adjust(Handle handle, VoiceParams params);
  void stop(Handle handle);
  void stop_all(Bus bus);
  /// Stops a bus without a fade, and releases the pointers to its clips.
  void silence(Bus bus);
  [[nodiscard]] bool is_playing(Handle handle) const;

  void set_volume(Bus bus, float volume) { volumes_[index_of(bus)] = volume; }
  void set_acoustics(const Acoustics& acoustics) { reverb_.acoustics = acoustics; }

  /// Fills `samples` with interleaved stereo.
  void render(std::span<std::int16_t> samples);

 private:
  struct ActiveVoice {
    // It has one of these, unless it is free.
    const AudioClip* clip = nullptr;
    std::shared_ptr<Generator> generator;

    std::uint64_t serial = 0;
    Bus bus = Bus::effects;
    bool loops = false, stopping = false;
    VoiceParams wanted;
    glm::vec3 gains{};  ///< They are for the left, the right and the reverb.
    float pitch = 1;
    double position = 0;
    std::size_t delay_frames = 0;
    OnePole tone;

    [[nodiscard]] bool is_free() const { return clip == nullptr && !generator; }
  };

  Handle start(ActiveVoice wanted);
  [[nodiscard]] glm::vec3 wanted_gains(const ActiveVoice& voice) const;
  /// Returns false if the clip has ended.
  static bool read_clip(ActiveVoice& voice, std::span<float> block);
  void mix_in(ActiveVoice& voice, std::size_t frames);

  std::array<ActiveVoice, voice_count> voices_;
  std::array<float, 4> volumes_{1, 1, 1, 1};
  std::uint64_t serial_ = 0;
  std::array<glm::vec2, block_frames> sum_{};
  std::array<float, block_frames> sent_{};
  Reverb reverb_;
  Limiter limiter_;
};

/// A looping sound that uses a voice only while it is audible, and cross-fades when its clip
/// changes.
class Loop {
 public:
  void set(Mixer& mixer, const AudioClip& clip, VoiceParams params, Bus bus = Bus::effects);
  /// Fades out. The next `set` plays its clip from the beginning.
  void stop(Mixer& mixer) const { mixer.stop(handle_); }

 private:
  const AudioClip* clip_ = nullptr;
  Mixer::Handle handle_;
};

}  // namespace hairpin::audio
