#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "content/surface.h"
#include "core/clip.h"

namespace hairpin {

/// One engine, as loops that are pitched to the revs.
struct EngineSounds {
  /// Recorded at one speed. Each is heard from outside, then from inside.
  struct Band {
    float rpm = 0;
    std::array<Clip, 2> coasting, pulling;
  };

  std::array<Band, 3> bands;  ///< From low revs to high.
  bool turbo = false;
  // If it has these, they take the place of the bank's.
  Clip whine, chatter;
  std::vector<Clip> backfires;
  Clip burble;  ///< If it has one: a loop that is added at low revs with the throttle shut.
};

/// Surfaces that sound alike.
enum class Underfoot : std::uint8_t { tarmac, gravel, earth, snow, water };

[[nodiscard]] constexpr Underfoot underfoot_on(Surface surface) {
  if (surface <= Surface::rock) return Underfoot::tarmac;
  if (surface <= Surface::dirt) return Underfoot::gravel;
  if (surface <= Surface::slick_mud) return Underfoot::earth;
  return surface <= Surface::snow_bank ? Underfoot::snow : Underfoot::water;
}

/// A co-driver's clips, by the words of `co_driver_words`.
using Voice = std::map<std::string, Clip, std::less<>>;

/// Every sound but the engines and the voice. Whoever plays it does not know where it came from.
struct SoundBank {
  // Loops.
  std::array<Clip, 5> rolling, skidding;  ///< By `Underfoot`.
  Clip whine, turbo, scrape, wind, rain;

  // Played once.
  std::array<Clip, 10> hits;  ///< From a swipe to the hardest.
  std::array<Clip, 4> rolls, backfires;
  std::array<Clip, 3> landings;
  std::array<Clip, 2> lamp_glass;
  Clip chatter, shift, window_glass, thunder;
  Clip split_ahead, split_behind, menu_move, menu_choose;
};

/// A piece of music as a WAV file, which is read only when it is wanted. With no name, it is our
/// own.
struct MusicFile {
  std::string name;
  std::function<std::string()> read;
};

/// Sounds that come with a stage or a car, and take the place of ours.
struct SoundPack {
  std::function<void(SoundBank&)> furnish;
  Voice voice;  ///< It may lack any word.
};

}  // namespace hairpin
