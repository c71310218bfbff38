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

/// A group of surfaces that sound alike.
enum class SurfaceSound : std::uint8_t { tarmac, gravel, earth, snow, water };

[[nodiscard]] constexpr SurfaceSound surface_sound_of(Surface surface) {
  if (surface <= Surface::rock) return SurfaceSound::tarmac;
  if (surface <= Surface::dirt) return SurfaceSound::gravel;
  if (surface <= Surface::slick_mud) return SurfaceSound::earth;
  return surface <= Surface::snow_bank ? SurfaceSound::snow : SurfaceSound::water;
}

/// A co-driver's clips, keyed by the words of `co_driver_words`.
using WordClips = std::map<std::string, AudioClip, std::less<>>;

/// Every sound except the engines and the voice. Playback does not depend on where they came from.
struct SoundBank {
  // These are loops.
  std::array<AudioClip, 5> rolling, skidding;  ///< They are indexed by `SurfaceSound`.
  AudioClip whine, turbo;
  AudioClip scrape, brush, ploughed_snow;  ///< The body slides along something.
  AudioClip wind, rain, crickets, murmur, cheering;
  /// If these are set, they play in place of `rolling` and `skidding`, and of `rain`.
  std::optional<RecordedTyres> recorded_tyres;
  std::optional<std::array<AudioClip, 2>> rain_on_car;  ///< The exterior sound comes first.

  // These are one-shots.
  std::array<AudioClip, 10> hits;  ///< They run from a glancing hit to the hardest.
  std::array<AudioClip, 4> rolls, backfires, knocks, whistles;
  std::array<AudioClip, 3> landings, pass_bys;
  std::array<AudioClip, 2> lamp_glass, debris;
  std::array<AudioClip, 8> floor_stones, arch_stones, birdsong;
  AudioClip chatter, dump_valve, shift, gear_crunch, shunt;
  AudioClip tyre_burst, tyre_flap, snow_hit, window_glass, thunder, crow, owl;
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
  WordClips voice;  ///< It may lack any word.
};

}  // namespace hairpin::content
