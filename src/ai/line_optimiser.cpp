#include "ai/line_optimiser.h"

#include <algorithm>

// Along a path of minimum curvature, the curvature changes linearly between the places where the
// path touches an edge. Projected Gauss-Seidel relaxation finds that path: it moves each point
// across the road until its curvature is the mean of its neighbours', and clamps it to the
// corridor. Relaxation is slow to move long stretches, so it starts with every fourth point and
// then refines.

namespace hairpin::ai {
namespace {

constexpr int sweeps_per_stride = 40;
/// Tension, in 1000ths per square metre, trades a little curvature for a shorter path.
constexpr Fixed line_tension = 0.3_fx;

/// A straight piece of the path.
struct Chord {
  Angle heading;
  Fixed length_m;
};

/// Returns the curvature where two chords meet. Left is positive.
Fixed curvature_between(const Chord& before, const Chord& after) {
  return (after.heading - before.heading).radians() * 2 / (before.length_m + after.length_m);
}

/// Relaxes the path through every `stride`th section.
class Relaxation {
 public:
  Relaxation(const Corridor& corridor, int stride, std::vector<Fixed>& offsets_m)
      : corridor_(corridor), stride_(stride), offsets_m_(offsets_m), chords_(corridor.size()) {
    for (int index = 0; index < corridor.size(); index += stride) update_chord(index);
  }

  void sweep() {
    const int end_points = corridor_.loop ? 0 : stride_;
    for (int index = end_points; index < corridor_.size() - end_points; index += stride_)
      relax(index);
  }

  /// Puts the points of half the stride on the arcs between this stride's points.
  void interpolate() {
    const int half = stride_ / 2;
    const int end = corridor_.size() - (corridor_.loop ? 0 : stride_);
    for (int index = 0; index < end; index += stride_) {
      const Fixed curvature = (curvature_at(index) + curvature_at(index + stride_)) / 2;
      const Fixed sagitta_m = curvature * chords_[index].length_m * chords_[index].length_m / 8;
      const CrossSection& section = corridor_[index + half];
      const Vec2 middle = lerp(position(index), position(index + stride_), 0.5_fx);
      offsets_m_[index + half] =
          std::clamp(dot(middle - flat(section.centre), section.right) + sagitta_m, section.min_m,
                     section.max_m);
    }
  }

 private:
  [[nodiscard]] Vec2 position(int index) const {
    const int own = corridor_.wrapped(index);
    return corridor_.sections[own].at(offsets_m_[own]);
  }
  [[nodiscard]] const Chord& chord(int index) const { return chords_[corridor_.wrapped(index)]; }

  void update_chord(int index) {
    constexpr Fixed min_length_m = 0.25_fx;
    const Vec2 way = position(index + stride_) - position(index);
    chords_[corridor_.wrapped(index)] = {heading_of(way), std::max(length(way), min_length_m)};
  }

  [[nodiscard]] Fixed curvature_at(int index) const {
    if (!corridor_.loop && (index < stride_ || index + stride_ >= corridor_.size())) return 0_fx;
    return curvature_between(chord(index - stride_), chord(index));
  }

  void relax(int index) {
    const Fixed before_m = chord(index - stride_).length_m;
    const Fixed after_m = chord(index).length_m;
    const Fixed span_m2 = before_m * after_m;
    const Fixed mean = lerp(curvature_at(index - stride_), curvature_at(index + stride_),
                            before_m / (before_m + after_m));
    const Fixed wanted = mean / (1_fx + line_tension * span_m2 / 2000);
    // Moving a point d to the right adds 2 d / span to its curvature.
    const CrossSection& section = corridor_.sections[index];
    const Fixed offset_m =
        std::clamp(offsets_m_[index] + (wanted - curvature_at(index)) * span_m2 / 2, section.min_m,
                   section.max_m);
    if (offset_m == offsets_m_[index]) return;
    offsets_m_[index] = offset_m;
    update_chord(index - stride_);
    update_chord(index);
  }

  const Corridor& corridor_;
  int stride_;
  std::vector<Fixed>& offsets_m_;
  std::vector<Chord> chords_;  ///< Each runs from its section to the next of the stride.
};

}  // namespace

std::vector<Fixed> optimise_line(const Corridor& corridor) {
  std::vector<Fixed> offsets_m;
  offsets_m.reserve(corridor.sections.size());
  for (const CrossSection& section : corridor.sections)
    offsets_m.push_back(std::clamp(0_fx, section.min_m, section.max_m));
  for (int stride = Corridor::max_stride; stride >= 1; stride /= 2) {
    Relaxation relaxation(corridor, stride, offsets_m);
    for (int sweep = 0; sweep < sweeps_per_stride; ++sweep) relaxation.sweep();
    if (stride > 1) relaxation.interpolate();
  }
  return offsets_m;
}

}  // namespace hairpin::ai
