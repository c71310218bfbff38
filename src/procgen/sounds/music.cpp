#include "procgen/sounds/music.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/io/toml_value.h"
#include "core/math/tiling_noise.h"
#include "procgen/sounds/synth.h"

namespace hairpin::procgen::synth {
namespace {

constexpr int steps_a_chord = 32;

enum class Instrument : std::uint8_t { pad, piano, pluck, flute, bass, kick, snare, hat };

constexpr auto enum_names(Instrument /*tag*/) {
  return std::array{"pad", "piano", "pluck", "flute", "bass", "kick", "snare", "hat"};
}

/// FM synthesis of a note that starts bright and decays to nearly a sine.
Signal fm_note(float hz, float seconds, float brightness, float ratio) {
  return generate(seconds, [=](float time_s) {
    const float phase_rad = cycle_rad * hz * time_s;
    return std::sin(phase_rad + brightness / (1 + 6 * time_s) * std::sin(ratio * phase_rad)) *
           std::min(time_s * 200, 1.0F);
  });
}

/// Three detuned sawtooth waves swell and fade through a low-pass filter.
Signal pad_note(float hz, float seconds) {
  std::array phases{0.0F, 0.3F, 0.7F};
  const Signal saws = generate(seconds, [&](float time_s) {
    float sum = 0;
    for (float detune = 0.9965F; float& phase : phases) {
      phase += hz * std::exchange(detune, detune + 0.0037F) / rate_hz;
      if (phase >= 1) phase -= 1;
      // A finite edge keeps the aliasing down.
      sum += std::min(phase * 12, (1 - phase) * 12 / 11) - 0.5F;
    }
    return sum * std::min({time_s / 0.9F, (seconds - time_s) / 1.2F, 1.0F});
  });
  return low_pass(saws, 1100);
}

Signal flute_note(float hz, float seconds) {
  return generate(seconds, [=](float time_s) {
    const float vibrato_rad = std::min(time_s, 0.6F) * std::sin(cycle_rad * 5 * time_s);
    const float phase_rad = cycle_rad * hz * time_s + vibrato_rad;
    return std::sin(phase_rad + 0.7F * std::sin(phase_rad)) * std::min(time_s * 30, 1.0F) /
           (1 + time_s);
  });
}

Signal note_of(Instrument instrument, int note, float seconds) {
  const float hz = 440 * std::exp2((note - 69) / 12.0F);
  switch (instrument) {
    case Instrument::pad: return pad_note(hz, seconds);
    case Instrument::piano: return decaying(fm_note(hz, seconds, 1.5F, 1), seconds / 3);
    case Instrument::pluck: return decaying(fm_note(hz, seconds, 1.1F, 2), seconds / 5);
    case Instrument::flute: return flute_note(hz, seconds);
    case Instrument::bass: return decaying(fm_note(hz, seconds, 2, 1), seconds);
    case Instrument::kick: return thud(seconds, 52, 0.07F);
    case Instrument::snare:
      return layered(
          {{burst(seconds, 2400, 0.7F, 0.06F, 151), 1}, {thud(seconds, 185, 0.03F), 0.6F}});
    case Instrument::hat: return burst(seconds, 7500, 1.2F, seconds / 5, 152);
  }
  return {};
}

/// Mixes the parts of a score. Each distinct note is synthesised only once.
class Arranger {
 public:
  Arranger(float step_s, float swing, std::size_t chords) : step_s_(step_s), swing_(swing) {
    for (Signal& side : sides_) side.resize(samples_in(step_s * steps_a_chord * chords));
  }

  /// Plays a part under one chord, which is number `place` in the piece.
  void play_part(const TomlValue& part, const std::vector<TomlValue>& chord, int place) {
    const std::string rhythm = part["rhythm"].text();
    const std::vector<TomlValue> tones = part.items_of("tones");
    const bool in_turn = part.has("arpeggio");
    for (int step = 0, struck = 0; step < steps_a_chord; ++step) {
      const char mark = rhythm[step % rhythm.size()];
      if (mark == '.') continue;
      const float level = mark == 'X' ? 1 : 0.55F;
      const int at = place * steps_a_chord + step;
      if (tones.empty()) play_note(part, 0, part["steps"].integer(), at, level);
      for (std::size_t tone = 0; tone < tones.size(); ++tone) {
        if (in_turn && tone != struck % tones.size()) continue;
        play_note(part, chord.at(tones[tone].integer()).integer(), part["steps"].integer(), at,
                  level);
      }
      ++struck;
    }
  }

  /// Plays a tune, whose notes are each a MIDI number, or 0 for a rest, and a count of steps.
  void play_tune(const TomlValue& part, int place) {
    int at = place * steps_a_chord;
    for (const TomlValue& item : part["tune"].items()) {
      const std::vector<TomlValue> note = item.items(2);
      if (note[0].integer() > 0) play_note(part, note[0].integer(), note[1].integer() + 1, at, 1);
      at += note[1].integer();
    }
  }

  [[nodiscard]] Music finish() && {
    return {{std::move(sides_[0]), rate_hz}, {std::move(sides_[1]), rate_hz}};
  }

 private:
  void play_note(const TomlValue& part, int note, int steps, int at, float accent) {
    constexpr int echo_steps = 3;
    const auto instrument = part["instrument"].choice<Instrument>();
    note += part.has("transpose") ? part["transpose"].integer() : 0;
    Signal& sound = notes_[{instrument, note, steps}];
    if (sound.empty()) sound = as_one_shot(note_of(instrument, note, steps * step_s_), 1).samples;
    const float level =
        part["level"].number() * accent * (0.85F + 0.3F * hash_noise(153, at, note));
    const float pan =
        part["width"].number() * (2 * hash_noise(154, note, index_of(instrument)) - 1);
    const float at_s = (at + (at % 2) * swing_) * step_s_;
    mix(0, sound, level * std::sqrt(1 - pan), at_s);
    mix(1, sound, level * std::sqrt(1 + pan), at_s);
    if (!part.has("echo")) return;
    // A ping-pong delay.
    for (int repeat = 1; repeat <= 3; ++repeat)
      mix((repeat + note) % 2, sound, level * std::pow(part["echo"].number(), repeat),
          at_s + repeat * echo_steps * step_s_);
  }

  void mix(int side, const Signal& sound, float gain, float at_s) {
    Signal& sum = sides_[side];
    const std::size_t start = samples_in(at_s) % sum.size();
    const std::size_t before_wrap = std::min(sound.size(), sum.size() - start);
    for (std::size_t index = 0; index < before_wrap; ++index)
      sum[start + index] += gain * sound[index];
    for (std::size_t index = before_wrap; index < sound.size(); ++index)
      sum[index - before_wrap] += gain * sound[index];
  }

  float step_s_, swing_;
  std::array<Signal, 2> sides_;
  std::map<std::tuple<Instrument, int, int>, Signal> notes_;
};

}  // namespace

Music compose_music() {
  const TomlValue score = TomlValue::from_asset("music.toml");
  const std::vector<TomlValue> sections = score["section"].items();
  std::size_t chord_count = 0;
  for (const TomlValue& section : sections) chord_count += section["chords"].items().size();
  Arranger arranger(15 / score["beats_a_minute"].number(), score["swing"].number(), chord_count);
  int place = 0;
  for (const TomlValue& section : sections) {
    const std::vector<TomlValue> chords = section["chords"].items();
    for (const TomlValue& name : section["parts"].items()) {
      const TomlValue part = score["parts"][name.text()];
      if (part.has("tune")) {
        arranger.play_tune(part, place);
        continue;
      }
      for (int index = 0; index < std::ssize(chords); ++index)
        arranger.play_part(part, score["chords"][chords[index].text()].items(), place + index);
    }
    place += static_cast<int>(chords.size());
  }
  return std::move(arranger).finish();
}

}  // namespace hairpin::procgen::synth
