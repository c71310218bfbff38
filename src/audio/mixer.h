#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/clip.h"
#include "core/names.h"

namespace hairpin {

/// Each has a volume of its own.
enum class Bus : std::uint8_t { effects, speech, music };

/// How a voice sounds.
struct Sounding {
  float volume = 1;
  float pitch = 1;  ///< 2 is an octave up.
  float pan = 0;    ///< From -1, left, to 1.
};

/// Plays clips together into a buffer. It opens no device. Every change is eased in, so nothing
/// clicks, and a limiter keeps the sum from clipping.
class Mixer {
 public:
  static constexpr std::size_t voice_count = 32;

  /// Names one playing of a clip. Once that is over, the handle does nothing.
  struct Handle {
    std::size_t slot = 0;
    std::uint64_t serial = 0;
  };

  /// Borrows the clip. With every voice busy, it replaces a far quieter one or is not played. A few
  /// voices are kept from effects.
  Handle play(const Clip& clip, Sounding sounding = {}, Bus bus = Bus::effects, bool loops = false);
  void adjust(Handle handle, Sounding sounding);
  void stop(Handle handle);
  void stop_all(Bus bus);
  /// Stops a bus at once, and borrows none of its clips any more.
  void silence(Bus bus);
  [[nodiscard]] bool is_playing(Handle handle) const;

  void set_volume(Bus bus, float volume) { volumes_[index_of(bus)] = volume; }

  /// Fills `samples` with left and right in turn.
  void render(std::span<std::int16_t> samples);

 private:
  struct Playing {
    const Clip* clip = nullptr;  ///< None: the voice is free.
    std::uint64_t serial = 0;
    Bus bus = Bus::effects;
    bool loops = false, stopping = false;
    Sounding wanted;
    glm::vec2 gains{};
    float pitch = 1;
    double position = 0;
  };

  [[nodiscard]] glm::vec2 wanted_gains(const Playing& voice) const;
  void mix_in(Playing& voice);

  std::array<Playing, voice_count> voices_;
  std::array<float, 3> volumes_{1, 1, 1};
  std::uint64_t serial_ = 0;
  std::vector<glm::vec2> sum_;
  float limiter_gain_ = 1;
};

/// A loop that takes a voice only while it can be heard, and cross-fades when its clip changes.
class Loop {
 public:
  void set(Mixer& mixer, const Clip& clip, Sounding sounding, Bus bus = Bus::effects);

 private:
  const Clip* clip_ = nullptr;
  Mixer::Handle handle_;
};

}  // namespace hairpin
