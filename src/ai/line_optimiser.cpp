#include "ai/line_optimiser.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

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

/// Returns exactly `length(way)`. One step of Newton's method finds it from a `guess_m` that is
/// close.
Fixed length_from_guess(Vec2 way, Fixed guess_m) {
  const std::int64_t squared = wide_dot(way, way);
  // The step never ends below the root, and seldom far above it.
  const std::int64_t above = (guess_m.raw() + quotient(squared, guess_m.raw())) >> 1;
  if (above > guess_m.raw() * 2) return length(way);
  const std::int64_t root = above - (above * above > squared ? 1 : 0);
  return root * root <= squared ? Fixed::from_raw(root) : length(way);
}

/// A point of the path.
struct Node {
  const CrossSection* section = nullptr;
  Fixed offset_m;
  Vec2 position;
  /// The heading and length of the chord to the next point.
  Angle heading;
  Fixed length_m = 1_fx;
  Fixed curvature;  ///< Left is positive. It is 0 at the ends of an open path.
};

/// Relaxes the path through every `stride`th section.
class Relaxation {
 public:
  Relaxation(const Corridor& corridor, int stride, const std::vector<Fixed>& offsets_m)
      : corridor_(corridor),
        stride_(stride),
        count_(corridor.size() / stride),
        first_(corridor.loop ? 0 : 1),
        last_(count_ - 1 - first_) {
    nodes_.reserve(count_);
    for (int index = 0; index < corridor.size(); index += stride) {
      const CrossSection& section = corridor.sections[index];
      nodes_.push_back({&section, offsets_m[index], section.at(offsets_m[index])});
    }
    for (int index = 0; index <= last_; ++index) update_chord(index);
    for (int index = 0; index <= last_; ++index) update_curvature(index);
  }

  /// A sweep is one long chain of divisions and roots, each of which waits for the last. But a
  /// point depends on only two neighbours each way, so sweeps that follow each other three points
  /// apart give the same result, and the processor can overlap them. A loop's sweep needs the end
  /// of the one before, so those run one by one.
  void run() {
    constexpr int lag = 3;
    const int together = corridor_.loop ? 1 : sweeps_per_stride;
    std::array<int, sweeps_per_stride> moved{};
    for (int done = 0; done < sweeps_per_stride; done += together) {
      for (int lead = first_; lead <= last_ + lag * (together - 1); ++lead) {
        std::size_t count = 0;
        for (int index = lead; index >= first_ && index > lead - lag * together; index -= lag) {
          if (index > last_) continue;
          moved[count] = index;
          count += relax(index) ? 1 : 0;
        }
        update_around(std::span(moved).first(count));
      }
    }
  }

  /// Writes this stride's points, and puts those of half the stride on the arcs between them.
  void write(std::vector<Fixed>& offsets_m) const {
    for (int index = 0; index < count_; ++index)
      offsets_m[index * stride_] = nodes_[index].offset_m;
    for (int index = 0; stride_ > 1 && index <= last_; ++index) {
      const Node& from = nodes_[index];
      const Node& to = nodes_[after(index)];
      const Fixed sagitta_m =
          (from.curvature + to.curvature) / 2 * from.length_m * from.length_m / 8;
      const int between = index * stride_ + stride_ / 2;
      const CrossSection& section = corridor_[between];
      const Vec2 middle = lerp(from.position, to.position, 0.5_fx);
      offsets_m[between] = std::clamp(dot(middle - flat(section.centre), section.right) + sagitta_m,
                                      section.min_m, section.max_m);
    }
  }

 private:
  [[nodiscard]] int before(int index) const { return (index == 0 ? count_ : index) - 1; }
  [[nodiscard]] int after(int index) const { return index + 1 == count_ ? 0 : index + 1; }

  void update_chord(int index) {
    constexpr Fixed min_length_m = 0.25_fx;
    Node& node = nodes_[index];
    const Vec2 way = nodes_[after(index)].position - node.position;
    node.heading = heading_of(way);
    node.length_m = std::max(length_from_guess(way, node.length_m), min_length_m);
  }

  void update_curvature(int index) {
    if (index < first_ || index > last_) return;
    const Node& previous = nodes_[before(index)];
    Node& node = nodes_[index];
    node.curvature =
        (node.heading - previous.heading).radians() * 2 / (previous.length_m + node.length_m);
  }

  void update_around(std::span<const int> moved) {
    for (const int index : moved) {
      update_chord(before(index));
      update_chord(index);
    }
    for (const int index : moved) {
      update_curvature(before(index));
      update_curvature(index);
      update_curvature(after(index));
    }
  }

  /// Moves a point, and returns whether it went anywhere.
  bool relax(int index) {
    const Node& previous = nodes_[before(index)];
    Node& node = nodes_[index];
    const Fixed span_m2 = previous.length_m * node.length_m;
    const Fixed mean = lerp(previous.curvature, nodes_[after(index)].curvature,
                            previous.length_m / (previous.length_m + node.length_m));
    const Fixed wanted = mean / (1_fx + line_tension * span_m2 / 2000);
    // Moving a point d to the right adds 2 d / span to its curvature.
    const Fixed offset_m = std::clamp(node.offset_m + (wanted - node.curvature) * span_m2 / 2,
                                      node.section->min_m, node.section->max_m);
    node.position = node.section->at(offset_m);
    return std::exchange(node.offset_m, offset_m) != offset_m;
  }

  const Corridor& corridor_;
  int stride_, count_;
  int first_, last_;  ///< The points that may move.
  std::vector<Node> nodes_;
};

}  // namespace

std::vector<Fixed> optimise_line(const Corridor& corridor) {
  std::vector<Fixed> offsets_m;
  offsets_m.reserve(corridor.sections.size());
  for (const CrossSection& section : corridor.sections)
    offsets_m.push_back(std::clamp(0_fx, section.min_m, section.max_m));
  for (int stride = Corridor::max_stride; stride >= 1; stride /= 2) {
    Relaxation relaxation(corridor, stride, offsets_m);
    relaxation.run();
    relaxation.write(offsets_m);
  }
  return offsets_m;
}

}  // namespace hairpin::ai
