#pragma once

#include <chrono>
#include <optional>

#include "app/audio_system.h"
#include "platform/movie.h"
#include "ui/painter.h"

namespace hairpin {

/// Shows a movie of the user's disc over everything else, until it ends or is skipped.
class MoviePlayer {
 public:
  /// Throws an Error if it cannot be played. `voice` is the setting, whose language it is heard in.
  void open(const GameFile& file, std::string_view voice);
  [[nodiscard]] bool is_open() const { return movie_.has_value(); }

  void run(std::chrono::nanoseconds elapsed, bool skipped, AudioSystem& audio_system);
  void draw(Painter& painter) const;

 private:
  std::optional<Movie> movie_;
  double time_s_ = 0;
  Material picture_{
      .shading = Shading::unlit, .blend = Blend::alpha, .two_sided = true, .fogged = false};
};

}  // namespace hairpin
