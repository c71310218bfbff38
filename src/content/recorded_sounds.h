#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "content/stage/surface.h"
#include "core/audio_clip.h"

// Recordings that are mixed by CMR2's rules, in place of the synthesised engine and tyres.

namespace hairpin::content {

/// An engine's loops. Each pair is the rear microphone and then the front one, which play together.
struct RecordedEngine {
  std::array<AudioClip, 2> idling, coasting, pulling;
  // Any of these may be empty.
  AudioClip whine, chatter;
  AudioClip burble;  ///< A loop that is added at low revs with the throttle closed.
  std::vector<AudioClip> backfires;
};

/// The sounds of tyres on one kind of ground.
struct TyreSoundSet {
  enum class Kind : std::uint8_t {
    basic,        ///< It has only a rolling loop.
    skid,         ///< It also has a skid loop for any slip.
    combination,  ///< It also has a squeal for sideways slides.
    tarmac,       ///< Rolling is silent, and there are squeals for wheelspin, locking and slides.
  };

  /// What one microphone recorded. A list holds variants of one sound, which take turns.
  struct Recordings {
    std::vector<AudioClip> rolling, skidding;
    AudioClip wheelspin, locked_wheels;
  };

  Kind kind = Kind::basic;
  std::array<Recordings, 2> microphones;  ///< The exterior one comes first.
};

constexpr auto enum_names(TyreSoundSet::Kind /*tag*/) {
  return std::array{"basic", "skid", "combination", "tarmac"};
}

struct RecordedTyres {
  /// This number has no set, so such ground is silent.
  static constexpr std::uint8_t silent = 255;

  std::map<std::uint8_t, TyreSoundSet> sets;
  /// The set for each `Surface`, on a stage that has no `Stage::tyre_sound_sets`.
  std::array<std::uint8_t, count_of<Surface>> by_surface{};
};

}  // namespace hairpin::content
