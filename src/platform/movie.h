#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/audio_clip.h"
#include "gfx/image.h"

namespace hairpin::platform {

/// A Bink movie, decoded by FFmpeg. A system's own FFmpeg is loaded only when a movie is opened,
/// because it takes longer to load than a stage does.
class Movie {
 public:
  /// Returns whether the game was built with FFmpeg, and it is installed.
  [[nodiscard]] static bool can_play();

  /// On failure, throws an Error that names the file. If `sound_track` is missing, the first is
  /// used.
  Movie(std::string_view bytes, const std::string& file_name, int sound_track = 0);
  Movie(const Movie&) = delete;
  ~Movie();

  [[nodiscard]] double seconds() const;
  [[nodiscard]] const std::shared_ptr<const Music>& sound() const { return sound_; }
  /// `time_s` must not decrease. Returns null after the end, or if no frame could be decoded.
  [[nodiscard]] std::shared_ptr<const gfx::Image> frame_at(double time_s);

 private:
  struct VideoStream;
  std::unique_ptr<VideoStream> video_;
  std::shared_ptr<const Music> sound_;
};

}  // namespace hairpin::platform
