#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/clip.h"
#include "core/image.h"

namespace hairpin {

/// A Bink movie, decoded by FFmpeg. Its libraries are loaded only when a movie is opened, because
/// they take longer to load than a stage does.
class Movie {
 public:
  /// Whether the game was built with FFmpeg, and it is installed.
  [[nodiscard]] static bool can_play();

  /// Throws an Error that names the file. A sound track that it lacks is its first.
  Movie(std::string_view bytes, const std::string& file_name, int sound_track = 0);
  Movie(const Movie&) = delete;
  ~Movie();

  [[nodiscard]] double seconds() const;
  [[nodiscard]] const std::shared_ptr<const Music>& sound() const { return sound_; }
  /// Time may only go forwards. None after the end, or if no picture could be decoded.
  [[nodiscard]] std::shared_ptr<const Image> frame_at(double time_s);

 private:
  struct Reel;
  std::unique_ptr<Reel> reel_;
  std::shared_ptr<const Music> sound_;
};

}  // namespace hairpin
