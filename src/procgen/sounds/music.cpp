#include "procgen/sounds/music.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "core/math/tiling_noise.h"
#include "procgen/sounds/synth.h"

namespace hairpin::procgen::synth {
namespace {

constexpr float beat_s = 60.0F / 100;
constexpr int beats_a_chord = 8;

/// Each chord is a MIDI note for the bass, then four for the piano.
constexpr std::array<std::array<int, 5>, 8> chords{{{45, 60, 64, 67, 71},
                                                    {41, 57, 60, 64, 67},
                                                    {48, 59, 62, 64, 67},
                                                    {43, 59, 62, 64, 69},
                                                    {38, 57, 60, 64, 65},
                                                    {41, 57, 60, 64, 69},
                                                    {45, 59, 60, 64, 67},
                                                    {40, 57, 59, 62, 67}}};

/// FM synthesis of an electric piano note, which starts bright and decays to nearly a sine.
Signal fm_note(int note, float seconds, float brightness) {
  const float hz = 440 * std::exp2((note - 69) / 12.0F);
  const Signal tone = generate(seconds, [&](float time_s) {
    const float phase_rad = cycle_rad * hz * time_s;
    return std::sin(phase_rad + brightness / (1 + 6 * time_s) * std::sin(phase_rad)) *
           std::min(time_s * 200, 1.0F);
  });
  return as_one_shot(decaying(tone, seconds / 3), 1).samples;
}

}  // namespace

AudioClip compose_music() {
  Signal piano(samples_in(beat_s * beats_a_chord * chords.size()));
  Signal rhythm(piano.size());
  const Signal kick = decaying(
      generate(0.25F,
               [](float time_s) {
                 return std::sin(cycle_rad * (48 * time_s + 2 * (1 - std::exp(-35 * time_s))));
               }),
      0.05F);
  const Signal brush = decaying(band_pass(white_noise(0.2F, 151), 6000, 0.8F), 0.025F);
  std::map<int, Signal> bells;
  int chord_number = 0;
  for (const auto& chord : chords) {
    const float start_s = beat_s * beats_a_chord * chord_number++;
    const Signal bass = fm_note(chord[0], 1.4F, 1.2F);
    for (const float beat : {0.0F, 2.5F, 4.0F, 6.5F}) {
      add(rhythm, bass, 0.3F, start_s + beat * beat_s);
      add(rhythm, kick, 0.25F, start_s + beat * beat_s);
    }
    for (int finger = 1; finger < 5; ++finger) {
      const Signal key = fm_note(chord[finger], 2.6F, 1.4F);
      for (const float beat : {0.0F, 3.5F})
        add(piano, key, beat == 0 ? 0.16F : 0.11F, start_s + beat * beat_s + 0.018F * finger);
    }
    for (int quaver = 0; quaver < 2 * beats_a_chord; ++quaver) {
      const float at_s = start_s + (quaver + (quaver % 2) * 0.12F) * beat_s / 2;
      add(rhythm, brush, quaver % 4 == 2 ? 0.09F : 0.035F, at_s);
      if (hash_noise(152, chord_number % 4, quaver) > 0.36F) continue;
      const int note =
          chord[1 + static_cast<int>(4 * hash_noise(153, chord_number, quaver / 2))] + 12;
      if (!bells.contains(note)) bells[note] = fm_note(note, 1.2F, 0.6F);
      add(piano, bells[note], 0.1F, at_s);
    }
  }
  add(rhythm, piano, 0.6F);
  add(rhythm, low_pass(piano, 1500), 0.2F, beat_s * 0.75F);
  return as_loop(std::move(rhythm), 0.14F);
}

}  // namespace hairpin::procgen::synth
