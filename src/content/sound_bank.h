#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "content/recorded_sounds.h"
#include "content/stage/surface.h"
#include "core/audio_clip.h"

namespace hairpin::content {

/// One engine's sound, as loops that are pitch-shifted to the revs.
struct EngineSounds {
  /// The loops for one engine speed. Each pair is the exterior sound, then the interior one.
  struct Band {
    float rpm = 0;
    std::array<AudioClip, 2> coasting, pulling;
  };

  std::array<Band, 3> bands;  ///< They run from low revs to high.
  bool turbo = false;
  std::optional<RecordedEngine> recorded;  ///< If it is set, it plays in place of the bands.
};

/// A group of surfaces that sound alike.
enum class SurfaceSound : std::uint8_t { tarmac, gravel, earth, snow, water };

[[nodiscard]] constexpr SurfaceSound surface_sound_of(Surface surface) {
  if (surface <= Surface::rock) return SurfaceSound::tarmac;
  if (surface <= Surface::dirt) return SurfaceSound::gravel;
  if (surface <= Surface::slick_mud) return SurfaceSound::earth;
  return surface <= Surface::snow_bank ? SurfaceSound::snow : SurfaceSound::water;
}

/// A co-driver's clips, keyed by the words of `co_driver_words`.
using Voice = std::map<std::string, AudioClip, std::less<>>;

/// Every sound except the engines and the voice. Playback does not depend on where they came from.
struct SoundBank {
  // These are loops.
  std::array<AudioClip, 5> rolling, skidding;  ///< They are indexed by `SurfaceSound`.
  AudioClip whine, turbo, scrape, wind, rain;
  /// If these are set, they play in place of `rolling` and `skidding`, and of `rain`.
  std::optional<RecordedTyres> recorded_tyres;
  std::optional<std::array<AudioClip, 2>> rain_on_car;  ///< The exterior sound comes first.

  // These are one-shots.
  std::array<AudioClip, 10> hits;  ///< They run from a glancing hit to the hardest.
  std::array<AudioClip, 4> rolls, backfires;
  std::array<AudioClip, 3> landings;
  std::array<AudioClip, 2> lamp_glass;
  AudioClip chatter, shift, window_glass, thunder;
  AudioClip split_ahead, split_behind, menu_move, menu_choose;
};

/// A piece of music as a WAV file, which is read on demand. An empty name means the built-in music.
struct MusicFile {
  std::string name;
  std::function<std::string()> read;
};

/// Sounds that come with a stage or a car, and replace the built-in ones.
struct SoundPack {
  std::function<void(SoundBank&)> override_sounds;
  Voice voice;  ///< It may lack any word.
};

}  // namespace hairpin::content
