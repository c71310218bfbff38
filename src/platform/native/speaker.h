#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace hairpin {

/// The sound device. If there is none, or it goes away, it wants nothing. A lost one is looked for
/// again.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  ~Speaker();

  /// How many samples would keep it fed until a frame that comes `frame_s` from now.
  [[nodiscard]] std::size_t wanted_samples(double frame_s);
  void queue(std::span<const std::int16_t> samples) const;

 private:
  void open();

  std::uint32_t device_ = 0;
  bool had_one_ = false;
  double lost_s_ = 0;
};

}  // namespace hairpin
