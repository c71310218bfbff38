#include "audio/reverb.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/audio_clip.h"

namespace hairpin::audio {
namespace {

constexpr std::size_t history_samples = 1 << 16;
constexpr std::size_t cross_fade_samples = 2048;
/// Gains follow the acoustics in about 50 ms.
constexpr float acoustics_easing = 1.0F / 2200;
/// The lengths are prime, so that the echoes of different lines do not coincide.
constexpr std::array line_samples{887, 1151, 1433, 1777, 2087, 2459, 2851, 3257};

constexpr std::size_t samples_of(double seconds) {
  return static_cast<std::size_t>(seconds * output_rate_hz);
}

}  // namespace

Reverb::Reverb() : history_(history_samples) {
  for (std::size_t line = 0; line < line_count; ++line)
    lines_[line].samples.resize(line_samples[line]);
}

void Reverb::retarget() {
  for (std::size_t side = 0; side < walls_.size(); ++side) {
    const float delay_s = std::clamp(acoustics.sides[side].delay_s, 0.0F, 0.5F);
    walls_[side].from = std::exchange(walls_[side].to, samples_of(delay_s));
  }
  for (Line& line : lines_) {
    const float length_s = static_cast<float>(line.samples.size()) / output_rate_hz;
    line.feedback = std::pow(1e-3F, length_s / acoustics.decay_s);
  }
}

glm::vec2 Reverb::wall_echoes() {
  constexpr float wall_tone = 0.55F;
  const float fade = static_cast<float>(now_ % cross_fade_samples) / cross_fade_samples;
  glm::vec2 echoes;
  for (const int side : {0, 1}) {
    WallTap& tap = walls_[side];
    const float echo = delayed(tap.from) * (1 - fade) + delayed(tap.to) * fade;
    echoes[side] = tap.tone.low_pass(echo, wall_tone) *
                   tap.gain.low_pass(acoustics.sides[side].gain + 1e-9F, acoustics_easing);
  }
  return echoes;
}

glm::vec2 Reverb::valley_echoes() {
  constexpr float hillside_tone = 0.2F;
  const float left = delayed(samples_of(0.31)) + 0.55F * delayed(samples_of(0.94));
  const float right = 0.8F * delayed(samples_of(0.56)) + 0.4F * delayed(samples_of(1.41));
  return glm::vec2(valley_tones_[0].low_pass(left, hillside_tone),
                   valley_tones_[1].low_pass(right, hillside_tone)) *
         valley_.low_pass(acoustics.valley + 1e-9F, acoustics_easing);
}

glm::vec2 Reverb::reverberate(float sample) {
  constexpr float air_damping = 0.5F;
  std::array<float, line_count> ends{};
  std::array<float, 2> halves{};
  for (std::size_t index = 0; index < line_count; ++index) {
    Line& line = lines_[index];
    ends[index] = line.damping.low_pass(line.samples[line.cursor], air_damping) * line.feedback;
    halves[index % 2] += ends[index];
  }
  // A Householder matrix mixes the lines without changing their energy.
  const float mixed = (halves[0] + halves[1]) * 2 / line_count;
  for (std::size_t index = 0; index < line_count; ++index) {
    Line& line = lines_[index];
    line.samples[line.cursor] = ends[(index + 3) % line_count] - mixed + 0.45F * sample;
    if (++line.cursor == line.samples.size()) line.cursor = 0;
  }
  return {halves[0], halves[1]};
}

void Reverb::process(std::span<const float> sent, std::span<glm::vec2> sum) {
  constexpr float bass_cut = 0.02F;
  for (std::size_t frame = 0; frame < sent.size(); ++frame) {
    if (++now_ % cross_fade_samples == 0) retarget();
    // The offsets keep the filters' states above the denormal floats, which are slow.
    const float sample = bass_.high_pass(sent[frame] + 1e-9F, bass_cut) + 1e-9F;
    history_[now_ & (history_samples - 1)] = sample;
    const glm::vec2 valley = valley_echoes();
    const float diffuse = diffuse_.low_pass(acoustics.diffuse + 1e-9F, acoustics_easing);
    sum[frame] +=
        wall_echoes() + valley + reverberate(sample * diffuse + 0.5F * (valley.x + valley.y));
  }
}

}  // namespace hairpin::audio
