#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/audio_clip.h"
#include "core/names.h"

namespace hairpin::audio {

/// A mix bus, which has its own volume.
enum class Bus : std::uint8_t { effects, speech, music };

/// The playback parameters of one voice.
struct VoiceParams {
  float volume = 1;
  float pitch = 1;  ///< A pitch of 2 is an octave up.
  float pan = 0;    ///< It runs from -1 (left) to 1 (right).

  /// Returns these parameters with their volume and their pitch multiplied.
  [[nodiscard]] VoiceParams scaled(float gain, float rate = 1) const {
    return {volume * gain, pitch * rate, pan};
  }
};

/// A software mixer that renders clips into a buffer, without opening a device. Parameter changes
/// are smoothed to avoid clicks, and a limiter prevents clipping.
class Mixer {
 public:
  static constexpr std::size_t voice_count = 32;

  /// Identifies one playback of a clip. Once that ends, the handle has no effect.
  struct Handle {
    std::size_t slot = 0;
    std::uint64_t serial = 0;
  };

  /// Keeps a pointer to the clip. If every voice is busy, it steals a much quieter voice or does
  /// not play. A few voices are reserved for speech and music.
  Handle play(const AudioClip& clip, VoiceParams params = {}, Bus bus = Bus::effects,
              bool loops = false);
  void adjust(Handle handle, VoiceParams params);
  void stop(Handle handle);
  void stop_all(Bus bus);
  /// Stops a bus without a fade, and releases the pointers to its clips.
  void silence(Bus bus);
  [[nodiscard]] bool is_playing(Handle handle) const;

  void set_volume(Bus bus, float volume) { volumes_[index_of(bus)] = volume; }

  /// Fills `samples` with interleaved stereo.
  void render(std::span<std::int16_t> samples);

 private:
  struct ActiveVoice {
    const AudioClip* clip = nullptr;  ///< It is null while the voice is free.
    std::uint64_t serial = 0;
    Bus bus = Bus::effects;
    bool loops = false, stopping = false;
    VoiceParams wanted;
    glm::vec2 gains{};
    float pitch = 1;
    double position = 0;
  };

  [[nodiscard]] glm::vec2 wanted_gains(const ActiveVoice& voice) const;
  void mix_in(ActiveVoice& voice);

  std::array<ActiveVoice, voice_count> voices_;
  std::array<float, 3> volumes_{1, 1, 1};
  std::uint64_t serial_ = 0;
  std::vector<glm::vec2> sum_;
  float limiter_gain_ = 1;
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
